import type { BoardReading, Fact, QueensHolder, Spot, SquareInCall } from '../../shell/core';
import { grouped, spotName, type Wording, word } from '../../shell/formats';
import { counted, listed } from './grammar';

const MOST_LISTED = 6;

const all = (spots: Spot[]): string =>
  spots.length > MOST_LISTED
    ? `${spots.slice(0, MOST_LISTED).map(spotName).join(', ')} and more`
    : listed(spots.map(spotName));

const neverReaches = (wanted: Spot[], standing: Spot[]): string =>
  `The search never reaches the placement ${all(wanted)}. With ${standing.length > 0 ? all(standing) : 'no queen'} standing,`;

const facts = (line: number): Wording<Fact> => ({
  goesOn: ({ queen, attacker }) =>
    `Line ${line} goes on with a queen on ${spotName(queen)}, but ${spotName(attacker)} attacks her.`,
  countsOpen: ({ queens, square }) =>
    `Line ${line} counts ${queens.length > 1 ? 'the queens' : 'a queen'} on ${all(queens)}, but no queen controls ${spotName(square)}.`,
  countsOtherNumber: ({ queens, wanted }) =>
    `Line ${line} counts a placement with ${counted(queens.length, 'queen')}, and not ${wanted}.`,
  countsOffBoard: ({ queen }) =>
    `Line ${line} counts a placement with a queen on ${spotName(queen)}, which is off the board.`,
  countsAgain: ({ queens }) => `Line ${line} counts ${all(queens)} a second time.`,
  countedBefore: ({ queens }) => `The first time, they came in the order ${all(queens)}.`,
  placedLast: ({ queen }) => `This time, line ${line} went on with ${spotName(queen)} last.`,
  notCounted: ({ queens }) =>
    `The search reaches the placement ${all(queens)}, but turns back on line ${line} without counting it.`,
  refuses: ({ wanted, standing, square }) =>
    `${neverReaches(wanted, standing)} line ${line} refuses ${spotName(square)}, which is safe.`,
  neverPlaces: ({ wanted, standing, square }) =>
    `${neverReaches(wanted, standing)} it never puts one on ${spotName(square)}, and turns back on line ${line}.`,
  lastTried: ({ square }) =>
    `Line ${line} chooses the squares, and the last that it tried there was ${spotName(square)}.`,
  returned: ({ call, value }) => `${call} returned ${value} on line ${line}.`,
  tested: () => `The last test before that was on line ${line}.`,
  leftover: ({ cell, value, before }) =>
    `At the test, ${cell} is ${value}. It was ${before} until line ${line} changed it, in an earlier try that has since been given up.`,

  givenUp: () => `That try went deeper on line ${line}, and the change was not undone afterwards.`,
  sharedCounter: ({ name, before, value }) =>
    `${name} was ${before} when line ${line} made its call, and ${value} when that returned: every call shares this one ${name}.`,
  sharedRows: ({ name, written }) =>
    `The rows of ${name}, from line ${line}, are all one list: line ${written} set one cell, and every row changed.`,

  writesOnHole: ({ label, square }) =>
    `Line ${line} writes ${label} on ${spotName(square)}, which is the hole.`,
  writesOver: ({ label, square, old }) =>
    `Line ${line} writes ${label} on ${spotName(square)}, which piece ${old} already covers.`,
  writesOffBoard: ({ label, square }) =>
    `Line ${line} writes ${label} on ${spotName(square)}, which is off the board.`,
  notAnL: ({ label, squares }) =>
    `Line ${line} leaves the number ${label} on ${all(squares)}, which is not one L.`,
  uncovered: ({ squares }) => `At the end, nothing covers ${all(squares)}.`,
  writesOnCopy: ({ name }) =>
    `Line ${line} writes on a copy of ${name}, so the board that is printed stays bare.`,
  copyIsLost: ({ call }) =>
    `${call} gets its own copy on line ${line}, and that is lost when it returns.`,
  laysCentre: ({ call, side }) =>
    `${call} laid the centre piece of that ${side}×${side} part on line ${line}.`,
  writesNothing: ({ call }) => `${call} then returned on line ${line}, having written nothing.`,
  lastCall: ({ call, calls }) =>
    `It made ${counted(calls, 'call')}. The last was ${call}, on line ${line}.`,
  called: ({ call }) => `That is in ${call}, which line ${line} called.`,

  stops: () => `The program stops on line ${line}.`,
  outOfRange: ({ cell, name, length }) =>
    `It asks for ${cell}, where the length is only ${length}. ${name} first appears on line ${line}.`,
  holds: ({ name, value }) =>
    value === '?'
      ? `${name}, from line ${line}, has no value yet.`
      : `${name} is ${value}, from line ${line}.`,
  callsItself: ({ call }) => `Line ${line} calls ${call} while the very same call is under way.`,
  goesDeeper: ({ call, depth }) => `Line ${line} calls ${call}, ${grouped(depth)} calls deep.`,
  goesRound: ({ steps }) =>
    `It goes round from line ${line}: the same ${steps === 1 ? 'step' : counted(steps, 'step')} over and over, for as long as it was followed.`,
  stillRunning: ({ steps }) =>
    `After ${grouped(steps)} steps it is still running, and has not left line ${line} behind.`,
  setsBack: ({ name }) => `Each time round, line ${line} sets ${name} back.`,
});

