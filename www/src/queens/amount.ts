// M as a number, which for `min` takes a search.
import type { Amount, Problem } from '../shell/core';
import type { Job } from '../shell/job';
import type { Host } from '../shell/view';
import { countPlacements } from './counting';

/** M, unless it takes a search to know. */
export function givenQueens(amount: Amount): number | undefined {
  return amount === 'fewest' ? undefined : amount.exactly;
}

export class AmountFinder {
  readonly job: Job<void>;
  queens: number | undefined;
  /** The number that the search has got to. */
  trying = 1;

  constructor(
    host: Host,
    private readonly onFound: () => void,
  ) {
    this.job = host.job();
  }

  update(problem: Problem, amount: Amount): void {
    if (amount !== 'fewest') {
      this.job.cancel();
      this.queens = amount.exactly;
      return;
    }
    this.job.start(problem, async (run) => {
      this.queens = undefined;
      this.trying = 1;
      const { queens } = await countPlacements(run, problem, { count: amount }, (progress) => {
        this.trying = progress.queens;
        run.progress(progress.share);
      });
      // Fixed queens in conflict have no fewest, and any M shows them to be a dead end.
      this.queens = queens ?? problem.fixed.length;
      this.onFound();
    });
  }
}
