// Keeps a view that is still working to one draw a frame. A quick answer is then drawn only once.

/** A hidden page has no frames. */
const LONGEST_WAIT_MS = 100;

export class FrameGate {
  private open: (() => void) | undefined;
  private isUrgent = false;

  constructor(private readonly isWorking: () => boolean) {}

  /** Settles at the next frame, or as soon as the work is over. */
  wait(): Promise<void> | undefined {
    const { isUrgent } = this;
    this.isUrgent = false;
    if (isUrgent || !this.isWorking()) return undefined;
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

  /** Lets the next draw through. Until it is made, a control would act on the state before. */
  hurry(): void {
    if (this.open) this.open();
    else this.isUrgent = true;
  }

  /** Call it whenever the view has changed. */
  recheck(): void {
    if (this.open) queueMicrotask(() => this.isWorking() || this.open?.());
  }
}
