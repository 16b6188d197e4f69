// Tells which of the reader's changes make one entry in the history.
import type { Activity } from './activity';
import type { HistoryStep } from './params';

/** A pause this long ends an entry. */
const GAP_MS = 1500;

export class HistoryGrouper implements EventListenerObject {
  private last: Activity | undefined;
  private at = 0;
  /** The key that is down, if one is. */
  private key: { isRepeating: boolean; hasChanged: boolean } | undefined;

  /** Takes each `keydown`, `keyup` and `pointerdown` in the element, before anything acts on it. */
  handleEvent(event: Event): void {
    if (event.type !== 'keydown') this.key = undefined;
    else if (!(event as KeyboardEvent).repeat) this.key = { isRepeating: false, hasChanged: false };
    else if (this.key) this.key.isRepeating = true;
  }

  /** What a change is to the history. */
  step(activity: Activity | undefined): HistoryStep {
    const isHeld = this.key?.isRepeating && this.key.hasChanged;
    if (this.key) this.key.hasChanged = true;
    const continues = isHeld || (activity && this.followsOn(activity));
    this.last = activity;
    this.at = performance.now();
    return continues ? 'continued' : 'new';
  }

  end(): void {
    this.last = undefined;
  }

  private followsOn({ kind, field, startsEntry }: Activity): boolean {
    const isSame = kind === this.last?.kind && field === this.last.field;
    return isSame && !startsEntry && performance.now() - this.at < GAP_MS;
  }
}
