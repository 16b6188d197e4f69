// Walks whole traces in the background, for their totals and for checkpoints to seek from.

import type { Bookmark, Method, Search } from '../../shell/core';
import type { Job, Run } from '../../shell/job';
import { slice } from '../../shell/tasks';
import type { Host } from '../../shell/view';

/** However long a trace is, no more of its checkpoints than this are kept. */
const MOST_CHECKPOINTS = 128;

interface Reached {
  bookmark: Bookmark;
  share?: number;
  last: boolean;
}

/** One method's walk, so far. */
class MethodWalk {
  reached: Reached | undefined;
  checkpoints: Bookmark[] = [];
  private slices = 0;
  private slicesPerCheckpoint = 1;

  constructor(readonly search: Search) {}

  async advance(run: Run): Promise<void> {
    const { search, reached } = this;
    const sliced = await slice(run, 'trace', { search, from: reached?.bookmark, target: 'end' });
    this.reached =
      'done' in sliced
        ? sliced.done
        : {
            bookmark: sliced.paused.task.from as Bookmark,
            share: sliced.paused.share,
            last: false,
          };
    this.slices += 1;
    if (this.slices % this.slicesPerCheckpoint === 0) this.checkpoints.push(this.reached.bookmark);
    if (this.checkpoints.length === MOST_CHECKPOINTS) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 1);
      this.slicesPerCheckpoint *= 2;
    }
  }
}

export class TraceTotals {
  readonly walking: Job<void>;
  /** The method on screen, which is walked first. */
  first: Method | undefined;

  private walks: MethodWalk[] = [];

  constructor(host: Host) {
    this.walking = host.job();
  }

  /** Forgets any other searches than these. */
  plan(searches: Search[]): void {
    const planned = this.walks.map(({ search }) => search);
    if (JSON.stringify(searches) === JSON.stringify(planned)) return;
    this.walking.cancel();
    this.walks = searches.map((search) => new MethodWalk(search));
  }

  /** One slice at a time, so that the other workers stay free for the player. */
  start(): void {
    const { walks } = this;
    this.walking.start('walk', async (run) => {
      for (;;) {
        const unfinished = walks.filter(({ reached }) => !reached?.last);
        const walk = unfinished.find(({ search }) => search.method === this.first) ?? unfinished[0];
        if (!walk) return;
        await walk.advance(run);
        const shares = walks.map(({ reached }) => (reached?.last ? 1 : (reached?.share ?? 0)));
        run.progress(shares.reduce((sum, share) => sum + share) / walks.length, true);
      }
    });
  }

  /** How far the walk of `method` has got. */
  progress(method: Method): Reached | undefined {
    return this.walk(method)?.reached;
  }

  lastStep(method: Method): bigint | undefined {
    const reached = this.progress(method);
    return reached?.last ? BigInt(reached.bookmark.counters.step) : undefined;
  }

  /** Earliest first. */
  checkpoints(method: Method): Bookmark[] {
    return this.walk(method)?.checkpoints ?? [];
  }

  private walk(method: Method): MethodWalk | undefined {
    return this.walks.find(({ search }) => search.method === method);
  }
}
