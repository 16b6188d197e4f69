// One element's running view: it reads the parameters, keeps the view in step and hosts its jobs.

import { type Language, type Messages, textIn } from '../locales';
import type { Attempt, Attempts } from './attempts';
import type { Link, ParamError, ParamName, PuzzleName, Refusal, Theme } from './core';
import { Edits, positionsOf } from './edits';
import type { Gesture } from './gesture';
import { DARK_SCHEME, languageFor } from './inherited';
import type { Job, JobOwner } from './job';
import { OpenViews } from './open-views';
import {
  type Changes,
  changed,
  isPartOfQuestion,
  PARAMS,
  type Params,
  ParamsChange,
  readParams,
  viewOf,
  writtenIn,
} from './params';
import { pool } from './pool';
import { Quiz } from './quiz';
import type { Transfer } from './transfer';
import { type Draft, errorIn, type Host, type Outcome, type Registry, type View } from './view';

/** Spare slices for a figure not yet scrolled to: enough to draw most, so that they print. */
const UNSEEN_SLICES = 24;

/** What a session needs of its element. */
export interface SessionOwner {
  readonly registry: Registry;
  readonly transfer: Transfer;
  readonly gesture: Gesture;
  readonly memory: Map<string, unknown>;
  readonly attempts: Attempts;
  /** The language tag of the text around the element. */
  languageTag(): string;
  /** The `color-scheme` that the element inherits. */
  hostTheme(): Theme;
  place(): string;
  copyLink(): void;
  /** Records the reader's parameters as attributes, and tells the host page. */
  reflect(params: Params, change?: ParamsChange): void;
  requestUpdate(): void;
  announce(text: string): void;
  /** Tells the host page of an answer. */
  report(attempt: Attempt): void;
}

export class Session implements Host, JobOwner {
  /** The link, with a student's moves if it is a question. */
  reading!: Link;
  quiz: Quiz | undefined;
  draft: Draft | undefined;
  isSetByHost = true;
  hasBeenSeen = false;
  hasReplacedWorker = false;

  private readonly edits: Edits;
  private readonly setByReader = new Set<ParamName>();
  private readonly otherPuzzles = new Map<PuzzleName, Params>();
  private readonly views: OpenViews;
  /** Each render asks again whether every − and + may be pressed. */
  private readonly errorsAfter = new Map<string, ParamError | undefined>();
  private revealedQuestion: string | undefined;
  private slicesRun = 0;

  constructor(
    private readonly owner: SessionOwner,
    private params: Params,
  ) {
    pool.join(this);
    this.edits = new Edits(this.read());
    this.views = new OpenViews(this, owner.registry);
    this.views.open(this.reading);
    this.view.update();
  }

  get view(): View<unknown> {
    return this.views.current;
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
    return this.reading.setting.reveal || this.revealedQuestion === this.question();
  }

