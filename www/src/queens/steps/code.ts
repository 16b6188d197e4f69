// The code of each method, the line that a step runs, and the call stack.

import { type Language, textIn } from '../../locales';
import type { Happening } from '../../locales/en/queens-steps';
import type { Code } from '../../player/code';
import { callStack } from '../../player/panels';
import type { Place, Search, Square, StackEntry } from '../../shell/core';
import { squareName } from '../../shell/formats';
import type { Content } from '../../shell/view';
import { hasVariations } from '../controls';
import { happening } from './narration';

function pseudocode(lang: Language, { method, problem }: Search): Record<string, string> {
  const say = textIn(lang).queensSteps.phrases;
  if (method === 'pruned') {
    return {
      head: 'search(placed):',
      leaf: '  if placed = M:',
      judge: `    if ${say.covered}:`,
      count: '      count += 1',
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
  const attacked = `    if ${say.marked}: continue`;
  const lift = `    unmark(r, c) # ${say.backtrack}`;
  if (method === 'classic') {
    return {
      head: 'search(r):',
      ...(problem.fixed.length > 0 && { skip: `  if ${say.fixedRow}: return search(r + 1)` }),
      leaf: '  if r = N:',
      count: '    count += 1; return',
      loop: `  for ${say.columns}:`,
      attacked,
      place: '    mark(r, c)',
      recurse: '    search(r + 1)',
      lift,
    };
  }
  const isExercise = method === 'exercise';
  return {
    head: 'search(r, placed):',
    cut: `  if placed + ${say.rowsLeft} < M: return`,
    leaf: `  if ${isExercise ? 'r = N' : 'placed = M'}:`,
    ...(isExercise && { surplus: '    if placed ≠ M: return' }),
    judge: `    if ${say.covered}:`,
    count: '      count += 1',
    leave: '    return',
    skip: `  search(r + 1, placed) # ${say.skip}`,
    loop: `  for ${say.columns}:`,
    attacked,
    place: '    mark(r, c)',
    recurse: '    search(r + 1, placed + 1)',
    lift,
  };
}

const LINES: Record<Happening['kind'], string[]> = {
  start: ['main'],
  finish: ['print'],
  row: ['head'],
  skip: ['skip'],
  unskip: ['loop'],
  attacked: ['attacked'],
  place: ['place', 'recurse'],
  lift: ['lift'],
  solution: ['count'],
  mirrorImage: ['leaf', 'judge'],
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

const PATTERNS = {
  main: /search\(0/,
  print: /cout|print/,
  head: /(void|def) search/,
  cut: /< m|candidates\.none|not candidates/,
  leaf: /placed == m|r == n/,
  surplus: /placed != m/,
  judge: /if \(?none_open|^ {8}if not open_set|^ {4}if \(open\.none/,
  count: /total \+= 1/,
  early: /open\.none\(\)\) return|^ {4}if not open_set/,
  choose: /s = hardest/,
  skip: /skip/,
  loop: /^( {2}for \(int c| {4}for c in)/,
  attacked: /if \(?(controlled|attacked)\(/,
  place: /mark\(r, c, true/i,
  recurse: /search\(.*\+ 1(\)|, open|, rest)/,
  lift: /mark\(r, c, false|struck(\.set| =)/i,
};

export function codeAt(lang: Language, place: Place): Code {
  const { search, snapshot } = place;
  const { method, problem, queens } = search;
  const { rows, cols } = problem.size;
  const { kind } = happening(place);
  const top = snapshot.stack.at(-1);
  const square = top?.choice && 'square' in top.choice ? top.choice.square : undefined;
  const number = (at: Square | undefined): number | undefined => at && at.row * cols + at.col;
  const local =
    method === 'pruned'
      ? {
          placed: top?.placed,
          s: top && 'square' in top.finding ? number(top.finding.square) : undefined,
          q: number(square),
        }
      : {
          r: top && snapshot.stack.length - 1,
          placed: method === 'classic' ? undefined : top?.placed,
          c: square?.col,
        };
  const isPlain = rows === cols && !hasVariations(problem);
  return {
    pseudocode: pseudocode(lang, search),
    running: LINES[kind],
    program: `queens-${method}`,
    patterns: PATTERNS,
    variables: {
      n: rows,
      m: method === 'classic' ? undefined : queens,
      total: snapshot.counters.solutions,
      ...local,
    },
    caveat: isPlain ? undefined : textIn(lang).queensSteps.plainProgram,
  };
}

/** Code counts from 0, so a square is given both ways. */
function rowCall(
  lang: Language,
  { placed, choice }: StackEntry,
  row: number,
  isClassic: boolean,
): [string, string] {
  const call = `search(r=${row}${isClassic ? '' : `, placed=${placed}`})`;
  if (!choice) return [call, ''];
  if (choice.kind === 'skip') return [call, `${textIn(lang).queensSteps.phrases.skip} r${row + 1}`];
  return [call, `c=${choice.square.col} (${squareName(choice.square)})`];
}

function prunedCall({ placed, finding, choice }: StackEntry): [string, string] {
  const variables = [
    'square' in finding && `s=${squareName(finding.square)}`,
    choice?.kind === 'place' && `q=${squareName(choice.square)}`,
  ];
  return [`search(placed=${placed})`, variables.filter(Boolean).join(' ')];
}

export function stackAt(lang: Language, { search, snapshot }: Place): Content {
  const { method, queens, problem } = search;
  const calls = snapshot.stack.map((entry, depth) =>
    method === 'pruned' ? prunedCall(entry) : rowCall(lang, entry, depth, method === 'classic'),
  );
  return callStack(lang, calls, 1 + (method === 'pruned' ? queens : problem.size.rows));
}
