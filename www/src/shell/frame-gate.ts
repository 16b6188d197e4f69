// Keeps a view that is still working to one draw a frame. A quick answer is then drawn only once.

/** A hidden page has no frames. */
const LONGEST_WAIT_MS = 100;

export class FrameGate {
  private open: (() => void) | undefined;

  constructor(private readonly isWorking: () => boolean) {}

  /** Settles at the next frame, or as soon as the work is over. */
  wait(): Promise<void> | undefined {
    if (!this.isWorking()) return undefined;
    return new Promise((resolve) => {
      const open = (): void => {
        cancelAnimationFrame(frame);
        clearTimeout(timer);
        this.open = undefined;
        resolve();
      };
      const [frame, timer] = [requestAnimationFrame(open), setTimeout(open, LONGEST_WAIT_MS)];
      this.open = open;
    });
  }

  /** Call it whenever the view has changed. */
  recheck(): void {
    if (this.open) queueMicrotask(() => this.isWorking() || this.open?.());
  }
}
