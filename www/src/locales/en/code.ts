import type { Note } from '../../sandbox/protocol';
import { MOST_MEMORY_MEBIBYTES, MOST_OUTPUT_MEBIBYTES } from '../../sandbox/protocol';
import {
  type CaseGrade,
  core,
  type Grade,
  type ProgramExercise,
  type ProgramLanguage,
  type ProgramRemark,
  type TestCase,
} from '../../shell/core';
import type { Wording } from '../../shell/formats';
import { counted } from './grammar';

const OURS = 'That is our limit, and not your mistake.';

const board = ({ side, queens }: TestCase): string =>
  `${queens === undefined ? '' : `${counted(queens, 'queen')} on `}${side}×${side}`;

function form(template: string): string {
  const names = template
    .replace(/\{(\w+?)0?\}/g, '$1')
    .replace(/\b[nm]\b/g, (name) => name.toUpperCase());
  const origin = /\{(row|x)/.test(template) ? `, from ${template.includes('0') ? 0 : 1}` : '';
  const corner = template.includes('{x') ? ' at the bottom left' : '';
  return template ? `${names.replaceAll('\n', ' ⏎ ')}${origin}${corner}` : 'no input';
}

export const code = {
  ways: 'How to check your program',
  wayNames: { code: 'Run it here', check: 'Paste its output' },
  editAndRun: 'Edit and run',
  questions: {
    control:
      'Read N and M. Print in how many ways M queens, none attacking another, control an N×N board.',
    nQueens:
      'Read N. Print in how many ways N queens stand on an N×N board, none attacking another.',
    tromino:
      'Read k, then the hole’s row and column from 1. Print a tiling of the board of side 2ᵏ, with a number for each piece.',
  } satisfies Record<ProgramExercise, string>,
  editor: 'Your program',
  language: 'Language',
  programs: 'Programs',
  starter: 'The starter',
  examples: 'Examples',
  trominoExamples: { calls: 'Call by call', levels: 'Level by level' },
  yours: 'Yours',
  shelved: (at: Date, language: ProgramLanguage | undefined, lines: number) =>
    [
      at.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' }),
      language && { python: 'Python', cpp: 'C / C++' }[language],
      counted(lines, 'line'),
    ]
      .filter(Boolean)
      .join(' · '),
  tooLong: (most: number) => `That is too long: a program may have ${most} KiB.`,
  run: 'Run',
  keys: 'Ctrl+Enter runs the program. Tab indents; to leave the editor, press Esc and then Tab. On the strip, the arrow keys choose a case.',

  pressRun: 'Press Run to try the program on every case.',
  changed: 'The program has changed. Run it again.',
  stopped: 'Stopped. Press Run to start again.',
  loading: (language: string) => `Loading ${language}, the first time only`,
  starting: (language: string) => `Starting ${language}`,
  compiling: 'Compiling',
  findingForm: 'Finding out what input it reads',
  judging: 'Running',
  notRun: 'Not run',
  runElsewhere: 'Run it on your own computer, and check what it prints.',
  unavailable: {
    missing: (address: string) =>
      `To run a program, this page needs the file ${address}, and it is not there.`,
    blocked: (directive: string) =>
      `Programs cannot run here. The page’s Content Security Policy needs: ${directive}`,
    broken: (cause: string) =>
      `The language itself stopped working, and will start afresh at the next Run: ${cause}`,
  },

  verdicts: {
    right: 'Right',
    wrong: 'Wrong',
    unread: 'Not read',
    timeout: 'Out of time',
    crash: 'Crashed',
    'compile-error': 'Not compiled',
  } satisfies Record<Grade, string>,
  passed: (passed: number, cases: number, upto: number) =>
    passed === cases
      ? `in all ${cases} cases`
      : `as far as it got: ${passed} of ${cases} cases, all up to ${upto}×${upto}`,
  onlyCase: (only: TestCase) => `for ${board(only)}, the only case that it prints`,
  failedOn: (input: string) => (input ? `on the input “${input}”` : 'with no input'),
  slow: (input: string, seconds: number) =>
    `It took too long on “${input}”. The course allows ${seconds} s a case, though programs run slower here than on a judge.`,
  // The core words these, since the command says them too.
  listsOne: () => core.inEnglish('listsOne'),
  remarks: {
    rightButForExit: () => core.inEnglish('rightButForExit'),
    rightOnStandardError: () => core.inEnglish('rightOnStandardError'),
    otherForm: ({ input }) => `It seems to read another form of input: ${form(input.text)}.`,
  } satisfies Wording<ProgramRemark> as Wording<ProgramRemark>,

  onLine: (line: number, words: string) => `Line ${line}: ${words}`,
  notes: {
    error: (message) => message,
    warning: (message) => message,
    exception: (message) => message,
    assignment: () => 'This condition assigns with =. To compare, write ==.',
    uninitialised: (name) => `${name} is used before it has been given a value.`,
    mayNotReturn: () => 'This function can end without returning a value.',
    stdName: (name) => `std also has something called ${name}, so some compilers refuse this name.`,
    missing: (name) =>
      `${name} was not found. If it is spelt right and comes from a library, then this page lacks it. ${OURS}`,
    catching: () => `This throws an exception, and C++ cannot catch one in this page. ${OURS}`,
    threads: () => `This page has no threads. ${OURS}`,
    index: (detail) => `An index is outside its array${detail ? ` (${detail})` : ''}.`,
    null: () => 'This goes through a null pointer.',
    division: () => 'This divides by zero.',
    noReturn: () => 'This function ended without returning a value.',
    recursion: () =>
      'The stack ran out: the recursion does not stop, or a local array is too large.',
    memory: () => `The program needs more than ${MOST_MEMORY_MEBIBYTES} MiB of memory.`,
    time: () => 'The program was still running when its time ran out.',
    output: () => `The program printed more than ${MOST_OUTPUT_MEBIBYTES} MiB.`,
    exit: (status) => `The program ended with exit code ${status}, and not 0.`,
  } satisfies Record<Note['kind'], (detail: string) => string> as Record<
    Note['kind'],
    (detail: string) => string
  >,

  exercise: 'Exercise',
  exercises: {
    control: 'Control',
    nQueens: 'N-queens',
    tromino: 'Trominoes',
    own: 'its own case',
  },
  inputForm: 'Form of input',
  automatic: (found: string | undefined) => (found ? `Found: ${found}` : 'Find it for me'),
  form,

  cases: 'Cases, by the side of the board',
  caseIs: (input: string, grade: string) => `${input}: ${grade}`,
  grades: {
    right: 'right',
    slow: 'too slow',
    wrong: 'wrong',
    unread: 'not read',
    timeout: 'out of time',
    crash: 'crashed',
    unrun: 'not run',
  } satisfies Record<CaseGrade | 'unrun', string>,
  board: (size: string) => `The ${size} board of the case on show.`,
  ownGrade: (grade: string) => `On this input: ${grade}.`,
  notACase: 'This input is not one that the page can judge, so only the output is shown.',
  input: 'Input',
  runInput: 'Try this input',
  inOutput: 'In what it printed',
  printed: 'It printed',
  nothing: '(nothing)',
  expected: 'Expected',
  expectedTiling: 'One right answer',
  errors: 'On standard error',

  growth: (name: string) => `Calls of ${name}, by the side of the board`,
  yourCalls: 'Yours',
  callsAt: (last: TestCase, totals: string[]) => `For ${board(last)}: ${totals.join('; ')}.`,
  noRecursion: 'No function in it calls itself, so there are no calls to chart.',
};
