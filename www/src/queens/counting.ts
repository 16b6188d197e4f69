// Runs the core's counter on every worker.
import { type CountAnswer, type CountGoal, core, type Problem } from '../shell/core';
import type { Run } from '../shell/job';

interface CountProgress {
  /** The number of queens being tried, which a search for the fewest raises as it goes. */
  queens: number;
  /** The share done for that number, from 0 to 1. */
  share: number;
  hasFoundAny: boolean;
}

export async function countPlacements(
  run: Run,
  problem: Problem,
  goal: CountGoal,
  onProgress: (progress: CountProgress) => void = ({ share }) => run.progress(share),
): Promise<CountAnswer> {
  let job = core.countJob(problem, goal);
  for (;;) {
    const sums: bigint[] = [];
    let share = 0;
    await run.spread([core.countTask(job)], async (task) => {
      const slice = await run.call('countSlice', task);
      for (const [index, part] of slice.tally.entries())
        sums[index] = (sums[index] ?? 0n) + BigInt(part);
      share += slice.share;
      onProgress({ queens: job.queens, share, hasFoundAny: sums.some((sum) => sum > 0n) });
      // The core wants its last task run first.
      return slice.rest.reverse();
    });
    const outcome = core.finishCount(job, sums.map(String));
    if ('done' in outcome) return outcome.done;
    job = outcome.next;
  }
}
