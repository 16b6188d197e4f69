// How much of the pool's time one element's jobs may have.
import type { JobOwner } from './job';
import { pool } from './pool';

/** Spare slices for a figure not yet scrolled to: enough to draw most, so that they print. */
const UNSEEN_SLICES = 24;

export class Pacing implements JobOwner {
  hasReplacedWorker = false;

  private hasBeenSeen = false;
  private slicesRun = 0;

  constructor(
    private readonly isHeld: () => boolean,
    readonly requestUpdate: () => void,
  ) {}

  /** The figure has come into sight, so its jobs no longer give way to others. */
  markSeen(): void {
    this.hasBeenSeen = true;
    pool.deal();
  }

  /** For new parameters. */
  reset(): void {
    this.hasReplacedWorker = false;
    this.slicesRun = 0;
  }

  readiness(): 'ready' | 'spare' | 'held' {
    if (this.isHeld()) return 'held';
    if (this.hasBeenSeen) return 'ready';
    return this.slicesRun < UNSEEN_SLICES ? 'spare' : 'held';
  }

  onSlice(): void {
    this.slicesRun += 1;
  }

  onWorkerReplaced(): void {
    this.hasReplacedWorker = true;
    this.requestUpdate();
  }
}
