// The program in the editor: where it starts from, and the ways to change or replace it.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { choice } from '../shell/controls';
import { type CodeState, core, type ProgramLanguage } from '../shell/core';
import { notice } from '../shell/displays';
import { icon } from '../shell/icons';
import type { Content, Host } from '../shell/view';
import { type Draft, Drafts } from './drafts';
import type { Editor, LineMark } from './editor';
import { type NamedFile, named, textOf } from './files';
import { MOST_FILES } from './marking';
import { languageOf, sourceOf, takeHanded } from './programs';

/** A shared program ends in its checksum, so this much of it names it. */
const NAMING_CHARACTERS = 16;
const FOLDER_ICON = 'M3 19V5h6l2 3h10v11z';

export interface SourceOwner {
  readonly state: CodeState;
  /** By their names in the menu and in examples/programs. */
  examples(): [label: string, file: string][];
  /** Another program has taken the place of the last. */
  replaced(): void;
  mark(files: NamedFile[]): void;
}

export class Source {
  editor: Editor | undefined;
  private readonly drafts: Drafts;
  private refusal: string | undefined;
  /** The program that the link or the host page gives. */
  private given: { text: string; language: ProgramLanguage; name: string } | undefined;

  constructor(
    private readonly host: Host,
    private readonly owner: SourceOwner,
  ) {
    this.drafts = new Drafts(host.puzzle, host.work);
    void import('./editor').then(({ Editor }) => {
      this.editor = new Editor({
        allows: (text) => this.allows(new Blob([text]).size),
        edited: (text, replacesAll) => this.edit(text, replacesAll),
      });
      host.requestUpdate();
    });
  }

  get text(): string {
    return this.drafts.in(this.slot, this.host.quiz?.attempt.answer)?.text ?? this.start;
  }

  /** The value of `program` that shares the text, unless a link would start with it anyway. */
  get param(): string | undefined {
    return this.text === this.starter ? undefined : core.programParam(this.text);
  }

  /** Takes up the link, and any program that another view has handed over. */
  update(): void {
    const { source = this.host.startingText, language } = this.owner.state;
    const text = source?.replace(/\r\n?/g, '\n');
    if (text !== this.given?.text) {
      const name = (text && core.programParam(text)?.slice(-NAMING_CHARACTERS)) ?? '';
      this.given = text === undefined ? undefined : { text, language, name };
    }
    const handed = takeHanded(this.host);
    if (handed !== undefined && this.allows(new Blob([handed]).size)) this.take({ text: handed });
  }

  /** Shows `draft` in place of the text, which stays in the menu if the reader wrote it. */
  take(draft: Draft, likely = this.owner.state.language): void {
    const text = draft.text.replace(/\r\n?/g, '\n');
    const listing = languageOf(text) ?? likely;
    this.refusal = undefined;
    this.leaveLink();
    if (listing !== this.owner.state.language) this.host.set({ listing });
    this.drafts.put(this.slot, { ...draft, text });
    this.owner.replaced();
    this.host.requestUpdate();
  }

  /** Moves a program that is plainly in the other language to that one. */
  matchLanguage(): void {
    const { text, slot, start } = this;
    if ((languageOf(text) ?? this.owner.state.language) === this.owner.state.language) return;
    const draft = this.drafts.in(slot) ?? { text };
    this.drafts.put(slot, { text: start });
    this.take(draft);
  }

  /** One file replaces the text, and more are marked. */
  open(files: NamedFile[]): void {
    const { host } = this;
    const [{ name, file } = {}] = files;
    if (files.length > MOST_FILES) this.refuse(host.text.marks.tooMany(MOST_FILES));
    else if (files.length > 1 && (host.quiz || host.isCompact))
      this.refuse(host.text.marks.onlyOne);
    else if (files.length > 1) {
      this.refusal = undefined;
      this.owner.mark(files);
    } else if (name && file && this.allows(file.size))
      textOf(file).then(
        (text) => this.take({ text }, /\.py$/i.test(name) ? 'python' : undefined),
        () => this.refuse(host.text.check.refusals.unread(name, 0)),
      );
  }

