import type { Obstacle, Problem } from '../../shell/core';
import { squareName, type Wording } from '../../shell/formats';
import { counted, listed } from './grammar';

/** More queens than this are counted, not named. */
const MOST_CONTROLLERS = 4;

const obstacles: Wording<Obstacle> = {
  fixedConflict: ({ first, second }) =>
    `The fixed queens on ${squareName(first)} and ${squareName(second)} attack each other.`,
  tooManyFixed: ({ fixed }) => `M is less than the ${counted(fixed, 'fixed queen')}.`,
  noQueens: () => 'With no queens, no square is controlled.',
  tooFewSquares: ({ squares }) => `The board has only ${counted(squares, 'square')}.`,
  tooFewLines: ({ line, lines }) =>
    `Each queen needs a ${line} to herself, and the board has only ${lines}.`,
  fixedLeaveOpen: ({ first, open }) =>
    `All the queens are fixed, and they leave ${counted(open, 'square')} open, such as ${squareName(first)}.`,
  noRoom: ({ room }) => `The fixed queens leave safe squares for at most ${room} more.`,
  tooFewQueens: ({ emptyRows, emptyCols, rim, reach }) =>
    `Too few: ${counted(emptyRows, 'row')} and ${counted(emptyCols, 'column')} stay empty, so diagonals must control their ${counted(rim, 'outermost crossing')}, and reach at most ${reach}.`,
};

export const queens = {
  name: 'Queens',
  /** The question in one sentence, about a `board` such as `8×8`. Without `queens`, it asks for the fewest. */
  question: (
    { attacks, unique, fixed }: Problem,
    board: string,
    queens: number | 'M' | undefined,
  ): string => {
    const isMany = queens !== 1;
    const conditions = [
      isMany && (attacks ? 'attacks allowed' : 'none attacking another'),
      fixed.length > 3 && `${fixed.length} of them fixed`,
      fixed.length > 0 && fixed.length <= 3 && `with ${listed(fixed.map(squareName))} fixed`,
    ].filter(Boolean);
    const how = conditions.length > 0 ? `, ${conditions.join(', ')},` : '';
    const control = `control the whole ${board} board`;
    const ways = unique ? 'ways, up to symmetry' : 'ways';
    return queens === undefined
      ? `How few queens${how} can ${control}, and in how many ${ways}?`
      : `In how many ${ways}${unique ? ',' : ''} can ${queens} ${isMany ? 'queens' : 'queen'}${how} ${control}?`;
  },
  trying: (queens: number) => `Trying ${counted(queens, 'queen')}`,
  tryQueens: (queens: number) => `Try M = ${queens}`,
  board: (size: string, squares: string[]) =>
    `${size} board with ${squares.length > 0 ? `queens on ${listed(squares)}` : 'no queens'}`,
  queenControls: (square: string) => `The queen on ${square} controls these lines.`,
  controlledBy: (square: string, queens: string[]) =>
    `${square} is controlled by ${queens.length > MOST_CONTROLLERS ? `${queens.length} queens` : listed(queens)}.`,
  open: (square: string) => `No queen controls ${square}.`,
  obstacles,
  controls: {
    size: 'Board, N',
    queens: 'Queens, M',
    fewest: 'As few queens as possible',
    nQueens: 'M = N, whatever the size',
    attacks: 'Queens may attack each other',
    unique: 'Count rotations and reflections once',
    fixed: 'Squares that must hold a queen',
    fixedExample: 'such as r1c1-r2c3',
  },
};