const rowAnd = (row: string | undefined): string => (row ? `row ${row}` : 'a row a call');
const upTo = (cut: string | undefined): string => (cut ? `, before index ${cut}` : '');

const squares: Wording<SquareInCall> = {
  two: ({ row, column }) => `${rowAnd(row)}, column ${column}`,
  bit: ({ row, column }) => `${rowAnd(row)}, the column as a bit of ${column}`,
  numbered: ({ name }) => `square number ${name}`,
  pair: ({ name }) => `the square ${name}`,
};

const holders: Wording<QueensHolder> = {
  calls: ({ square, lines }) =>
    `${word(squares, square)}${lines.length > 0 ? ` (line ${lines.join(', ')})` : ''}`,
  columns: ({ name, cut }) => `a column for each row in ${name}${upTo(cut)}`,
  pairs: ({ name, cut }) => `the squares in ${name}${upTo(cut)}`,
  numbers: ({ name }) => `the square numbers in ${name}`,
  grid: ({ name, mark }) => `each ${mark} in ${name}`,
};

export const follow = {
  watch: 'Watch it run',
  following: 'Following it, step by step',
  unfollowed:
    'I could not follow this program to its first wrong move. Here is the case that fails, and you can step through it.',
  searchesWell:
    'Its search counts just the right placements. So look at how it keeps them, or prints them.',
  facts,
  ran: (line: number) => `After line ${line}:`,
  runs: (line: number) => `Next, line ${line}:`,
  queensKey:
    'A ring is a square that no queen controls, and a dot is a queen that does. The dashed square is being tried.',
  returns: (call: string, value: string | undefined) =>
    `${call} returns${value === undefined ? '' : ` ${value}`}.`,
  atLine: (line: number) => `line ${line}`,
  cut: (steps: bigint) => `The run goes on: only its first ${grouped(steps)} steps were followed.`,
  variables: 'Variables',
  tree: 'Its recursion',
  boardIs: 'The board is read from',
  reading: (reading: BoardReading): string => {
    if ('tiling' in reading) return `${reading.tiling.name}, from ${reading.tiling.origin}`;
    const {
      holder,
      origin: [row, col],
    } = reading.queens;
    return `${word(holders, holder)}, from ${row === col ? row : `${row} and ${col}`}`;
  },
  noReading: 'nothing',
  unproved:
    'Its board could not be found among its variables, so the picture does not follow the steps.',
};
