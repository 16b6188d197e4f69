// The pseudocode of each method, the line that a step runs, and the call stack.
import { callStack, pseudocode } from '../../player/panels';
import { catalogue, squareName } from '../../shell/catalogue';
import type { Language, Search, StackEntry } from '../../shell/core';
import type { Content } from '../../shell/view';
import type { Place } from './cursor';
import { type Happening, happening } from './narration';

const phrases = catalogue(
  {
    rowsLeft: 'rows left',
    squaresLeft: 'squares left',
    cut: 'cut',
    skip: 'skip',
    backtrack: 'backtrack',
    covered: 'none open',
    columns: 'each column c',
    marked: 'a line is marked',
    fewest: 'open square, fewest candidates',
    noCandidate: 's has no candidate',
    candidates: 'each candidate q of s',
    anywhere: 'if none open, any q will do',
    strike: 'strike q out',
  },
  {
    rowsLeft: '剩余行数',
    squaresLeft: '剩余方格数',
    cut: '剪枝',
    skip: '不放',
    backtrack: '回溯',
    covered: '控制全盘',
    columns: '每一列 c',
    marked: '行、列或斜线已标记',
    fewest: '候选位置最少的未控制方格',
    noCandidate: 's 没有候选位置',
    candidates: 's 的每个候选位置 q',
    anywhere: '已控制全盘时，q 任选',
    strike: '划掉 q',
  },
);

function listing(lang: Language, { method, problem }: Search): Record<string, string> {
  const say = phrases[lang];
  if (method === 'pruned') {
    return {
      head: 'search(placed):',
      leaf: '  if placed = M:',
      judge: `    if ${say.covered}: count += 1`,
      leave: '    return',
      early: `  if ${problem.attacks ? `placed + ${say.squaresLeft} < M` : say.covered}: return`,
      choose: `  s = ${say.fewest}`,
      ...(problem.attacks && { spare: `  # ${say.anywhere}` }),
      cut: `  if ${say.noCandidate}: return # ${say.cut}`,
      loop: `  for ${say.candidates}:`,
      place: '    place(q); search(placed + 1)',
      lift: `    lift(q); ${say.strike} # ${say.backtrack}`,
    };
  }
  const isExercise = method === 'exercise';
  return {
    head: 'search(r, placed):',
    cut: `  if placed + ${say.rowsLeft} < M: return`,
    leaf: `  if ${isExercise ? 'r = N' : 'placed = M'}:`,
    ...(isExercise && { surplus: '    if placed ≠ M: return' }),
    judge: `    if ${say.covered}: count += 1`,
    leave: '    return',
    skip: `  search(r + 1, placed) # ${say.skip}`,
    loop: `  for ${say.columns}:`,
    attacked: `    if ${say.marked}: continue`,
    place: '    mark(r, c); search(r + 1, placed + 1)',
    lift: `    unmark(r, c) # ${say.backtrack}`,
  };
}

const LINES: Record<Happening['kind'], string[]> = {
  start: [],
  finish: [],
  row: ['head'],
  skip: ['skip'],
  unskip: ['loop'],
  attacked: ['attacked'],
  place: ['place'],
  lift: ['lift'],
  solution: ['judge'],
  mirrorImage: ['judge'],
  squaresOpen: ['judge'],
  tooManyQueens: ['leaf', 'surplus'],
  tooFewQueens: ['early'],
  tooFewSquares: ['early'],
  fixedConflict: ['head'],
  tooFewRows: ['cut'],
  noCandidate: ['cut'],
  openSquare: ['choose'],
  spareQueens: ['spare'],
};

/** Code counts from 0, so a square is given both ways. */
function rowCall(lang: Language, { placed, choice }: StackEntry, row: number): [string, string] {
  const call = `search(r=${row}, placed=${placed})`;
  if (!choice) return [call, ''];
  if (choice.kind === 'skip') return [call, `${phrases[lang].skip} r${row + 1}`];
  return [call, `c=${choice.square.col} (${squareName(choice.square)})`];
}

function prunedCall({ placed, finding, choice }: StackEntry): [string, string] {
  const variables = [
    'square' in finding && `s=${squareName(finding.square)}`,
    choice?.kind === 'place' && `q=${squareName(choice.square)}`,
  ];
  return [`search(placed=${placed})`, variables.filter(Boolean).join(' ')];
}

export function codeAndStack(lang: Language, place: Place): Content {
  const { search, snapshot } = place;
  const calls = snapshot.stack.map((entry, depth) =>
    search.method === 'pruned' ? prunedCall(entry) : rowCall(lang, entry, depth),
  );
  return [
    pseudocode(lang, listing(lang, search), LINES[happening(place).kind]),
    callStack(
      lang,
      calls,
      1 + (search.method === 'pruned' ? search.queens : search.problem.size.rows),
    ),
  ];
}
