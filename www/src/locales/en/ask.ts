import type { Count, PieceMiss } from '../../shell/core';
import { grouped } from '../../shell/formats';
import { counted } from './grammar';

export const ask = {
  show: 'Show the answer',
  another: 'Try another',
  shown: 'The answer is shown.',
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
  deadEnd: 'This position cannot be finished.',
  given: 'That piece is part of the question.',
  keeping: (kept: number, moves: number) => `Start with ${kept} of your ${counted(moves, 'move')}`,

  move: (move: number, moves: number) => `Move ${move} of ${moves}.`,
  noMoves: 'The algorithm has no move left from this step.',
  wrongMove: 'Not that.',
  fromStep: (step: Count) => `Start at step ${grouped(step)}`,
  beTheSearch: (method: string) =>
    `You are the search (${method}). Pick the next queen’s square, or press a button.`,
  skip: 'Skip the row',
  backUp: 'Back up',
  nothingLeft: 'This call has no safe choice left, so it returns.',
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
  wrongOutput: 'Not yet. Mend the program, and paste again.',
  pasteIt: 'Run your program on this question, and paste what it prints.',
};
