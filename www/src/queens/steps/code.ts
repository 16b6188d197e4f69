// The pseudocode of each method, the line that a step runs, and the call stack.

import { type Language, textIn } from '../../locales';
import { callStack, pseudocode } from '../../player/panels';
import type { Search, StackEntry } from '../../shell/core';
import { squareName } from '../../shell/formats';
import type { Content } from '../../shell/view';
import type { Place } from './cursor';
import { type Happening, happening } from './narration';

function listing(lang: Language, { method, problem }: Search): Record<string, string> {
  const say = textIn(lang).queensSteps.phrases;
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
