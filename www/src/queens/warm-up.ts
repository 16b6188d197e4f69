// A browser runs new wasm unoptimised, at a third of the speed or less, until it proves to be hot.
import { core } from '../shell/core';
import type { Job } from '../shell/job';

/** Long enough for the first board to be drawn. */
const DELAY_MS = 50;
/** Rows, columns and queens: a few milliseconds each of the search, the halves and the grid method. */
const QUESTIONS = [
  [11, 12, 8],
  [11, 12, 10],
  [11, 12, 9],
  [13, 13, 7],
] as const;

let isWarm = false;

/** Exercises the counter once, while the reader looks at an answer. All workers share the result. */
export function warmUp(job: Job<void>): void {
  if (isWarm) return;
  job.start('warm-up', async (run) => {
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    for (const [rows, cols, exactly] of QUESTIONS) {
      const problem = { size: { rows, cols }, attacks: false, unique: false, fixed: [] };
      await run.call('countSlice', core.countTask(core.countJob(problem, { count: { exactly } })));
    }
    isWarm = true;
  });
}
