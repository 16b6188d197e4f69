import type { Count, Counters, Finding, Line, Method, SearchEvent, Square } from '../../shell/core';
import { grouped, squareName, type Wording } from '../../shell/formats';
import { counted, listed } from './grammar';

/** What a step did, with a call's finding in place of the bare fact that it looked. */
export type Happening = Finding | Exclude<SearchEvent, { kind: 'examine' }>;

/** What the sentence on a step may speak of. */
export interface Facts {
  m: number;
  placed: number;
  open: Square[];
  overrun: boolean;
  candidates: number;
  isPruned: boolean;
  isClassic: boolean;
  solutions: Count;
  nodes: Count;
}

/** More squares than this are counted, not named. */
const MOST_NAMED = 3;

const lineNames: Record<Line, string> = {
  row: 'row',
  column: 'column',
  diagonal: '╲ diagonal',
  antiDiagonal: '╱ diagonal',
};

function narration({
  m,
  placed,
  open,
  overrun,
  candidates,
  isPruned,
  isClassic,
  solutions,
  nodes,
}: Facts): Wording<Happening> {
  const lines = isClassic ? 'column and diagonals' : 'four lines';
  const missing = counted(m - placed, 'more queen');
  return {
    start: () =>
      `The search for ${counted(m, 'queen')} is about to begin. Press play, or step forward.`,
    finish: () =>
      `Every branch has been tried: ${counted(solutions, 'solution')}, from ${counted(nodes, 'node')}.`,
    row: ({ row }) =>
      overrun
        ? `With ${counted(placed, 'queen')} placed and M = ${m}, this search still goes on to row ${row + 1}: it tests only after the last row.`
        : isClassic
          ? `Row ${row + 1} must hold a queen: try each column in turn.`
          : `Row ${row + 1}, with ${missing} to place: first skip the row, then try each column.`,
    skip: ({ row }) => `Add no queen to row ${row + 1}, and go on.`,
    unskip: ({ row }) =>
      `Back at row ${row + 1}: the branch that skips it is finished, so try its columns.`,
    attacked: ({ square, queen, line }) =>
      squareName(square) === squareName(queen)
        ? `${squareName(square)} already has a fixed queen.`
        : `${squareName(square)} is attacked by the queen on ${squareName(queen)}, along her ${lineNames[line]}.`,
    place: ({ square }) => {
      const name = squareName(square);
      if (overrun)
        return `Queen ${placed} goes on ${name}, though only ${m} may stand: nothing below can be a solution, so this work is wasted.`;
      return isPruned
        ? `Try the candidate ${name}: queen ${placed} of ${m} goes there.`
        : `${name} is safe: put queen ${placed} of ${m} there, and mark her ${lines}.`;
    },
    lift: ({ square }) =>
      isPruned
        ? `Backtrack: lift the queen from ${squareName(square)}, and strike it out so that no placement is found twice.`
        : `Backtrack: lift the queen from ${squareName(square)}, and unmark her ${lines}.`,
    solution: () =>
      isClassic
        ? `Solution ${grouped(solutions)}: every row has a queen, and none attacks another.`
        : `Solution ${grouped(solutions)}: every square is controlled by ${counted(m, 'queen')}.`,
    mirrorImage: () =>
      'Every square is controlled, but this is a rotation or reflection of the placement that is counted.',
    squaresOpen: () =>
      `Dead end: no queen is left to place, but ${open.length > MOST_NAMED ? `${open.length} squares` : listed(open.map(squareName))} ${open.length === 1 ? 'is' : 'are'} still open.`,
    tooManyQueens: () => `Dead end: the board has ${counted(placed, 'queen')}, and M is ${m}.`,
    tooFewQueens: () =>
      `Dead end: the board is controlled by only ${placed} of ${m} queens, so no safe square is left for the next.`,
    fixedConflict: () => 'Dead end: the fixed queens attack each other.',
    tooFewRows: ({ rows }) =>
      `Cut: ${missing} must be placed, one to a row, but ${rows === 0 ? 'no row is' : `only ${counted(rows, 'row is', 'rows are')}`} left.`,
    tooFewSquares: ({ squares }) =>
      `Cut: ${missing} must be placed, with only ${counted(squares, 'square')} left to try.`,
    noCandidate: ({ square }) =>
      `Cut: ${squareName(square)} is open, and every square that could control it is ruled out.`,
    openSquare: ({ square }) =>
      `Some queen must control ${squareName(square)}. It has ${counted(candidates, 'candidate')}, and no open square has fewer.`,
    spareQueens: () =>
      `Every square is controlled, so ${missing} may go on any square not yet tried.`,
  };
}

export const queensSteps = {
  method: 'Method',
  methods: {
    exercise: 'Test at the end',
    textbook: 'Stop at M',
    pruned: 'Hardest first',
    classic: 'One per row',
  } satisfies Record<Method, string>,
  methodLines: {
    exercise: 'It goes row by row, and tests control only after the last row.',
    textbook: 'It goes row by row, and tests control once M queens stand.',
    pruned: 'It controls first the open square with the fewest candidates.',
    classic: 'It puts a queen in every row, so M = N: the N-queens problem.',
  } satisfies Record<Method, string>,
  plainProgram: 'This program takes only a square board, with no options.',
  nextSolution: 'Next solution',
  searching: 'Searching',
  seeking: (step: bigint) => `Going to step ${grouped(step)}…`,
  findingFewest: 'Finding the fewest queens to search for…',
  needsPruned:
    'This method puts at most one queen in a row, so it cannot search with attacks allowed.',
  usePruned: 'Use “Hardest first”',
  forbidAttacks: 'Forbid attacks',
  controlled: 'controlled',
  leftOpen: 'left open',
  toControl: 'to be controlled',
  candidate: 'candidate',
  struck: 'struck out',
  arrays: 'The marked lines',
  marked: (name: string, entries: number[]) =>
    `${name}: ${entries.length > 0 ? entries.join(', ') : 'none'} marked`,
  indexHint: 'Corners of a square: its diag ╲ and anti ╱ index.',
  nodes: 'Nodes',
  cuts: 'Cuts',
  solutions: 'Solutions',
  tree: 'Search tree',
  root: 'start',
  skip: 'skip',
  attacked: 'attacked',
  deadEnd: 'dead end',
  cut: 'cut',
  solution: 'solution',
  subtreeNodes: 'nodes inside',
  subtreeSolutions: 'solutions inside',
  showHidden: (count: number) => `Show ${count} more`,
  fold: 'Fold',
  totals: ({ nodes, cuts, solutions }: Counters) =>
    `${counted(nodes, 'node')}, ${counted(cuts, 'cut')}, ${counted(solutions, 'solution')}`,
  comparison: 'Nodes in the whole search',
  prunedLoses:
    'With M = N every row needs a queen. “Hardest first” does not know that, so it also builds positions that leave a row no safe square.',
  notApplicable: 'cannot allow attacks',

  countAll: 'Count them',
  mayTakeLong: 'On a board this large, that may take very long.',
  phrases: {
    rowsLeft: 'rows left',
    squaresLeft: 'squares left',
    cut: 'cut',
    skip: 'skip',
    backtrack: 'backtrack',
    covered: 'none open',
    fixedRow: 'r is fixed',
    columns: 'each column c',
    marked: 'a line is marked',
    fewest: 'open square, fewest candidates',
    noCandidate: 's has no candidate',
    candidates: 'each candidate q of s',
    anywhere: 'if none open, any q will do',
    strike: 'strike q out',
  },
  narration,
};
