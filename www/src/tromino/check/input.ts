// The ways in for a text: typing, pasting, dropping, a file, or a sample.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, toolbar } from '../../shell/controls';
import { notice } from '../../shell/displays';
import type { Content, Host } from '../../shell/view';
import { Draft } from './draft';

/** Room for the largest board, even in numpy's 25 characters a square. */
const MOST_MEGABYTES = 64;

const SAMPLES = {
  right: `k = 3, hole at row 6, column 3
  3  3  4  4  8  8  9  9
  3  2  2  4  8  7  7  9
  5  2  6  6 10 10  7 11
  5  5  6  1  1 10 11 11
 13 13 14 14  1 18 19 19
 13 12  0 14 18 18 17 19
 15 12 12 16 20 17 17 21
 15 15 16 16 20 20 21 21
`,
  wrong: `[[3, 3, 4, 4, 8, 8, 9, 9],
 [3, 2, 2, 4, 8, 7, 7, 9],
 [5, 2, 6, 6, 10, 10, 7, 11],
 [5, 5, 6, 1, 1, 10, 11, 11],
 [13, 13, 14, 14, 1, 18, 19, 19],
 [13, 12, -1, 14, 18, 18, 17, 19],
 [15, 12, 12, 16, 0, 0, 17, 3],
 [15, 15, 16, 16, 0, 0, 3, 3]]
`,
};

export class TextInput {
  private refusal: { name: string; cause: 'tooLong' | 'unread' } | undefined;
  private filesAsked = 0;

  constructor(
    private readonly host: Host,
    private readonly draft: Draft,
  ) {}

  /** Lets `stage` take a paste, and the whole view a drop, since a near miss would leave the page. */
  attach(stage: HTMLElement): void {
    stage.addEventListener('paste', this.onPaste);
    // The stage is handed over before it is in place.
    queueMicrotask(() => {
      const view = stage.closest<HTMLElement>('.layout');
      view?.addEventListener('dragover', this.onDragOver);
      view?.addEventListener('drop', this.onDrop);
    });
  }

  samples(): Content {
    const text = this.host.text.trominoCheck;
    return toolbar(
      button(text.rightSample, () => this.take(SAMPLES.right)),
      button(text.wrongSample, () => this.take(SAMPLES.wrong)),
    );
  }

  render(reading: string | undefined, ...moreButtons: Content[]): Content {
    const { draft, refusal } = this;
    const text = this.host.text.trominoCheck;
    const isLong = Draft.isTooLongToEdit(draft.text);
    const restore = (): void => this.change(() => draft.restore());
    return html`<div class="field wide check-input">
      <label for="check-text">${isLong ? text.longOutput(draft.text.length) : text.output}</label>
      <textarea id="check-text" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        placeholder=${text.placeholder} ?readonly=${isLong} .value=${live(draft.shown)}
        @input=${this.onInput} @paste=${this.onPaste}></textarea>
      <p class="quiet">${reading}</p>
      ${refusal ? html`<div role="alert">${notice(text.refusals[refusal.cause](refusal.name, MOST_MEGABYTES), 'bad')}</div>` : nothing}
      ${toolbar(
        html`<label class="button file-picker"><input type="file" class="visually-hidden" @change=${this.onPick}>${text.openFile}</label>`,
        draft.text ? button(this.host.text.shell.clear, () => this.take('')) : nothing,
        draft.replaced ? button(text.restore, restore, { icon: 'undo', iconOnly: true }) : nothing,
        moreButtons,
      )}
    </div>`;
  }

  private change(edit: () => void): void {
    this.refusal = undefined;
    this.filesAsked += 1;
    edit();
    // The link must never show a grid other than the one on screen.
    this.host.set({ grid: undefined });
  }

  private take(text: string): void {
    this.change(() => this.draft.replace(text));
  }

  private read(file: File): void {
    const asked = ++this.filesAsked;
    const refuse = (cause: 'tooLong' | 'unread'): void => {
      this.refusal = { name: file.name, cause };
      this.host.requestUpdate();
    };
    // Unlike `file.text()`, this honours the byte order mark of PowerShell's UTF-16.
    const reader = new FileReader();
    reader.onload = () => asked === this.filesAsked && this.take(reader.result as string);
    reader.onerror = () => refuse('unread');
    if (file.size > MOST_MEGABYTES * 1e6) refuse('tooLong');
    else reader.readAsText(file);
  }

  /** Takes a file, or any text that the text area should not get. Says whether it did. */
  private receive(data: DataTransfer | null, target: EventTarget | null): boolean {
    const [text = '', file] = [data?.getData('text/plain'), data?.files[0]];
    const isEditing = (target as Element).matches(':read-write');
    // A spreadsheet puts a picture of the cells beside their text.
    if (file && !(text && file.type.startsWith('image/'))) this.read(file);
    else if (text && (!isEditing || Draft.isTooLongToEdit(text))) this.take(text);
    else return false;
    return true;
  }

  private readonly onInput = ({ target }: Event): void =>
    this.change(() => this.draft.edit((target as HTMLTextAreaElement).value));

  private readonly onPaste = (event: ClipboardEvent): void => {
    if (this.receive(event.clipboardData, event.target)) event.preventDefault();
  };

  private readonly onDragOver = (event: DragEvent): void => event.preventDefault();

  private readonly onDrop = (event: DragEvent): void => {
    if (this.receive(event.dataTransfer, event.target)) event.preventDefault();
  };

  private readonly onPick = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) this.read(picker.files[0]);
    // The same file, once mended, must count as a change.
    picker.value = '';
  };
}
