// Judges a text in the workers, counts what that needs, and looks for the cause.

import { tidied } from '../../check/tidying';
import type { Case, Counted, Problem, QueensFindings, QueensQuestion } from '../../shell/core';
import type { Run } from '../../shell/job';
import { countPlacements } from '../counting';

export function problemOf({ size, attacks }: Pick<Case, 'size' | 'attacks'>): Problem {
  return { size, attacks, unique: false, fixed: [] };
}

/** `show` gets the verdict at once, and again as mistakes are matched or ruled out. */
export async function checkQueens(
  run: Run,
  printed: string,
  question: QueensQuestion,
  show?: (findings: QueensFindings) => void,
): Promise<QueensFindings> {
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
  let findings = step.found;
  show?.(findings);
  while (findings.verdict && findings.tried < 1) {
    run.progress(findings.tried, true);
    findings = await run.call('diagnosisSlice', question, findings.verdict);
    show?.(findings);
  }
  return findings;
}
