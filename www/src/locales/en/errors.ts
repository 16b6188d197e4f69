import type { ParamName, Refusal } from '../../shell/core';
import { grouped, quoted, sizeName, squareName, type Wording } from '../../shell/formats';

const causes: Wording<Refusal> = {
  empty: () => 'it is empty',
  notANumber: () => 'it is not a number',
  negative: () => 'it is negative',
  fractional: () => 'it is not a whole number',
  tooLarge: ({ most }) => `the limit is ${grouped(most)}`,
  tooSmall: ({ least }) => `the least allowed is ${grouped(least)}`,
  notOneOf: ({ allowed }) => `it must be one of ${allowed.join(', ')}`,
  notASize: () => 'it is not a size',
  boardTooLarge: ({ most }) => `the limit is ${most}×${most}`,
  notASquare: ({ text }) => `${quoted(text)} is not a square`,
  countedFromZero: () => 'rows and columns count from 1',
  offBoard: ({ square, size }) => `${squareName(square)} is off the ${sizeName(size)} board`,
  repeatedSquare: ({ square }) => `${squareName(square)} is given twice`,
  fixedWithSymmetry: () => 'fixed queens cannot be counted up to symmetry (unique)',
  notAPlacement: () => 'these queens are not one of the placements counted',
  disagreesWithSize: ({ size }) => `it disagrees with n, which gives ${sizeName(size)}`,
  pastTheEnd: ({ last }) => `that is past the end, which is step ${grouped(last)}`,
  longerThanAnyTrace: () => 'no trace is that long',
  notNQueens: () => 'it needs a square board, and M = N',
  notAPowerOfTwo: () => 'this view needs a square board whose side is a power of 2, such as 8',
  notAPiece: ({ text }) => `${quoted(text)} is not a piece on the board`,
  overlap: ({ square }) => `${squareName(square)} is covered twice, or is the hole`,
  tooLargeToCount: ({ shorter, longer }) =>
    `tilings are counted on boards up to ${shorter}×${longer}`,
  notAProgram: () => 'it is not a shared program, or the link was cut short',
  notAGrid: () => 'it is not a shared grid',
};

export const errors = {
  causes,
  /** What a parameter allows. Those missing here have a cause that says it already. */
  allowed: (most?: number) => ({
    n: 'Give a size from 1 up, such as 8 or 8x11.',
    k: `Give a whole number from 0 to ${most}, for a side of 2^k.`,
    m: `Give a whole number from 0 to ${most}, min for the fewest, or n for the shorter side.`,
    with: 'Give squares by row and column, such as r1c1-r2c3.',
    queens: 'Give squares by row and column, such as r1c1-r2c3.',
    hole: 'Give a square such as r3c5 (row 3, column 5), or none.',
    pieces: 'Give each piece’s corner square and shape, such as r1c1s4-r3c2s2.',
    step: 'Give a whole number from 0.',
    panels: 'Join panels with hyphens, such as code-tree, or give none.',
    upto: `Give a whole number from 1 to ${most}.`,
    zoom: 'Give a percentage; 100 fits the whole board.',
    at: 'Give the square in the middle of the view, such as r3c5.',
  }),
  reset: (name: ParamName) => `Reset ${name}`,
  sentence: (name: ParamName, value: string, cause: string) =>
    `${name} cannot be ${quoted(value)}: ${cause}.`,
};