  get prefersReducedMotion(): boolean {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get error(): ParamError | undefined {
    return this.reading.error ?? undefined;
  }

  get place(): string {
    return this.owner.place();
  }

  get memory(): Map<string, unknown> {
    return this.owner.memory;
  }

  get link(): Params {
    return writtenIn(this.quiz?.start ?? this.reading);
  }

  outcome(): Outcome {
    return this.error ? { status: 'error', error: this.error } : this.view.outcome();
  }

  param(name: ParamName): string {
    return this.params[name] ?? this.value(name);
  }

  value(name: ParamName): string {
    return this.reading.values.find(([param]) => param === name)?.[1] ?? '';
  }

  refusal(name: ParamName, cause: Refusal): Outcome {
    const param = this.reading.params.find((param) => param.name === name);
    return {
      status: 'error',
      error: param && { param, value: this.param(name), cause, needsAdvice: true },
    };
  }

  errorAfter(changes: Changes): ParamError | undefined {
    const params = changed(this.params, changes);
    const key = JSON.stringify(params);
    if (!this.errorsAfter.has(key)) this.errorsAfter.set(key, readParams(params).error);
    return this.errorsAfter.get(key);
  }

  set(changes: Changes, gesture = ''): void {
    // A question with a bad value must be open to mending.
    const isLocked = this.quiz && !errorIn(this.outcome());
    this.change((isLocked && this.quiz?.takeMoves(changes)) || changes, gesture);
  }

  /** Asks one of `others` afresh, in place of this question. */
  askOneOf(others: Changes[]): void {
    const isNew = (changes: Changes): boolean => {
      const { error, written } = readParams(changed(this.link, changes));
      return !error && `${written}` !== `${Object.entries(this.link)}`;
    };
    const first = Math.floor(Math.random() * others.length);
    this.change([...others.slice(first), ...others].find(isNew) ?? {}, '');
    this.quiz?.restart();
  }

  private change(changes: Changes, gesture: string): void {
    const before = JSON.stringify(this.link);
    // Typing and playback go on under a field that is being edited.
    if (!/^!?(type|play)/.test(gesture)) this.draft = undefined;
    this.isSetByHost = false;
    const params = this.edits.byReader(this.params, changes);
    for (const name of PARAMS) {
      if (name in changes || params[name] !== this.params[name]) this.setByReader.add(name);
    }
    this.adopt(params);
    const isNews = JSON.stringify(this.link) !== before;
    const change = isNews
      ? new ParamsChange(this.link, this.owner.gesture.step(gesture))
      : undefined;
    this.owner.reflect(this.params, change);
  }

  /** Takes up attributes that the host page wrote. What it wrote itself is never dropped. */
  setFromPage(params: Params, written: Iterable<ParamName>): void {
    for (const name of written) this.setByReader.delete(name);
    this.owner.gesture.end();
    this.draft = undefined;
    this.isSetByHost = true;
    this.adopt(this.edits.byHost(params, (name) => this.setByReader.has(name)));
    this.owner.reflect(this.params);
  }

  edit(draft: Draft | undefined): void {
    this.draft = draft;
    this.requestUpdate();
  }

  /** Each puzzle keeps its own question while the other is on show. */
  switchPuzzle(puzzle: PuzzleName): void {
    this.otherPuzzles.set(this.reading.setting.puzzle, this.params);
    const remembered = this.otherPuzzles.get(puzzle) ?? {};
    const question = PARAMS.filter(isPartOfQuestion).map((name) => [name, remembered[name]]);
    this.set({ ...Object.fromEntries(question), puzzle });
  }

  reveal(): void {
    this.revealedQuestion = this.question();
    if (!this.error) this.view.update();
    this.requestUpdate();
  }

  job<Value>(): Job<Value> {
    return this.views.job();
  }

  requestUpdate(): void {
    this.owner.requestUpdate();
  }

  announce(text: string): void {
    this.owner.announce(text);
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

  readiness(): 'ready' | 'spare' | 'held' {
    if (this.error) return 'held';
    if (this.hasBeenSeen) return 'ready';
    return this.slicesRun < UNSEEN_SLICES ? 'spare' : 'held';
  }

  onSlice(): void {
    this.slicesRun += 1;
  }

  onWorkerReplaced(): void {
    this.hasReplacedWorker = true;
    this.requestUpdate();
  }

  end(): void {
    this.views.end();
    pool.leave(this);
  }

  /** What is asked, apart from how far the reader has got with it. */
  private question(): string {
    const isAsked = (name: ParamName): boolean =>
      isPartOfQuestion(name) && !positionsOf(this.reading).has(name);
    return JSON.stringify(this.reading.written.filter(([name]) => isAsked(name)));
  }

  /** Reads the parameters, and gives them as the link has them. */
  private read(): Link {
    const { attempts, report } = this.owner;
    const linked = readParams(this.params);
    const refresh = (): void => this.adopt(this.params);
    const isAsked = linked.setting.ask && !linked.error;
    this.quiz = isAsked ? new Quiz({ attempts, report, refresh }, linked) : undefined;
    this.reading = this.quiz ? readParams({ ...this.link, ...this.quiz.attempt.position }) : linked;
    return linked;
  }

  private adopt(params: Params): void {
    const oldView = viewOf(this.reading);
    this.params = params;
    this.errorsAfter.clear();
    const linked = this.read();
    this.hasReplacedWorker = false;
    this.slicesRun = 0;
    const isNewView = viewOf(this.reading) !== oldView;
    if (isNewView) this.views.open(this.reading);
    if (isNewView || !this.error) {
      this.edits.follow(linked);
      this.view.state = this.reading.state;
      this.view.update();
    }
    this.views.resume();
    pool.deal();
    this.requestUpdate();
  }
}
