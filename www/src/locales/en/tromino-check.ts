import type {
  AnswerReading,
  Cause,
  Count,
  Form,
  Mistake,
  Remark,
  TilingCall,
  Unreadable,
} from '../../shell/core';
import { grouped, sizeName, squareName, type Wording, word } from '../../shell/formats';
import { check } from './check';
import { errors } from './errors';
import { counted } from './grammar';

/** What every kind of fault has, with its squares written out. */
interface Facts {
  label: string;
  at: string;
  count: Count;
}

const mistakes: Record<Mistake, string> = {
  swapped: 'row and column are swapped.',
  fromZero: 'one side counts from 0, and the other from 1.',
  swappedFromZero: 'row and column are swapped, and counted from 0.',
  counterByValue: 'the piece number is passed by value, so all pieces of one depth share it.',
  counterNotSaved: 'the shared counter is read again after a recursive call has moved it on.',
  boundary: '<= stands for < in deciding which quadrant holds the hole.',
  wrongCorner: 'one quadrant’s centre square is off by one.',
  quadrantSkipped: 'one of the four recursive calls is missing.',
  stopsEarly: 'the recursion returns at 2×2 without laying a piece.',
};

const causes: (facts: Facts) => Wording<Cause> = ({ label, at, count }) => ({
  ragged: ({ row, length, usual }) =>
    `Row ${row + 1} has ${counted(length, 'square')}, and the others have ${usual}.`,
  straight: () => `Piece ${label} is straight, not L-shaped: ${at}.`,
  scattered: () => `Piece ${label} is not an L: ${at} do not all touch.`,
  wrongCount: () => `Piece ${label} covers ${counted(count, 'square')}, not 3: ${at}.`,
  stray: ({ piece }) =>
    `${at} ${count === '1' ? 'has' : 'have'} ${label}, which is already used by the piece at ${squareName(piece)}.`,
  reused: () => `${label} is used for several pieces, on ${grouped(count)} squares: ${at}.`,
  uncovered: () =>
    `${grouped(count)} ${count === '1' ? 'square is' : 'squares are'} uncovered${label && `, holding ${label}`}: ${at}.`,
  holeSharesLabel: () =>
    `4 squares hold ${label}: ${at}. The hole and a piece share a number, or that piece was never laid.`,
  extraHole: () =>
    `${at} ${count === '1' ? 'stands' : 'each stand'} alone: a hole too many, or all that is left of a piece.`,
  missingHole: () =>
    at
      ? `A piece covers the hole, ${at}.`
      : 'There is no hole, and a board of this size needs one.',
  overlap: ({ other }) => `Piece ${label} overlaps piece ${other} at ${at}.`,
  offBoard: () => `Piece ${label}${at && `, at ${at},`} sticks out of the board.`,
  mixedUpPieces: () => 'The pieces do not fit as listed, but do as drawn here.',
  wrongSize: ({ found, asked }) =>
    `The board is ${sizeName(found)}, but the question is ${sizeName(asked)}.`,
  wrongHole: ({ asked }) =>
    `${at ? `The hole is ${at}` : 'There is no hole'}, but the question has ${asked ? squareName(asked) : 'none'}.`,
});

const remarks: Wording<Remark> = {
  colours: () =>
    'Every patch is an L, so if the labels are colours the pieces are right. Give each piece a label of its own.',
  backgroundAsPiece: ({ label, corner }) =>
    `The L of ${label} at ${squareName(corner)} was taken for a piece. If ${label} means uncovered, that piece is missing.`,
};

const forms: Record<Form, string> = {
  spaces: 'a grid separated by spaces',
  tabs: 'a grid separated by tabs',
  commas: 'a grid separated by commas',
  semicolons: 'a grid separated by semicolons',
  table: 'a table',
  lists: 'a list of rows',
  characters: 'a grid with one character for each square',
  columns: 'a grid in columns of one width',
  pieces: '“row column shape” lines, numbering the pieces in their order',
};

