import type { Obstacle } from '../../shell/core';
import { grouped, squareName, type Wording } from '../../shell/formats';
import { counted } from './grammar';

/** The obstacles that read differently when the queens were put down by hand. */
type OwnObstacle = Extract<
  Obstacle,
  { kind: 'fixedConflict' | 'tooManyFixed' | 'fixedLeaveOpen' | 'noRoom' }
>;

const ownObstacles: Wording<OwnObstacle> = {
  fixedConflict: ({ first, second }) =>
    `${squareName(first)} and ${squareName(second)} attack each other.`,
  tooManyFixed: ({ fixed }) => `The board has ${counted(fixed, 'queen')}, which is more than M.`,
  fixedLeaveOpen: ({ open }) => `No queen is left for ${counted(open, 'open square')}.`,
  noRoom: ({ room }) =>
    room === 0 ? 'No safe square is left.' : `There is room for at most ${room} more.`,
};

export const queensPlay = {
  question: (size: string, queens: number | undefined, attacks: boolean): string => {
    const many = queens === undefined ? 'as few queens as possible' : counted(queens, 'queen');
    const rule = attacks ? ', attacks allowed' : ', none attacking another';
    return `Control the whole ${size} board with ${many}${queens === 1 ? '' : rule}.`;
  },
  ways: (count: string): string => `${count === '1' ? 'way' : 'ways'} to finish`,

  wonWith: (queens: number) => `Every square is controlled with ${counted(queens, 'queen')}.`,
  state: (placed: number, queens: number | undefined, open: number) =>
    `${placed}${queens === undefined || placed > queens ? '' : ` of ${queens}`} placed · ${counted(open, 'square')} open`,
  countingLive: 'It can be finished. Counting',

  lookingBack: 'Looking for a way back',
  deadEnd: 'ways to finish: a dead end',
  noCompletion: 'No placement has all of these queens.',
  noPlacement: 'Even the empty board has no placement.',

  takeBack: (queens: number) => `Take back ${counted(queens, 'queen')}`,

  bestHint: (square: string, count: string) =>
    `Try ${square}: it keeps the most ways, ${grouped(count)}.`,
  anyHint: (square: string) => `Try ${square}: it can be finished from there.`,
  howTo: 'Pick a square to add or remove a queen, or drag her.',
  keys: 'On the board, arrow keys move, Enter adds or removes a queen, and Shift with an arrow carries her. Ctrl+Z undoes.',
  isFixed: (square: string) => `The queen on ${square} is fixed.`,
  through: (count: string) => ` A queen here leaves ${counted(count, 'way')}.`,
  open: 'open',
  cover: 'times controlled',
  heat: 'Ways with a queen here',
  shortHeat: 'Ways',
  notUnique: 'Play counts rotations and reflections separately.',
  textKey: 'Q: a queen. A dot: an open square. A number: the queens that control the square.',
  heatKey: 'Below that, the ways to finish with a queen on each square.',
  ownObstacles,
};
