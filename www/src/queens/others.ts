// Questions like a given one.
import type { Amount, QueensPlay, Size, Square } from '../shell/core';
import { sizeParam, squareList } from '../shell/formats';
import type { Changes } from '../shell/params';
import type { Host } from '../shell/view';

/** They keep to boards that are counted at once, unless the given one is larger. */
const QUICK_SIDE = 10;
const LEAST_SIDE = 3;

/** With a row and a column, or a queen, more or fewer. */
export function otherAmounts(host: Host, { rows, cols }: Size, amount: Amount): Changes[] {
  return [-1, 0, 1].flatMap((grown) => {
    const size = { rows: rows + grown, cols: cols + grown };
    const [n, side] = [sizeParam(size), Math.min(size.rows, size.cols)];
    if (side < LEAST_SIDE || (grown > 0 && side > QUICK_SIDE)) return [];
    if (amount === 'fewest' || host.value('m') === 'n') return [{ n, queens: undefined }];
    // With too few queens, nearly every answer is 0.
    const amounts = [-1, 0, 1].map((more) => amount.exactly + more);
    return amounts
      .filter((m) => 2 * m > side && m <= side)
      .map((m) => ({ n, m, queens: undefined }));
  });
}

/** A start's mirror images, which are just as hard, or one queen anywhere if it has at most one. */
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
