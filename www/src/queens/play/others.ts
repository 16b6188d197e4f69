// Starts like a given one, for another question.
import type { QueensPlay, Square } from '../../shell/core';
import { squareList } from '../../shell/formats';
import type { Changes } from '../../shell/params';

/** Its mirror images, which are just as hard, or one queen anywhere if it has at most one. */
export function otherStarts({ problem, queens }: QueensPlay): Changes[] {
  const { rows, cols } = problem.size;
  const mirrors: ((square: Square) => Square)[] = [
    ({ row, col }) => ({ row: rows - 1 - row, col }),
    ({ row, col }) => ({ row, col: cols - 1 - col }),
    ({ row, col }) => ({ row: col, col: row }),
  ];
  const starts =
    queens.length > 1
      ? mirrors.map((mirror) => queens.map(mirror))
      : Array.from({ length: rows * cols }, (_, at) => [
          { row: Math.floor(at / cols), col: at % cols },
        ]);
  return starts.map((start) => ({ queens: squareList(start) }));
}
