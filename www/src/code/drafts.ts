// Keeps the reader's programs: the one in each editor, and every one that they have changed.
import { keep, stored } from '../shell/storage';

const MOST_ON_SHELF = 30;

export interface Draft {
  /** Its place on the shelf, once the reader has changed it. */
  id?: string;
  text: string;
}

export interface Shelved extends Required<Draft> {
  savedAt: number;
}

/** For a sandbox, where nothing can be stored. */
const inMemory = new Map<string, string>();

function parsed<Value>(json: string | undefined): Value | undefined {
  return json ? JSON.parse(json) : undefined;
}

export class Drafts {
  private readonly shelfName: string;

  constructor(puzzle: string) {
    this.shelfName = `programs ${puzzle}`;
  }

  /** The latest first. Every tab shares them. */
  get shelf(): Shelved[] {
    return parsed(stored('localStorage', this.shelfName) || inMemory.get(this.shelfName)) ?? [];
  }

  /** What the editor called `slot` holds: in this tab, or else at the last visit. */
  in(slot: string): Draft | undefined {
    if (!inMemory.has(slot))
      inMemory.set(slot, stored('sessionStorage', slot) || stored('localStorage', slot));
    return parsed(inMemory.get(slot));
  }

  put(slot: string, draft: Draft): void {
    const json = JSON.stringify(draft);
    inMemory.set(slot, json);
    for (const store of ['sessionStorage', 'localStorage'] as const) keep(store, slot, json);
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
    inMemory.set(this.shelfName, json);
    keep('localStorage', this.shelfName, json);
    this.put(slot, draft);
  }
}
