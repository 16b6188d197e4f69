// Judges a text in the workers, counts what that needs, and looks for the cause.

import { tidied } from '../../check/tidying';
import type { AnyQueensQuestion, Case, Causes, Problem, QueensFindings } from '../../shell/core';
import type { Run } from '../../shell/job';
import { untilDone } from '../../shell/tasks';
import { countPlacements } from '../counting';

export type QueensResult = Omit<QueensFindings, 'causes'> & Causes;

export function problemOf({ size, attacks }: Pick<Case, 'size' | 'attacks'>): Problem {
  return { size, attacks, unique: false, fixed: [] };
}

/** `show` gets the verdict at once, and again as mistakes are matched or ruled out. */
export async function checkQueens(
  run: Run,
  printed: string,
  question: AnyQueensQuestion,
  show?: (result: QueensResult) => void,
): Promise<QueensResult> {
  const text = await tidied(run, printed);
  // A run saves one piece of work, and each of these counts starts afresh.
  const unsaved: Run = { ...run, saved: (fresh) => fresh() };
  const checking = { text, question, known: [] };
  const { causes, ...judged } = await untilDone(run, 'checkQueens', checking, async (_, rest) => {
    for (const each of rest.wanted ?? []) {
      const goal = { count: { exactly: each.queens } };
      const { count } = await countPlacements(unsaved, problemOf(each), goal);
      rest.known.push({ case: each, count });
    }
  });
  const showWith = (causes: Causes): QueensResult => {
    const result = { ...judged, ...causes };
    show?.(result);
    return result;
  };
  const onPause = (_: unknown, causes: Causes): void => {
    showWith(causes);
    run.progress(causes.tried, true);
  };
  if (causes.tried === 1) return showWith(causes);
  onPause(0, causes);
  return showWith(await untilDone(run, 'diagnose', causes, onPause));
}
