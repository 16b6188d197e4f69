// Runs the core's counter on every worker.
import {
  type CountAnswer,
  type CountGoal,
  type CountJob,
  type CountTask,
  core,
  type Problem,
} from '../shell/core';
import type { Run } from '../shell/job';

interface CountProgress {
  /** The number of queens being tried, which a search for the fewest raises as it goes. */
  queens: number;
  /** The share done for that number, from 0 to 1. */
  share: number;
  hasFoundAny: boolean;
}

/** Whatever is not in `sums` is in `tasks`, so a count can be taken up again at any time. */
interface CountSoFar {
  job: CountJob;
  tasks: Set<CountTask>;
  sums: bigint[];
  share: number;
}

function begun(job: CountJob): CountSoFar {
  return { job, tasks: new Set([core.countTask(job)]), sums: [], share: 0 };
}

export async function countPlacements(
  run: Run,
  problem: Problem,
  goal: CountGoal,
  onProgress: (progress: CountProgress) => void = ({ share }) => run.progress(share),
): Promise<CountAnswer> {
  const count = run.saved(() => begun(core.countJob(problem, goal)));
  const report = ({ job, share, sums }: CountSoFar): void =>
    onProgress({ queens: job.queens, share, hasFoundAny: sums.some((sum) => sum > 0n) });
  if (count.share > 0) report(count);
  for (;;) {
    const { sums, tasks } = count;
    await run.spread([...tasks], async (task) => {
      const slice = await run.call('countSlice', task);
      for (const [index, part] of slice.tally.entries())
        sums[index] = (sums[index] ?? 0n) + BigInt(part);
      count.share += slice.share;
      tasks.delete(task);
      for (const rest of slice.rest) tasks.add(rest);
      report(count);
      // The core wants its last task run first.
      return slice.rest.reverse();
    });
    const outcome = core.finishCount(count.job, sums.map(String));
    if ('done' in outcome) return outcome.done;
    Object.assign(count, begun(outcome.next));
  }
}
