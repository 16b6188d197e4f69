// Tells which of the reader's changes make one entry in the history.
import type { HistoryStep } from './params';

/** A pause this long ends a gesture. */
const GAP_MS = 1500;

export class Gesture implements EventListenerObject {
  private name = '';
  private at = 0;
  /** The key that is down, if one is. */
  private key: { isRepeating: boolean; hasChanged: boolean } | undefined;

  /** Takes each `keydown`, `keyup` and `pointerdown` in the element, before anything acts on it. */
  handleEvent(event: Event): void {
    if (event.type !== 'keydown') this.key = undefined;
    else if (!(event as KeyboardEvent).repeat) this.key = { isRepeating: false, hasChanged: false };
    else if (this.key) this.key.isRepeating = true;
  }

  /** What a change is to the history. `name` is as in `Host.set`. */
  step(name: string): HistoryStep {
    const now = performance.now();
    const isHeld = this.key?.isRepeating && this.key.hasChanged;
    const continues = isHeld || (name !== '' && name === this.name && now - this.at < GAP_MS);
    if (this.key) this.key.hasChanged = true;
    this.name = name.replace('!', '');
    this.at = now;
    return name === 'undo' || name === 'redo' ? name : continues ? 'continued' : 'new';
  }

  end(): void {
    this.name = '';
  }
}
