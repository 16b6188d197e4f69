// Finds an M that works, to offer after a count of 0.
import { core } from '../shell/core';
import type { Run } from '../shell/job';
import { browseSlices, type Question } from './browsing';

/** An M that yields no placement this quickly is passed over: any that works will do. */
const SLICES_FOR_EACH = 4;

export async function nearestThatWorks(
  run: Run,
  { problem, queens: tried }: Question,
): Promise<number | undefined> {
  const most = core.countJob(problem, 'row').queens;
  const others = Array.from({ length: most }, (_, index) => index + 1).filter((it) => it !== tried);
  others.sort((a, b) => Math.abs(a - tried) - Math.abs(b - tried));
  for (const queens of others) {
    if (core.queensObstacle(problem, queens)) continue;
    let slices = 0;
    for await (const { found } of browseSlices(
      run,
      { problem, queens },
      { after: { from: [], count: 1 } },
    )) {
      if (found.length > 0) return queens;
      if (++slices === SLICES_FOR_EACH) break;
    }
  }
  return undefined;
}
