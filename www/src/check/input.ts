// The ways in for a text: typing, pasting, dropping or a file.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, toolbar } from '../shell/controls';
import { notice } from '../shell/displays';
import type { Content, Host } from '../shell/view';
import { Output } from './output';

/** Room for the largest board, even in numpy's 25 characters a square. */
const MOST_MEGABYTES = 64;

/** Whether `pasted` mends a part of the text, rather than being the program's next output. */
function isEdit(
  { value, selectionStart, selectionEnd, readOnly }: HTMLTextAreaElement,
  pasted: string,
): boolean {
  const selected = selectionEnd - selectionStart;
  const isNumberInTable = /^\d+$/.test(pasted.trim()) && value.trim().includes('\n');
  return !readOnly && selected < value.trim().length && (selected > 0 || isNumberInTable);
}

export class TextInput {
  private refusal: { name: string; cause: 'tooLong' | 'unread' } | undefined;
  private filesAsked = 0;

  constructor(
    private readonly host: Host,
    private readonly output: Output,
    private readonly onChange: () => void,
    private readonly submitButton: () => Content,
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

  render(placeholder: string, reading: string | undefined, ...moreButtons: Content[]): Content {
    const { output, refusal } = this;
    const text = this.host.text.check;
    const isLong = Output.isTooLongToEdit(output.text);
    const restore = (): void => this.change(() => output.restore());
    return html`<div class="field wide check-input" data-successor=".answer">
      <label for="check-text">${isLong ? text.longOutput(output.text.length) : text.output}</label>
      <textarea id="check-text" part="answer" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        placeholder=${placeholder} ?readonly=${isLong || this.isLocked} .value=${live(output.shown)}
        @input=${this.onInput} @paste=${this.onPaste}></textarea>
      <p class="quiet">${reading}</p>
      ${refusal ? html`<div role="alert">${notice(text.refusals[refusal.cause](refusal.name, MOST_MEGABYTES), 'bad')}</div>` : nothing}
      ${toolbar(
        this.submitButton(),
        html`<label class="button file-picker"><input type="file" class="visually-hidden" @change=${this.onPick}>${text.openFile}</label>`,
        button(this.host.text.shell.clear, () => this.take(''), {
          disabled: !output.text || this.isLocked,
        }),
        output.canRestore && !this.isLocked
          ? button(text.restore, restore, { icon: 'undo', iconOnly: true })
          : nothing,
        moreButtons,
      )}
    </div>`;
  }

  /** An answer that was marked right stays beside its mark. */
  private get isLocked(): boolean {
    return this.host.quiz?.attempt.verdict === 'right';
  }

  private change(edit: () => void): void {
    if (this.isLocked) return;
    this.refusal = undefined;
    this.filesAsked += 1;
    edit();
    this.onChange();
  }

  take(text: string): void {
    this.change(() => this.output.replace(text));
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
    if (file.size > MOST_MEGABYTES * 2 ** 20) refuse('tooLong');
    else reader.readAsText(file);
  }

  /** Takes a file or a text in place of the last, unless it only mends that one. Says whether it did. */
  private receive(data: DataTransfer | null, target: EventTarget | null): boolean {
    const [text = '', file] = [data?.getData('text/plain'), data?.files[0]];
    const isEditing = target instanceof HTMLTextAreaElement && isEdit(target, text);
    // A spreadsheet puts a picture of the cells beside their text.
    if (file && !(text && file.type.startsWith('image/'))) this.read(file);
    else if (text && (!isEditing || Output.isTooLongToEdit(text))) this.take(text);
    else return false;
    return true;
  }

  private readonly onInput = ({ target }: Event): void =>
    this.change(() => this.output.edit((target as HTMLTextAreaElement).value));

  private readonly onPaste = (event: ClipboardEvent): void => {
    if (this.receive(event.clipboardData, event.target)) event.preventDefault();
  };

  private readonly onDragOver = (event: DragEvent): void => event.preventDefault();

  private readonly onDrop = (event: DragEvent): void => {
    const isInField = (event.target as Element).matches('input[type=text]');
    if (!isInField && this.receive(event.dataTransfer, null)) event.preventDefault();
  };

  private readonly onPick = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) this.read(picker.files[0]);
    // The same file, once mended, must count as a change.
    picker.value = '';
  };
}
