// The text to check. It outlives a reload, and whatever replaces it can be taken back.
import { keep, stored } from '../shell/storage';

/** A text area with more characters than this makes the whole page slow. */
const MOST_EDITABLE = 60_000;
/** A browser's store holds about five million characters in all. */
const MOST_KEPT = 2_000_000;
const PREVIEW = { lines: 12, characters: 120 };

export class Output {
  text = '';
  /** Counts the changes, so that a long text is never compared. */
  version = 0;
  /** The text that a file, a sample, a link or Clear took the place of. */
  replaced = '';
  /** The value of `grid` that stands for this text. */
  linked = '';

  private isFromLink = false;

  private keptAs = '';

  /** `name` is where it waits through a reload. A link that is opened afresh starts empty. */
  constructor(private readonly name: string) {
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A frame is navigated afresh even when its host is reloaded.
    if (visit?.type === 'navigate' && parent === window) return;
    const [linked = '', ...lines] = stored('sessionStorage', name).split('\n');
    this.text = lines.join('\n');
    this.linked = linked;
  }

  static isTooLongToEdit(text: string): boolean {
    return text.length > MOST_EDITABLE;
  }

  get isBlank(): boolean {
    return !/\S/.test(this.text);
  }

  /** What the text area shows: the text, or the top left of a long one. */
  get shown(): string {
    if (!Output.isTooLongToEdit(this.text)) return this.text;
    const lines = this.text.split('\n', PREVIEW.lines);
    return `${lines.map((line) => line.slice(0, PREVIEW.characters)).join('\n')}\n…`;
  }

  edit(text: string): void {
    this.text = text;
    this.version += 1;
    this.linked = '';
    this.isFromLink = false;
  }

  replace(text: string): void {
    if (!this.isBlank && this.text !== text && !this.isFromLink) this.replaced = this.text;
    this.edit(text);
  }

  restore(): void {
    const { replaced } = this;
    this.replaced = '';
    this.replace(replaced);
  }

  /** Follows the link: its grid is shown while it has one. */
  follow(grid: string, text: string | undefined): void {
    if (grid === this.linked) return;
    if (text !== undefined) {
      this.replace(text);
      this.isFromLink = true;
    } else if (this.isFromLink) {
      this.restore();
    }
    this.linked = grid;
  }

  save(): void {
    const state = `${this.version} ${this.linked} ${this.isFromLink}`;
    if (state === this.keptAs) return;
    this.keptAs = state;
    const own = this.isFromLink ? `\n${this.replaced}` : `${this.linked}\n${this.text}`;
    keep('sessionStorage', this.name, own.length > MOST_KEPT ? '' : own);
  }

  /** Makes a linked grid the reader's own, so that it stays when the link lets go of it. */
  keep(): void {
    this.isFromLink = false;
  }
}
