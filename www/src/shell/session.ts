// One element's running view: it keeps the view in step with the parameters, and is its host.

import { type Language, type Messages, textIn } from '../locales';
import type { Activity } from './activity';
import { type Attempt, Attempts } from './attempts';
import type {
  Link,
  MarkedLink,
  Pair,
  ParamError,
  ParamName,
  PuzzleName,
  Refusal,
  Theme,
  ViewName,
} from './core';
import { Edits } from './edits';
import type { HistoryGrouper } from './history-grouper';
import { DARK_SCHEME, languageFor } from './inherited';
import type { Job } from './job';
import { OpenViews } from './open-views';
import { Pacing } from './pacing';
import { ParamState } from './param-state';
import { type Changes, type Params, ParamsChange, viewOf, writtenIn } from './params';
import { pool } from './pool';
import { newQuestionAmong, type Quiz } from './quiz';
import type { Transfer } from './transfer';
import { type Draft, errorIn, type Host, type Outcome, type Registry, type View } from './view';
import type { Work } from './work';

/** What a session needs of its element. */
export interface SessionOwner {
  readonly registry: Registry;
  readonly transfer: Transfer;
  readonly grouper: HistoryGrouper;
  work(): Work;
  /** The language tag of the text around the element. */
  languageTag(): string;
  /** The `color-scheme` that the element inherits. */
  hostTheme(): Theme;
  startingText(): string | undefined;
  emit(type: string, detail: object): void;
  copyLink(): void;
  /** Records the reader's parameters as attributes, and tells the host page. */
  reflect(params: Params, change?: ParamsChange): void;
  requestUpdate(): void;
  /** Tells the host page of an answer. */
  report(attempt: Attempt): void;
}

export class Session implements Host {
  draft: Draft | undefined;
  isSetByHost = true;
  readonly pacing = new Pacing(
    () => Boolean(this.error),
    () => this.requestUpdate(),
  );

  private state: ParamState;
  private readonly edits: Edits;
  private readonly views: OpenViews;
  /** Those that the view's state was read from: with a student's moves, and before a bad value. */
  private shownParams: Pair[];
  private revealedQuestion: string | undefined;

  /** @param setByReader Those of the `params` that the reader had changed before a reload. */
  constructor(
    private readonly owner: SessionOwner,
    params: Params,
    setByReader: ParamName[],
  ) {
    this.state = this.read(params);
    this.shownParams = this.reading.written;
    this.edits = new Edits(this.state.linked, this.work, new Set(setByReader));
    pool.join(this.pacing);
    this.views = new OpenViews(this, this.pacing, owner.registry);
    this.views.open(this.reading);
    this.view.update();
  }

  get reading(): Link {
    return this.state.reading;
  }

  get quiz(): Quiz | undefined {
    return this.state.quiz;
  }

  get view(): View<unknown> {
    return this.views.current;
  }

  get puzzle(): PuzzleName {
    return this.reading.setting.puzzle;
  }

  get lang(): Language {
    return this.reading.setting.lang ?? languageFor(this.owner.languageTag());
  }

  get text(): Messages {
    return textIn(this.lang);
  }

  get theme(): Theme {
    if (this.reading.setting.followsHost) return this.owner.hostTheme();
    return this.reading.setting.theme ?? (matchMedia(DARK_SCHEME).matches ? 'dark' : 'light');
  }

  get isCompact(): boolean {
    return this.reading.setting.embed;
  }

  get isRevealed(): boolean {
    if (this.quiz) return this.quiz.attempt.isOver;
    return this.reading.setting.reveal || this.revealedQuestion === this.state.question;
  }

