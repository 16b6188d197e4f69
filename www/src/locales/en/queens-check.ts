import type {
  Case,
  Count,
  Example,
  Flaw,
  Line,
  QueensFault,
  QueensForm,
  QueensMistake,
  QueensReading,
  QueensRemark,
  QueensUnreadable,
  QueensVerdict,
} from '../../shell/core';
import { grouped, sizeName, sizeParam, squareName, type Wording } from '../../shell/formats';
import { check } from './check';
import { counted } from './grammar';

/** A case as a program is given it. */
const input = ({ size, queens }: Case): string => `“${sizeParam(size)} ${queens}”`;

const mistakes: Record<QueensMistake, string> = {
  'counted-twice':
    'the row past the end is both skipped and tried, so each placement counts twice.',
  'every-order':
    'the queens are told apart, so each placement counts once for every order of them.',
  unique: 'rotations and reflections of a placement count only once.',
  'at-most-m': 'placements of fewer than M queens count too.',
  'no-skip': 'no row is ever left empty before the last queen.',
  attacks: 'the queens are allowed to attack each other.',
  'last-row-lost': 'the search returns past the last row before it tests whether all M are placed.',
  'abs-diagonal': 'diagonals are numbered by abs(r − c), so two share each number.',
  'cover-one-diagonal': 'the control test leaves out one direction of diagonal.',
  'cover-off-by-one': 'the control test leaves out the last row and column.',
  'no-cover-test': 'control of the board is never tested.',
  'one-diagonal': 'the attack test leaves out one direction of diagonal.',
  'no-diagonals': 'the attack test leaves out both diagonals.',
};

const forms: Record<QueensForm, string> = {
  columns: 'a column for each row',
  boards: 'boards',
  pairs: 'rows and columns',
  squares: 'names of squares',
};

const alongLines: Record<Line, string> = {
  row: 'in a row',
  column: 'in a column',
  diagonal: 'on one direction of diagonal, down to the right',
  antiDiagonal: 'on one direction of diagonal, down to the left',
};

const remarks: Wording<QueensRemark> = {
  oneOf: ({ count }) =>
    count
      ? `It is 1 of the ${grouped(count)} placements.`
      : 'It is one placement, and not the count.',
  rightFor: ({ case: other }) =>
    `That is the right count for ${input(other)}${other.queens === other.size.rows ? ', where M = N' : ''}.`,
  clashes: ({ line }) => `Every clash is ${line ? alongLines[line] : 'on a diagonal'}.`,
  onlyOpen: () => 'No queens clash, but every wrong placement leaves a square open.',
  onlyRepeats: () => 'The placements are all valid, but some come more than once.',
  onlyMissing: ({ count }) =>
    `The placements are all valid, but ${count ? grouped(count) : 'some'} ${count === '1' ? 'is' : 'are'} missing.`,
};

const readErrors: Wording<QueensUnreadable> = {
  empty: () => 'There is nothing to check.',
  tooLong: () => 'The text is too long: the limit is 64 MB.',
  noAnswer: () =>
    'Found no count, and no placement such as “2 4 1 3” or a drawn board. If your program printed no answer, its search may have found nothing.',
  noTable: () => 'Found no lines of “N M count”.',
  badTableLine: ({ line }) => `Line ${line} is not “N M count”, as the table’s other lines are.`,
  otherCases: ({ asked }) =>
    `These are lines of “N M count” for other cases. Add one for ${input(asked)}, or set N and M to one of theirs.`,
  tooSlow: ({ line, case: slow }) =>
    `Line ${line} would take long to count. Take it out, or set N and M to ${input(slow)} and check it alone.`,
  source: check.source,
  unclear: ({ line }) =>
    `Cannot tell whether line ${line} is a count, a placement on this board, or neither. See that N and M are right, and print only the answer.`,
  severalCounts: ({ first, second }) =>
    `${first === second ? `Two numbers on line ${first}` : `The numbers on lines ${first} and ${second}`} could each be the count. Print only one.`,
  crashed: ({ line }) => `Your program crashed, as line ${line} says. Mend that first.`,
};

export const queensCheck = {
  question: (size: string, queens: number | undefined, attacks: boolean) =>
    `Is your program right for ${queens === undefined ? 'the fewest queens' : counted(queens, 'queen')} on the ${size} board${attacks ? ', attacks allowed' : ''}?`,
  placeholder: 'Paste or drop it here:\na count, placements, or\n“N M count” lines.',
  unshared: 'The link and the HTML file hold the question, but not your program’s output.',
  right: 'Right',
  wrong: 'Wrong',
  facts: ({ reading, faultCount, case: { size, queens } }: QueensVerdict): string => {
    if (reading.cases > 0)
      return `in ${faultCount > 0 ? `${faultCount} of ` : ''}${counted(reading.cases, 'case')}`;
    return faultCount > 0
      ? counted(faultCount, 'fault')
      : `for ${counted(queens, 'queen')} on ${sizeName(size)}`;
  },
  flaws: ({ line, case: asked, queens = [] }: QueensFault): Wording<Flaw> => ({
    wrongCount: ({ found, expected }) =>
      `Line ${line}: ${input(asked)} gives ${grouped(found)}, not ${grouped(expected)}.`,
    noRightCount: ({ found, expected }) =>
      `The count could be ${found.map(grouped).join(' or ')}, but ${input(asked)} has ${grouped(expected)}.`,
    offBoard: () => `Line ${line}: a queen is off the board.`,
    wrongNumber: () => `Line ${line} has ${counted(queens.length, 'queen')}, not ${asked.queens}.`,
    attack: ({ pair }) =>
      `Line ${line}: the queens on ${pair.map(squareName).join(' and ')} attack each other.`,
    open: ({ square }) => `Line ${line}: no queen controls ${squareName(square)}.`,
    repeat: ({ first }) => `Line ${line} repeats the placement on line ${first}.`,
    missing: ({ count }) =>
      `The list lacks ${count ? counted(count, 'placement') : 'some placements'}${queens.length > 0 ? `, such as ${queens.map(squareName).join(' ')}` : ''}.`,
  }),
  moreFaults: (listed: number) => `Only ${listed} are listed.`,
  mistakes,
  example: (
    { evidence: { case: small, found, expected }, queens, isExtra }: Example,
    isPlacement: boolean,
  ) => {
    const squares = queens.map(squareName).join(' ');
    const effect = isExtra
      ? `counts ${squares}${isPlacement ? ' more than once' : ', which is no placement'}`
      : `misses ${squares}`;
    return `With this mistake, ${input(small)} gives ${grouped(found)}, not ${grouped(expected)}: it ${effect}.`;
  },
  telling: (small: Case, counts: Count[]) =>
    `To tell which, run your program on ${input(small)}. In turn, these mistakes give ${counts.map(grouped).join('; ')}.`,
  noMatch:
    'No known mistake can be named from this. Run your program on a few small cases, and put each answer in place of its “?”.',
  fillIn: 'List the cases',
  listPlacements: (smallest: Case) =>
    `The smallest case that is known to fail is ${input(smallest)}. Make your program print each placement that it counts there, and paste them here.`,
  askThat: (smallest: Case) => `Check ${input(smallest)}`,
  remarks,
  firstPlacement: 'Your first placement.',
  readAs: ({ form, placements, count, cases }: QueensReading) => {
    const parts = [
      form && `${counted(placements, 'placement')} as ${forms[form]}`,
      count && `the count ${count}`,
      cases > 0 && `a table of ${counted(cases, 'count')}`,
    ];
    return `Read ${parts.filter(Boolean).join(', and ')}.`;
  },
  readErrors,
};
