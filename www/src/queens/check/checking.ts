// Judges a text in the workers, counts what that needs, and looks for the cause.

import { tidied } from '../../check/tidying';
import type {
  AnyQueensQuestion,
  Case,
  Causes,
  Counted,
  Problem,
  QueensFindings,
} from '../../shell/core';
import type { Run } from '../../shell/job';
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
  const known: Counted[] = [];
  // A run saves one piece of work, and each of these counts starts afresh.
  const unsaved: Run = { ...run, saved: (fresh) => fresh() };
  let step = await run.call('checkQueens', text, question, known);
  while ('count' in step) {
    for (const each of step.count) {
      const goal = { count: { exactly: each.queens } };
      known.push({
        case: each,
        count: (await countPlacements(unsaved, problemOf(each), goal)).count,
      });
    }
    step = await run.call('checkQueens', text, question, known);
  }
  let { causes, ...judged } = step.found;
  show?.({ ...judged, ...causes });
  while (causes.tried < 1) {
    run.progress(causes.tried, true);
    causes = await run.call('diagnosisSlice', causes);
    show?.({ ...judged, ...causes });
  }
  return { ...judged, ...causes };
}
