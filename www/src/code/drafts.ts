// Keeps the reader's programs: the one in each editor, and every one that they have changed.
import { keep, stored } from '../shell/storage';
import type { Work } from '../shell/work';

const MOST_ON_SHELF = 30;

export interface Draft {
  /** Its place on the shelf, once the reader has changed it. */
  id?: string;
  text: string;
}

export interface Shelved extends Required<Draft> {
  savedAt: number;
}

function parsed<Value>(json: string | undefined): Value | undefined {
  return json ? JSON.parse(json) : undefined;
}

export class Drafts {
  private readonly shelfName: string;

  constructor(
    puzzle: string,
    private readonly work: Work,
  ) {
    this.shelfName = `programs ${puzzle}`;
  }

  /** The latest first. Every tab shares them. */
  get shelf(): Shelved[] {
    return parsed(stored('localStorage', this.shelfName) || this.work.get(this.shelfName)) ?? [];
  }

  /** What the editor called `slot` holds: in this tab, or else the `answer` that a host kept, or else at the last visit. */
  in(slot: string, answer?: string): Draft | undefined {
    const earlier = (): Draft | undefined =>
      answer ? { text: answer } : parsed(this.atLastVisit(slot));
    return this.work.open(slot, () => ({ draft: earlier() }), 'tab').draft;
  }

  put(slot: string, draft: Draft): void {
    this.work.set(slot, { draft }, 'tab');
    if (!this.work.isScratch)
      keep('localStorage', `${this.work.place} ${slot}`, JSON.stringify(draft));
  }

  private atLastVisit(slot: string): string {
    return this.work.isScratch ? '' : stored('localStorage', `${this.work.place} ${slot}`);
  }

  /** Takes the reader's change to what `slot` holds. */
  edit(slot: string, text: string): void {
    const before = this.in(slot);
    // If another tab has changed the same program since, both are kept.
    const others = this.shelf.filter((it) => it.id !== before?.id || it.text !== before.text);
    const draft = { id: `${Math.random()}`, text, savedAt: Date.now() };
    const shelf = [draft, ...others.filter((it) => it.text !== text)].filter((it) =>
      it.text.trim(),
    );
    const json = JSON.stringify(shelf.slice(0, MOST_ON_SHELF));
    // For a sandbox, where nothing can be stored.
    this.work.set(this.shelfName, json);
    keep('localStorage', this.shelfName, json);
    this.put(slot, draft);
  }
}
