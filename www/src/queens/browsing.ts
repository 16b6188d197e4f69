// Runs the core's fixed order of placements in a worker.
import type { Browsed, BrowseGoal, BrowseRequest, Placement, Problem } from '../shell/core';
import type { Run } from '../shell/job';
import { slice, untilDone } from '../shell/tasks';

export interface Question {
  problem: Problem;
  queens: number;
}

/** What each slice of the search for `goal` finds, with the share done unless it is the last. */
export async function* browseSlices(
  run: Run,
  question: Question,
  goal: BrowseGoal,
): AsyncGenerator<{ found: Placement[]; share?: number }> {
  for (let request: BrowseRequest = { ...question, goal }; ; ) {
    const sliced = await slice(run, 'browse', { request, found: [] });
    if ('done' in sliced) return yield sliced.done;
    const { task, share } = sliced.paused;
    yield { found: task.found, share };
    request = task.request;
  }
}

export function browse(run: Run, question: Question, goal: BrowseGoal): Promise<Browsed> {
  const browsing = { request: { ...question, goal }, found: [] };
  return untilDone(run, 'browse', browsing, (share) => run.progress(share));
}