  /** `action` runs or stops the program. */
  render(action: Content, marks: LineMark[], runningLine: number | undefined): Content {
    const { host, editor, refusal } = this;
    const text = host.text.code;
    const openFile = host.quiz || host.isCompact ? host.text.check.openFile : host.text.marks.open;
    const { cpp, python } = host.text.player.listings;
    const onPick = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      this.open([...(picker.files ?? [])].map(named));
      // The same file, once mended, must count as a change.
      picker.value = '';
    };
    const place = (box: Element | undefined): void =>
      queueMicrotask(() => {
        if (!box?.isConnected) return;
        editor?.attach(box);
        editor?.show(this.text, this.owner.state.language, text.editor, marks);
        editor?.showRunning(runningLine);
      });
    return html`<div class="editor">
      <div class="toolbar">${choice(host, 'listing', text.language, { python, cpp: `C/${cpp}` })}${this.menu()}
        <label class="button icon-only file-picker" title=${openFile}><input type="file" multiple class="visually-hidden" aria-label=${openFile} @change=${onPick}>${icon({ path: FOLDER_ICON })}</label>${action}</div>
      ${refusal ? html`<div role="alert">${notice(refusal, 'bad')}</div>` : nothing}
      <div class="source" part="program" ${ref(place)}></div>
    </div>`;
  }

  private get starter(): string {
    const { exercise, language } = this.owner.state;
    return sourceOf(this.host, `starters/${exercise}`, language);
  }

  get start(): string {
    return this.given?.language === this.owner.state.language ? this.given.text : this.starter;
  }

  /** Each figure keeps a program for each puzzle, language and start, and each question its own. */
  private get slot(): string {
    const { host, given } = this;
    const { puzzle, language } = this.owner.state;
    return `program ${puzzle} ${language} ${given?.name ?? ''} ${host.quiz ? this.owner.state.exercise : ''}`;
  }

  private allows(bytes: number): boolean {
    const { mostSourceBytes } = this.owner.state;
    if (bytes > mostSourceBytes) this.refuse(this.host.text.code.tooLong(mostSourceBytes >> 10));
    return bytes <= mostSourceBytes;
  }

  private refuse(message: string): void {
    this.refusal = message;
    this.host.requestUpdate();
  }

  private edit(text: string, replacesAll: boolean): void {
    this.refusal = undefined;
    this.leaveLink();
    // With no id, the last text stays on the shelf beside the new one.
    if (replacesAll) this.drafts.put(this.slot, { text });
    this.drafts.edit(this.slot, text);
    this.host.requestUpdate();
  }

  /** An address must not name a program other than the one on screen. In notes, it is only the start. */
  private leaveLink(): void {
    const { host, slot, text } = this;
    if (this.owner.state.source === undefined || host.isCompact || host.quiz) return;
    host.set({ program: undefined });
    this.drafts.put(this.slot, this.drafts.in(slot) ?? { text });
  }

  private menu(): Content {
    const { host } = this;
    const text = host.text.code;
    const { language } = this.owner.state;
    const examples = (host.unlessHidden(this.owner.examples()) ?? []).map(
      ([label, file]): [string, Draft] => [
        label,
        { text: sourceOf(host, `programs/${file}`, language) },
      ],
    );
    const own = this.drafts.shelf.map((draft): [string, Draft] => [
      text.shelved(
        new Date(draft.savedAt),
        languageOf(draft.text),
        draft.text.trimEnd().split('\n').length,
      ),
      draft,
    ]);
    const all: [string, Draft][] = [[text.starter, { text: this.start }], ...examples, ...own];
    const option = (entry: [string, Draft]): Content =>
      html`<option value=${all.indexOf(entry)}>${entry[0]}</option>`;
    const group = (label: string, entries: [string, Draft][]): Content =>
      entries.length > 0
        ? html`<optgroup label=${label}>${entries.map(option)}</optgroup>`
        : nothing;
    const onChange = ({ target }: Event): void => {
      const chosen = all[Number((target as HTMLSelectElement).value)];
      if (chosen) this.take(chosen[1]);
    };
    return html`<select aria-label=${text.programs} .value=${live('none')} @change=${onChange}>
      <option value="none" hidden selected>${text.programs}</option>${all.slice(0, 1).map(option)}${group(text.examples, examples)}${group(text.yours, own)}
    </select>`;
  }
}
