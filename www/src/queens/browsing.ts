// Runs the core's fixed order of placements in a worker.
import type {
  Advice,
  BrowseGoal,
  BrowseRequest,
  BrowseSlice,
  Placement,
  Problem,
  Stuck,
} from '../shell/core';
import { type Run, untilDone } from '../shell/job';

export interface Question {
  problem: Problem;
  queens: number;
}

/** Each slice of the search for `goal`, for as long as the caller wants more. */
export async function* browseSlices(
  run: Run,
  question: Question,
  goal: BrowseGoal,
): AsyncGenerator<BrowseSlice> {
  let request: BrowseRequest | undefined = { ...question, goal };
  while (request) {
    // Pinned, since numbering goes by the counts that a worker has cached.
    const slice: BrowseSlice = await run.callPinned('browseSlice', request);
    yield slice;
    request = slice.rest;
  }
}

/** All that `goal` finds, and for `nth` and `rank` how many placements come before it. */
export async function browse(
  run: Run,
  question: Question,
  goal: BrowseGoal,
): Promise<{ found: Placement[]; index: bigint | undefined }> {
  const found: Placement[] = [];
  let index: bigint | undefined;
  for await (const slice of browseSlices(run, question, goal)) {
    found.push(...slice.found);
    if (slice.index) index = BigInt(slice.index);
    run.progress(slice.progress);
  }
  return { found, index };
}

/** The way on from a position, or a question, that has no placement. */
export function adviceFor(run: Run, stuck: Stuck): Promise<Advice> {
  return untilDone((search) => run.callPinned('adviceSlice', stuck, search));
}