const readAs: (reading: AnswerReading, lines: string) => string = (
  { form, rowHeader, columnHeader, otherGrids },
  lines,
) => {
  const headers = [rowHeader && 'row', columnHeader && 'column'].filter(Boolean).join(' and ');
  const others =
    otherGrids > 0 ? ` Passed over ${counted(otherGrids, 'other grid')} of the same board.` : '';
  return `Read line${lines.includes('–') ? 's' : ''} ${lines} as ${forms[form]}${headers && `, without its ${headers} numbers`}.${others}`;
};

const readErrors: Wording<Unreadable> = {
  empty: () => 'There is nothing to check.',
  noGrid: () => 'Found no grid, and no “row column shape” lines.',
  tooLarge: ({ error }) =>
    `The board is too large: ${word(errors.causes, error)}. The command “boardcover check” takes larger ones.`,
  flat: ({ line }) =>
    `The squares from line ${line} on make a single row or column. Print each row of the board on a line of its own.`,
  elided: ({ line }) =>
    `Line ${line} has “...” in place of some squares. Print the whole board; with numpy, print board.tolist().`,
  runTogether: ({ line }) => `The numbers on line ${line} run together. Print a space after each.`,
  notAPiece: ({ line }) =>
    `Line ${line} is not “row column shape” with a shape from 1 to 4, as the lines around it are.`,
  gridOrPieces: ({ line }) =>
    `The lines from ${line} on could be a grid of 3 columns or “row column shape” lines. Give the board’s size.`,
  unclear: ({ line }) =>
    `Cannot tell how much of line ${line} is part of the answer. Print only the board, a row on each line.`,
  kindsOfPiece: ({ line }) =>
    `The labels from line ${line} on look like shapes or colours. Give each piece a label of its own.`,
  queens: () => 'This looks like a board of queens. Choose Queens at the top, and then Check.',
  source: check.source,
  crashed: ({ line }) => `Your program crashed, as line ${line} says. Mend that first.`,
  severalGrids: ({ first, second }) =>
    `There are different grids at lines ${first} and ${second}. Keep just one, with no text between its rows.`,
};

export const trominoCheck = {
  question: (size?: string, hole?: string) =>
    `Does your program’s output tile ${size ? `the ${size}` : 'its'} board${hole === 'none' ? ' with no hole' : hole ? ` around ${hole}` : ''}?`,
  placeholder: 'Paste or drop it here:\na grid, lists, a table, or\n“row column shape” lines.',

  share: 'Share this grid',
  shared: 'The link now holds this grid, without the text around it.',
  unshared: 'The link and the HTML file do not hold your grid.',
  keys: 'On the board, arrow keys point at squares.',
  tooLargeToShare: 'A link holds a grid up to 32×32.',
  size: 'Size asked for',
  hole: 'Hole asked for',
  any: 'any',
  valid: 'Valid',
  facts: (size: string, pieces: Count, hole?: string) =>
    `${size}, ${hole ? `hole ${hole}` : 'no hole'}, ${counted(pieces, 'piece')}`,
  faults: (count: Count, size: string) => `${count === '1' ? 'fault' : 'faults'} on ${size}`,
  moreFaults: (listed: number) => `Only the first ${listed} are listed; all are marked in red.`,
  divided: 'It is the divide-and-conquer tiling.',
  notDivided: 'It is not the one that divide and conquer lays.',
  firstWrongCall: ({ number, side, origin, hole, piece }: TilingCall) =>
    `It first parts from the textbook at call ${grouped(number)}: the ${side}×${side} board at ${squareName(origin)}, with ${squareName(hole)} taken, needs a new piece on ${piece.map(squareName).join(', ')}.`,
  guessedHole: (hole: string) =>
    `The hole cannot be told from this. What follows supposes ${hole}, which is a guess: give the hole to be sure.`,
  findHint: 'Choose a fault to find it on the board.',
  pointHint: 'Point at a square for its place and label.',
  holds: (place: string, label?: string) =>
    label ? `${place} holds ${label}` : `${place} is missing`,
  excerpt: (square: string) => `Part of the board, starting at ${square}:`,
  emptyBoard: 'An empty board.',
  board: (size: string) => `Your answer, on the ${size} board.`,
  mistakes,
  causes,
  remarks,
  readAs,
  readErrors,
  squareList: (squares: string[], isWhole: boolean) =>
    squares.join(', ') + (isWhole ? '' : ' and more'),
};
