// The clock that moves a timeline forward while it plays.

import type { Activity } from '../shell/activity';
import type { Host } from '../shell/view';

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000];
const DEFAULT_SPEED = 2;
/** With reduced motion the picture changes no more often than this, whatever the speed. */
const CALM_INTERVAL_MS = 500;
/** Time spent in a hidden tab, or waiting for a worker, is not made up for beyond this. */
const MOST_OWED_MS = 1000;

/** A trace, as the player sees it. */
export interface Timeline {
  /** The step on screen, or the one that it is on its way to. */
  readonly step: bigint;
  /** The last step, once that is known. */
  readonly last: bigint | undefined;
  /** The furthest step known to exist. */
  readonly reach: bigint;
  readonly isMoving: boolean;
  /** Goes to `step`, or to the last if there is no such step. */
  goTo(step: bigint, activity?: Activity): void;
  /** Goes so many steps on, or back. */
  stepBy(steps: bigint): void;
  over(): void;
  out(): void;
  end(): void;
}

export class Playback {
  private frame: number | undefined;
  /** The time up to which steps have been taken. */
  private paidUntil = 0;

  constructor(
    private readonly host: Host,
    private readonly timeline: Timeline,
  ) {}

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  get speed(): number {
    return this.host.work.get<number>('speed') ?? DEFAULT_SPEED;
  }

  set speed(speed: number) {
    this.host.work.set('speed', speed);
    this.paidUntil = performance.now();
    this.host.requestUpdate();
  }

  /** Takes the first step at once. At the end, it starts again. */
  play(): void {
    const { step, last } = this.timeline;
    this.timeline.goTo(step === last ? 0n : step + 1n, { kind: 'playing', startsEntry: true });
    this.paidUntil = performance.now();
    this.frame = requestAnimationFrame(this.tick);
  }

  pause(): void {
    if (this.frame === undefined) return;
    cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.host.requestUpdate();
  }

  private readonly tick = (now: number): void => {
    const { host, timeline, speed } = this;
    if (host.error || timeline.step === timeline.last) {
      this.pause();
      return;
    }
    this.frame = requestAnimationFrame(this.tick);
    const owedMs = Math.min(now - this.paidUntil, MOST_OWED_MS);
    const steps = Math.floor((owedMs * speed) / 1000);
    const isTooSoon = host.prefersReducedMotion && owedMs < CALM_INTERVAL_MS;
    if (steps < 1 || isTooSoon || timeline.isMoving) return;
    this.paidUntil = now - owedMs + (steps * 1000) / speed;
    timeline.goTo(timeline.step + BigInt(steps), { kind: 'playing' });
  };
}
