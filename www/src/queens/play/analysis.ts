// The searches behind a position: M if it is `min`, the count and heat map, and one completion.
import {
  type Amount,
  type Count,
  core,
  type Heat,
  type HeatRange,
  type Obstacle,
  type Problem,
  type Squares,
} from '../../shell/core';
import type { Job } from '../../shell/job';
import type { Host } from '../../shell/view';
import { AmountFinder } from '../amount';
import { browse } from '../browsing';
import { countPlacements } from '../counting';

export class Analysis {
  readonly amount: AmountFinder;
  readonly counting: Job<void>;
  /** On a large board, a completion turns up long before the count. */
  readonly completing: Job<Squares | undefined>;

  count: Count | undefined;
  obstacle: Obstacle | undefined;
  heat: Heat = [];
  range: HeatRange | undefined;

  /** `onNews` runs when M or the count has come in. */
  constructor(
    host: Host,
    private readonly onNews: () => void,
  ) {
    this.amount = new AmountFinder(host, onNews);
    this.counting = host.job();
    this.completing = host.job();
  }

  get queens(): number | undefined {
    return this.amount.queens;
  }

  /** The job that the count is waiting for. */
  get job(): Job<void> {
    return this.queens === undefined ? this.amount.job : this.counting;
  }

  /** Analyses `start`, a position of `problem`. Asking the same again does nothing. */
  update(problem: Problem, amount: Amount, start: Problem): void {
    this.amount.update(core.queensPosition(problem, []).start, amount);
    const { queens } = this;
    if (queens === undefined) {
      this.forget();
      this.counting.cancel();
      return;
    }
    this.counting.start([start, queens], async (run) => {
      this.forget();
      this.obstacle = core.queensObstacle(start, queens);
      if (this.obstacle) {
        this.count = '0';
        return;
      }
      this.completing.start([start, queens], async (run) => {
        const first = { after: { from: [], count: 1 } };
        return (await browse(run, { problem: start, queens }, first)).found[0]?.queens;
      });
      const { count, parts } = await countPlacements(run, start, { heat: queens });
      if (count === '0') this.completing.cancel();
      this.count = count;
      this.heat = parts;
      this.range = core.queensHeatRange(start.size, parts);
      this.onNews();
    });
  }

  private forget(): void {
    this.count = this.obstacle = this.range = undefined;
    this.heat = [];
    this.completing.cancel();
  }
}
