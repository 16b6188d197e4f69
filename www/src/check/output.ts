// The text to check. Whatever replaces it can be taken back.
import type { Work } from '../shell/work';

/** A text area with more characters than this makes the whole page slow. */
const MOST_EDITABLE = 60_000;
const PREVIEW = { lines: 12, characters: 120 };

interface Kept {
  text: string;
  /** The text that a file, a sample, a link or Clear took the place of. */
  replaced: string;
  /** The value of `grid` that stands for this text. */
  linked: string;
  isFromLink: boolean;
}

const blank = (): Kept => ({ text: '', replaced: '', linked: '', isFromLink: false });

export class Output {
  private kept = blank();

  /** Takes up the text that is kept under `name`, which starts as `first`. */
  open(work: Work, name: string, first = ''): void {
    this.kept = work.open(`output ${name}`, () => ({ ...blank(), text: first }));
  }

  get text(): string {
    return this.kept.text;
  }

  get canRestore(): boolean {
    return this.kept.replaced !== '';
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
    Object.assign(this.kept, { text, linked: '', isFromLink: false });
  }

  replace(text: string): void {
    if (!this.isBlank && this.text !== text && !this.kept.isFromLink)
      this.kept.replaced = this.text;
    this.edit(text);
  }

  restore(): void {
    const { replaced } = this.kept;
    this.kept.replaced = '';
    this.replace(replaced);
  }

  /** Follows the link: its grid is shown while it has one. */
  follow(grid: string, text: string | undefined): void {
    const { kept } = this;
    if (grid === kept.linked) return;
    if (text !== undefined) {
      this.replace(text);
      kept.isFromLink = true;
    } else if (kept.isFromLink) {
      this.restore();
    }
    kept.linked = grid;
  }

  /** Makes the text the reader's own, so that it stays when the link lets go of the `linked` grid. */
  keep(linked = this.kept.linked): void {
    Object.assign(this.kept, { linked, isFromLink: false });
  }
}
