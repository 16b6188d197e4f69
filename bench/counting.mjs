// Counting queens in the browser, for the suites that do.
import { median } from './measure.mjs';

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
export function timeGoal(page, side, goal) {
  const count = () =>
    page.evaluate(
      ({ problem, goal }) =>
        harness.time(async (run) => (await harness.countPlacements(run, problem, goal)).count),
      { problem: board(side), goal },
    );
  return median(count);
}

/** @param {import('./browser.mjs').Page} page @param {string} question such as `8 5` */
export function timeCount(page, question) {
  const [side = 0, exactly = 0] = question.split(' ').map(Number);
  return timeGoal(page, side, { count: { exactly } });
}
