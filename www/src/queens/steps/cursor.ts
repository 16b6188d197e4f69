// The place in a queens trace that is on screen, and the moves that move it.

import type { Timeline } from '../../player/playback';
import type { Activity } from '../../shell/activity';
import {
  type Bookmark,
  core,
  type Place,
  type Search,
  type Target,
  type TraceSlice,
} from '../../shell/core';
import type { Job, Run } from '../../shell/job';
import { slice, untilDone } from '../../shell/tasks';
import type { Host } from '../../shell/view';
import type { TraceTotals } from './totals';

interface Move {
  from: Bookmark;
  target: Target;
  arrive(at: TraceSlice): void;
}

function stepOf(bookmark: Bookmark): bigint {
  return BigInt(bookmark.counters.step);
}

function stepOfTarget(target: Target | undefined): bigint | undefined {
  return typeof target === 'object' && 'step' in target ? BigInt(target.step) : undefined;
}

export class Cursor implements Timeline {
  readonly travelling: Job<void>;
  /** Replays a call that was entered backwards, for the totals in its tree. */
  private readonly recounting: Job<void>;

  place: Place | undefined;
  /** The step that the link asks for. */
  linked = 0n;

  private move: Move | undefined;
  /** Moves asked for during another, which start from where it ends. */
  private queued: (() => void)[] = [];
  private furthest = 0n;
  private lastSeen: bigint | undefined;

  constructor(
    private readonly host: Host,
    private readonly totals: TraceTotals,
  ) {
    this.travelling = host.job();
    this.recounting = host.job();
  }

  get shown(): bigint {
    return this.place ? stepOf(this.place.bookmark) : 0n;
  }

  get step(): bigint {
    return (this.isMoving ? stepOfTarget(this.move?.target) : undefined) ?? this.shown;
  }

  get last(): bigint | undefined {
    return this.lastSeen ?? (this.place && this.totals.lastStep(this.place.search.method));
  }

  get reach(): bigint {
    return this.last ?? this.furthest;
  }

  get isMoving(): boolean {
    return this.travelling.status === 'working';
  }

  /** Takes up what the link says. */
  follow(search: Search | undefined, step: bigint): void {
    const isNewSearch = JSON.stringify(search) !== JSON.stringify(this.place?.search);
    if (!isNewSearch && step === this.linked) return;
    this.linked = step;
    if (isNewSearch) {
      this.recounting.cancel();
      this.place = search && core.placeAt(search, undefined);
      this.furthest = 0n;
      this.lastSeen = undefined;
    }
    this.travelling.cancel();
    this.queued = [];
    if (step !== this.shown) this.travel({ step: `${step}` }, (at) => this.show(at));
  }

  goTo(step: bigint, activity?: Activity): void {
    const { last = step } = this;
    this.go({ step: `${step < last ? step : last}` }, activity);
  }

  stepBy(steps: bigint): void {
    const move = (): void =>
      this.goTo(this.step + steps > 0n ? this.step + steps : 0n, { kind: 'stepping' });
    if (stepOfTarget(this.move?.target) === undefined) this.afterMove(move);
    else move();
  }

  nextSolution(): void {
    this.afterMove(() => this.go('solution'));
  }

  over(): void {
    this.afterMove(() => this.go({ depth: this.depth }, { kind: 'stepping' }));
  }

  out(): void {
    this.afterMove(() => this.go({ depth: Math.max(0, this.depth - 1) }));
  }

  end(): void {
    if (this.last === undefined) this.go('end');
    else this.goTo(this.last);
  }

  /** Moves on the reader's behalf. The link follows on arrival, when the step is known to exist. */
  go(target: Target, activity?: Activity): void {
    this.queued = [];
    this.travel(target, (at) => {
      this.show(at);
      this.linked = this.shown;
      this.host.set({ step: `${this.shown}` }, activity);
    });
  }

  private get depth(): number {
    return this.place?.snapshot.stack.length ?? 0;
  }

  /** The end may be years away, so a move towards it is given up instead. */
  private afterMove(next: () => void): void {
    if (this.isMoving && this.move && this.move.target !== 'end') this.queued.push(next);
    else next();
  }

  private travel(target: Target, arrive: (at: TraceSlice) => void): void {
    if (!this.place) return;
    const { search, bookmark } = this.place;
    const step = stepOfTarget(target);
    const from = step === undefined ? bookmark : this.nearestTo(step, this.place);
    this.move = { from, target, arrive };
    this.host.requestUpdate();
    // A job under way takes up the new move itself. Were it cancelled by each move of a drag,
    // nothing would be shown until the drag ended.
    if (this.isMoving) return;
    this.travelling.cancel();
    this.travelling.start(search, (run) => this.makeMoves(run, search));
  }

  private nearestTo(step: bigint, { search, bookmark }: Place): Bookmark {
    const distance = (from: Bookmark): number => Math.abs(Number(step - stepOf(from)));
    const earlier = this.totals.checkpoints(search.method).filter((it) => stepOf(it) <= step);
    const checkpoint = earlier.at(-1);
    return checkpoint && distance(checkpoint) < distance(bookmark) ? checkpoint : bookmark;
  }

  private async makeMoves(run: Run, search: Search): Promise<void> {
    for (let { move } = this; move; { move } = this) {
      const sliced = await slice(run, 'trace', { search, from: move.from, target: move.target });
      if ('done' in sliced) {
        if (move === this.move) this.move = undefined;
        move.arrive(sliced.done);
        if (this.move) continue;
        const [next, ...rest] = this.queued;
        next?.();
        this.queued = rest;
        continue;
      }
      move.from = sliced.paused.task.from ?? move.from;
      const [done, whole] = [stepOf(move.from), stepOfTarget(move.target) ?? this.last];
      if (whole === undefined) run.progress(sliced.paused.share, true);
      else run.progress(Number(done) / Number(whole));
    }
  }

  private show({ bookmark, last }: TraceSlice): void {
    if (!this.place) return;
    this.place = core.placeAt(this.place.search, bookmark);
    if (last) this.lastSeen = this.shown;
    if (this.shown > this.furthest) this.furthest = this.shown;
    this.recounting.cancel();
    if (!this.place.snapshot.totalsKnown) this.recount(this.place);
    this.host.requestUpdate();
  }

  private recount({ search, bookmark }: Place): void {
    const target = { step: bookmark.counters.step };
    this.recounting.start(target, async (run) => {
      const recounted = await untilDone(run, 'trace', { search, from: bookmark, target });
      this.place = core.placeAt(search, recounted.bookmark);
    });
  }
}
