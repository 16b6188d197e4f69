// Walks whole traces in the background, for their totals and for checkpoints to seek from.
import { type Bookmark, core, type Leg, type Method, type Search } from '../../shell/core';
import type { Job, Run } from '../../shell/job';
import type { Host } from '../../shell/view';

/** However long a trace is, no more of its checkpoints than this are kept. */
const MOST_CHECKPOINTS = 128;

/** One method's walk, so far. */
class Route {
  leg: Leg | undefined;
  checkpoints: Bookmark[] = [];
  private legs = 0;
  private legsPerCheckpoint = 1;

  constructor(readonly search: Search) {}

  async advance(run: Run): Promise<void> {
    const from = this.leg?.bookmark ?? core.traceStart(this.search);
    this.leg = await run.call('traceSlice', this.search, from, 'end');
    this.legs += 1;
    if (this.legs % this.legsPerCheckpoint === 0) this.checkpoints.push(this.leg.bookmark);
    if (this.checkpoints.length === MOST_CHECKPOINTS) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 1);
      this.legsPerCheckpoint *= 2;
    }
  }
}

export class Survey {
  readonly walking: Job<void>;
  /** The method on screen, which is walked first. */
  first: Method | undefined;

  private routes: Route[] = [];

  constructor(host: Host) {
    this.walking = host.job();
  }

  /** Forgets any other searches than these. */
  plan(searches: Search[]): void {
    const planned = this.routes.map(({ search }) => search);
    if (JSON.stringify(searches) === JSON.stringify(planned)) return;
    this.walking.cancel();
    this.routes = searches.map((search) => new Route(search));
  }

  /** One slice at a time, so that the other workers stay free for the player. */
  start(): void {
    const { routes } = this;
    this.walking.start('walk', async (run) => {
      for (;;) {
        const unfinished = routes.filter(({ leg }) => !leg?.last);
        const route =
          unfinished.find(({ search }) => search.method === this.first) ?? unfinished[0];
        if (!route) return;
        await route.advance(run);
        const shares = routes.map(({ leg }) => (leg?.last ? 1 : (leg?.share ?? 0)));
        run.progress(shares.reduce((sum, share) => sum + share) / routes.length, true);
      }
    });
  }

  /** How far the walk of `method` has got. */
  progress(method: Method): Leg | undefined {
    return this.route(method)?.leg;
  }

  lastStep(method: Method): bigint | undefined {
    const leg = this.progress(method);
    return leg?.last ? BigInt(leg.bookmark.counters.step) : undefined;
  }

  /** Earliest first. */
  checkpoints(method: Method): Bookmark[] {
    return this.route(method)?.checkpoints ?? [];
  }

  private route(method: Method): Route | undefined {
    return this.routes.find(({ search }) => search.method === method);
  }
}
