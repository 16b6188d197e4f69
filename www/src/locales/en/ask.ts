import type { Count, Method, PieceMiss } from '../../shell/core';
import { grouped } from '../../shell/formats';
import { counted } from './grammar';

const BY_ROWS =
  'Row by row, it first skips the row, and then tries each safe square from the left.';

export const ask = {
  show: 'Show the answer',
  another: 'Try another',
  right: 'Right.',
  waiting: 'Checking…',
  score: (score: number) => `Score: ${Math.round(score * 100)}%`,

  submit: 'Answer',
  unread: 'Type a whole number, such as 1,250. That did not count as a try.',
  none: 'none',
  saysNone: /^(no|none|no tilings?|there is none|impossible)\.?$/i,
  isNot: (guess: Count | 'none') =>
    guess === 'none' ? 'No: there is one.' : `Not ${grouped(guess)}.`,

  ways: 'Number of ways',
  fewest: 'Fewest queens',
  fewestIf: (attacks: boolean): string =>
    `That is the fewest if the queens ${attacks ? 'may' : 'may not'} attack each other.`,
  tooFew: 'So few queens leave a square open, wherever they stand.',
  fewerWill: 'It can be done with fewer.',
  notUnique: 'That counts rotations and reflections separately.',
  notFixed: 'That also counts the placements without the fixed queens.',

  pieces: 'Number of pieces',
  tilings: 'Number of tilings',
  noTiling: 'There is no tiling',
  nudges: {
    fewer:
      'There are fewer. Does each of yours control every square, and is each counted only once?',
    more: 'There are more. Take the squares for the first queen in order, and count the ways for each.',
    area: 'Count the squares to cover. How many does one piece take?',
    recurrence:
      'One centre piece leaves four smaller boards, each with a square taken: T(k) = 4·T(k − 1) + 1.',
    blocks: 'Two pieces fill a 2×3 block. Can you cut most of the board into such blocks?',
    corner: 'List the ways to cover one corner, and count the tilings of what each leaves.',
    isThereOne: 'Does 3 divide the squares to cover? If so, can every corner and edge be covered?',
  },

  finishIt: 'Finish the board. A hint lowers the score.',
  hint: 'Hint',
  noWay: 'It cannot be done',
  thereIsAWay: 'No: it can be done.',
  deadEnd: 'This position cannot be finished. Take a move back.',
  given: 'That piece is part of the question.',
  keeping: (kept: number, moves: number) => `Start with ${kept} of your ${counted(moves, 'move')}`,

  move: (move: number, moves: number) => `Move ${move} of ${moves}.`,
  movesRight: (right: number, moves: number) => `${right} of ${moves} moves were right.`,
  noMoves: 'The algorithm has no move left from this step.',
  wrongMove: 'Not that.',
  fromStep: (step: Count) => `Start at step ${grouped(step)}`,
  beTheSearch: (size: string, queens: number | undefined, method: string) =>
    `What does the search “${method}” do next, for ${queens === undefined ? 'the fewest queens' : counted(queens, 'queen')} on the ${size} board?`,
  atRow: (row: number) => `Row ${row} is being decided.`,
  pastLastRow: 'The search is past the last row.',
  pickAMove: 'Pick a square for a queen, or press a button.',
  made: {
    place: (square: string) => `A queen went on ${square}.`,
    lift: (square: string) => `The queen on ${square} was lifted.`,
    skip: (row: number) => `Row ${row} was skipped.`,
    unskip: (row: number) => `The search came back to row ${row}, which it had skipped.`,
    laid: (pieces: Count) => `${counted(pieces, 'piece has', 'pieces have')} been laid.`,
  },
  skip: 'Skip the row',
  backUp: 'Back up',
  nothingLeft: 'That call had no safe square left to try, so it returned.',
  inOrder: 'A call tries all its choices in order, from the left, before it returns.',
  beTheRecursion: 'You are the algorithm. Pick a square of the next piece.',
  beTheLevels: 'You are the algorithm. Pick a square of any piece of the next level.',
  pieceMisses: {
    otherBoard: (size, origin) =>
      `Quadrants are finished one by one, in reading order, so the ${size} board at ${origin} is next.`,
    offCentre: (size) => `The first piece of the ${size} board lies at its centre.`,
    takenQuadrant: () =>
      'That quadrant has a square taken already; the piece covers the other three.',
  } satisfies Record<PieceMiss, (size: string, origin: string) => string>,

  notThisCase: 'That is a table. Paste the output for this board and this M alone.',
  wrongOutput: 'Not yet. Mend the program, and answer again.',
  pasteIt: 'Run your program on this question, paste what it prints, and press Answer.',
  paper: {
    methods: {
      exercise: `${BY_ROWS} It backs up when too few rows are left, after the last row, or when a row has no choice left.`,
      textbook: `${BY_ROWS} It backs up when too few rows are left, when all the queens stand, or when a row has no choice left.`,
      pruned:
        'It takes the first open square with the fewest candidates, and tries them in reading order, striking each out afterwards. It backs up when all the queens stand, or no candidate is left.',
      classic:
        'Row by row, it tries each safe square from the left. It backs up when none is left, or after the last row.',
    } satisfies Record<Method, string>,
    blank: (label: string) => `${label}: ________`,
    finish: 'Finish the board, or say that it cannot be done.',
    searchMoves: (moves: number) =>
      `List its next ${counted(moves, 'move')}: a queen’s square, a skipped row, or backing up.`,
    pieces: (moves: number) =>
      `Draw the next ${counted(moves, 'piece')}, and number them in order.`,
    levels: (moves: number) => `Draw the pieces of the next ${counted(moves, 'level')}.`,
    output: 'Write down what it prints.',
  },
  keys: {
    number: (label: string, answer: string) => `${label}: ${answer}.`,
    noTiling: 'There is no tiling.',
    noWay: 'It cannot be done.',
    onBoard: 'One right answer is on the board.',
    moves: (moves: string[]) => `The next moves: ${moves.join(', ').toLowerCase()}.`,
    pieces: 'The next pieces are on the board, numbered in order.',
    levels: 'The next levels are on the board, each in its own colour.',
    output: (line: string) => `A right program prints “${line}”.`,
    program: 'Here is one right program.',
  },
  troubles: {
    tooLong:
      'Your score was sent, but your answer is too long for the course to keep. Keep a copy of it yourself.',
    refused: 'The course did not take this. Check your connection, and then reload the page.',
  },
};
