// The browser's history of this page. Undo and Redo go over its entries, so that Back agrees.
import type { HistoryStep } from '../shell/params';

/** Browsers keep 50 entries, and do nothing when asked for one beyond those. */
const MOST_ENTRIES = 40;
const MOST_TRAVEL_MS = 1000;

/** What each entry of ours holds. */
interface Entry {
  index: number;
  address: string;
}

export class PageHistory {
  private index = (history.state as Entry | null)?.index ?? 0;
  private readonly addresses = new Map<number, string>();
  /** While the browser is on its way to an entry, the changes that have to wait. */
  private waiting: [string, HistoryStep][] | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;

  /** @param onMove The reader has gone to another entry, or typed an address. */
  constructor(onMove: () => void) {
    // Otherwise Undo would scroll the page to where it was before the move.
    history.scrollRestoration = 'manual';
    addEventListener('popstate', ({ state }) => {
      if (state === null) this.forgetAfter(this.index++);
      else this.index = (state as Entry).index;
      this.write('replaceState', (state as Entry | null)?.address ?? location.href);
      if (this.waiting) this.arrive();
      else onMove();
    });
  }

  record(address: string, step: HistoryStep): void {
    if (this.waiting) {
      this.waiting.push([address, step]);
    } else if (step === 'continued' || window !== window.top) {
      // A frame's entries would be its host's, and stand between the reader and the way out.
      this.write('replaceState', address);
    } else if (step === 'new' || !this.travel(address, step === 'undo' ? -1 : 1)) {
      this.write('pushState', address);
    }
  }

  /** Sets off for the nearest entry with `address`, and says whether there is one. */
  private travel(address: string, direction: number): boolean {
    let by = direction;
    while (![address, undefined].includes(this.addresses.get(this.index + by))) by += direction;
    if (!this.addresses.has(this.index + by)) return false;
    // The browser takes a moment, and the address must be true meanwhile.
    this.write('replaceState', this.addresses.get(this.index) ?? address, address);
    this.waiting = [[address, 'continued']];
    this.patience = setTimeout(() => this.arrive(), MOST_TRAVEL_MS);
    history.go(by);
    return true;
  }

  private arrive(): void {
    const { waiting = [] } = this;
    clearTimeout(this.patience);
    this.waiting = undefined;
    for (const change of waiting) this.record(...change);
  }

  private write(method: 'pushState' | 'replaceState', address: string, shown = address): void {
    const index = this.index + (method === 'pushState' ? 1 : 0);
    try {
      if (shown !== location.href || history.state?.index !== index)
        history[method]({ index, address } satisfies Entry, '', shown);
    } catch {
      // A sandboxed or srcdoc frame may not write its history, and shows no address anyway.
      return;
    }
    if (index > this.index) this.forgetAfter(index);
    this.index = index;
    this.addresses.set(index, address);
  }

  private forgetAfter(last: number): void {
    for (const index of this.addresses.keys()) {
      if (index > last || index <= last - MOST_ENTRIES) this.addresses.delete(index);
    }
  }
}