  get prefersReducedMotion(): boolean {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get error(): ParamError | undefined {
    return this.reading.error ?? undefined;
  }

  get startingText(): string | undefined {
    return this.owner.startingText();
  }

  get work(): Work {
    return this.owner.work();
  }

  get link(): Params {
    return writtenIn(this.state.linked);
  }

  unlessHidden<Findings>(findings: Findings): Findings | undefined {
    return this.isRevealed ? findings : undefined;
  }

  board<Marks>(marks: Marks): MarkedLink {
    return { params: this.shownParams, isRevealed: this.isRevealed, marks };
  }

  outcome(): Outcome {
    return this.error ? { status: 'error', error: this.error } : this.view.outcome();
  }

  param(name: ParamName): string {
    return this.state.param(name);
  }

  value(name: ParamName): string {
    return this.state.value(name);
  }

  refusal(name: ParamName, cause: Refusal): Outcome {
    return { status: 'error', error: this.state.errorOf(name, cause) };
  }

  errorAfter(changes: Changes): ParamError | undefined {
    return this.state.errorAfter(changes);
  }

  set(changes: Changes, activity?: Activity): void {
    // A question with a bad value must be open to mending.
    const isLocked = this.quiz && !errorIn(this.outcome());
    this.change((isLocked && this.quiz?.takeMoves(changes)) || changes, activity);
  }

  /** Asks one of `others` afresh, in place of this question. */
  askOneOf(others: Changes[]): void {
    this.change(newQuestionAmong(others, this.link, Attempts.in(this.work)) ?? {});
    this.quiz?.restart();
  }

  private change(changes: Changes, activity?: Activity): void {
    const before = JSON.stringify(this.link);
    // Typing and playback go on under a field that is being edited.
    if (activity?.kind !== 'typing' && activity?.kind !== 'playing') this.draft = undefined;
    this.isSetByHost = false;
    const isMove = !this.quiz && Object.keys(changes).join() === this.view.moveParam;
    this.adopt(this.edits.byReader(this.state.params, changes));
    const isNews = JSON.stringify(this.link) !== before;
    const change = isNews
      ? new ParamsChange(this.link, isMove ? 'continued' : this.owner.grouper.step(activity))
      : undefined;
    this.owner.reflect(this.state.params, change);
  }

  /** Takes up attributes that the host page wrote. What it wrote itself is never dropped. */
  setFromPage(params: Params, written: Iterable<ParamName>): void {
    this.owner.grouper.end();
    this.draft = undefined;
    this.isSetByHost = true;
    this.adopt(this.edits.byHost(params, written));
    this.owner.reflect(this.state.params);
  }

  edit(draft: Draft | undefined): void {
    this.draft = draft;
    this.requestUpdate();
  }

  /** Takes back a bad value. */
  reset(name: ParamName): void {
    this.set({ [name]: this.edits.before(name) });
  }

  switchView(view: ViewName): void {
    this.set({ ...this.views.firstLook(this.state.linked, view), view });
  }

  switchPuzzle(puzzle: PuzzleName): void {
    this.set(this.edits.toPuzzle(puzzle, this.puzzle, this.state.params));
  }

  reveal(): void {
    this.revealedQuestion = this.state.question;
    if (!this.error) this.view.update();
    this.requestUpdate();
  }

  job<Value>(): Job<Value> {
    return this.views.job();
  }

  requestUpdate(): void {
    this.owner.requestUpdate();
  }

  emit(type: string, detail: object): void {
    this.owner.emit(type, detail);
  }

  copy(text: string): void {
    void this.owner.transfer.copy(text);
  }

  copyLink(): void {
    this.owner.copyLink();
  }

  download(name: string, content: Blob): void {
    void this.owner.transfer.download(name, content);
  }

  end(): void {
    this.views.end();
    pool.leave(this.pacing);
  }

  private read(params: Params): ParamState {
    const [attempts, { report }] = [Attempts.in(this.work), this.owner];
    const refresh = (): void => this.adopt(this.state.params);
    return new ParamState(params, { attempts, report, refresh });
  }

  private adopt(params: Params): void {
    const oldView = viewOf(this.reading);
    this.state = this.read(params);
    const { linked } = this.state;
    this.pacing.reset();
    const isNewView = viewOf(this.reading) !== oldView;
    if (isNewView) this.views.open(this.reading);
    if (isNewView || !this.error) {
      this.edits.follow(linked);
      this.shownParams = this.reading.written;
      this.view.state = this.reading.state;
      this.view.update();
    }
    this.views.resume();
    pool.deal();
    this.requestUpdate();
  }
}
