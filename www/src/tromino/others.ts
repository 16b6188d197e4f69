// Boards like a given one, for another question.
import type { Board } from '../shell/core';
import { sizeParam, squareName } from '../shell/formats';
import type { Changes } from '../shell/params';

const HOLES_OFFERED = 16;

/** With the hole elsewhere. A board without one gets three columns more or fewer. */
export function otherBoards({ size, hole }: Board): Changes[] {
  const anyOf = (side: number): number => Math.floor(Math.random() * side);
  if (!hole) return [-3, 3].map((more) => ({ n: sizeParam({ ...size, cols: size.cols + more }) }));
  return Array.from({ length: HOLES_OFFERED }, () => ({
    n: sizeParam(size),
    hole: squareName({ row: anyOf(size.rows), col: anyOf(size.cols) }),
  }));
}
