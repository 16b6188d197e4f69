// Counting queens in the browser, for the suites that do.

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
