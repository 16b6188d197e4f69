// Runs the core's counts of tilings in a worker, a slice at a time.
import type { Board, Count, Size, Sweep } from '../../shell/core';
import type { Run } from '../../shell/job';

export async function countTilings(run: Run, board: Board): Promise<Count> {
  let sweep: Sweep | undefined;
  for (;;) {
    const slice = await run.call('sweepSlice', board, sweep);
    if (slice.count) return slice.count;
    sweep = slice.sweep;
    run.progress(slice.progress);
  }
}

export async function countByHole(run: Run, size: Size): Promise<Count[]> {
  const area = size.rows * size.cols;
  let counts: Count[] = [];
  while (counts.length < area) {
    counts = await run.call('heatSlice', size, counts);
    run.progress(counts.length / area);
  }
  return counts;
}
