// Counting queens in the browser, for the suites that do.
import { baselineRun, duration, expectAgreement, ratioRow, times } from './measure.mjs';

/** @typedef {import('../www/src/shell/core').CountGoal} CountGoal */

/** @param {number} side */
export const board = (side) => ({
  size: { rows: side, cols: side },
  attacks: false,
  unique: false,
  fixed: [],
});

/**
 * Times a count from the question on the main thread to the answer there.
 * @param {import('./browser.mjs').Page} page @param {number} side @param {CountGoal} goal
 */
export function goalRun(page, side, goal) {
  return () =>
    page.evaluate(
      ({ problem, goal }) =>
        harness.time(async (run) => (await harness.countPlacements(run, problem, goal)).count),
      { problem: board(side), goal },
    );
}

/** @param {import('./browser.mjs').Page} page @param {string} question such as `8 5` */
export function countRun(page, question) {
  const [side = 0, exactly = 0] = question.split(' ').map(Number);
  return goalRun(page, side, { count: { exactly } });
}

export const CASES = ['11 8', '12 7', '12 9', '12 10'];

/**
 * A row for each of the four cases against the baseline, and one for their geometric mean.
 * @param {string | undefined} baseline @param {string} ours what `measure` times
 * @param {(question: string) => Promise<import('./measure.mjs').Timed<unknown>>} measure
 * @param {{ each?: number, mean: number }} targets
 */
export async function* againstBaseline(baseline, ours, measure, targets) {
  let product = 1;
  for (const question of CASES) {
    const fast = await measure(question);
    if (!baseline) {
      yield { what: `\`${question}\`: ${ours}`, measured: duration(fast.ms) };
      continue;
    }
    const slow = await baselineRun(baseline, question);
    expectAgreement(question, slow, fast);
    product *= slow.ms / fast.ms;
    yield ratioRow(`\`${question}\`: baseline / ${ours}`, slow, fast, { least: targets.each });
  }
  const mean = product ** (1 / CASES.length);
  const target = `at least ${times(targets.mean)}`;
  if (baseline)
    yield {
      what: 'their geometric mean',
      measured: times(mean),
      target,
      isMet: mean >= targets.mean,
    };
}
