// One element's running view: it reads the parameters, keeps the view in step and hosts its jobs.

import { LANGUAGES, type Language, type Messages, textIn } from '../locales';
import {
  core,
  type Link,
  type ParamError,
  type ParamName,
  type PuzzleName,
  type Refusal,
  type Theme,
  type ViewName,
} from './core';
import { Job, type JobOwner } from './job';
import {
  type Changes,
  isPartOfQuestion,
  PARAMS,
  type Params,
  ParamsChange,
  readParams,
} from './params';
import { pool } from './pool';
import { positionsOf, stillFresh, viewOf, withoutStale } from './positions';
import type { Transfer } from './transfer';
import type { Host, Outcome, Registry, View, ViewClass } from './view';

/** A pause this long ends a gesture. */
const GESTURE_GAP_MS = 1500;
/** Spare slices for a figure not yet scrolled to: enough to draw most, so that they print. */
const UNSEEN_SLICES = 24;

export const DARK_SCHEME = '(prefers-color-scheme: dark)';

/** What a session needs of its element. */
export interface SessionOwner {
  readonly registry: Registry;
  readonly transfer: Transfer;
  readonly memory: Map<string, unknown>;
  /** The language tag of the text around the element. */
  languageTag(): string;
  /** Records the reader's parameters as attributes, and tells the host page. */
  reflect(params: Params, change?: ParamsChange): void;
  requestUpdate(): void;
  announce(text: string): void;
}

export class Session implements Host, JobOwner {
  reading: Link;
  view: View<unknown>;
  hasBeenSeen = false;
  hasReplacedWorker = false;

  /** The reading that the view last took up, which a bad value leaves alone. */
  private lastGood: Link;
  private readonly setByReader = new Set<ParamName>();
  private readonly otherPuzzles = new Map<PuzzleName, Params>();
  private readonly otherViews = new Map<string, Params>();
  private readonly jobs: Pick<Job<unknown>, 'cancel'>[] = [];
  private revealedQuestion: string | undefined;
  private gesture = { name: '', at: 0 };
  private slicesRun = 0;

  constructor(
    private readonly owner: SessionOwner,
    private params: Params,
  ) {
    pool.join(this);
    this.reading = readParams(params);
    this.lastGood = this.reading;
    this.view = this.createView();
    this.view.update();
  }

  get lang(): Language {
    return this.reading.setting.lang ?? core.languageFor(this.owner.languageTag(), LANGUAGES);
  }

  get text(): Messages {
    return textIn(this.lang);
  }

  get theme(): Theme {
    return this.reading.setting.theme ?? (matchMedia(DARK_SCHEME).matches ? 'dark' : 'light');
  }

  get isCompact(): boolean {
    return this.reading.setting.embed;
  }

  get isRevealed(): boolean {
    return this.reading.setting.reveal || this.revealedQuestion === this.question();
  }

  get prefersReducedMotion(): boolean {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get error(): ParamError | undefined {
    return this.reading.error ?? undefined;
  }

  get memory(): Map<string, unknown> {
    return this.owner.memory;
  }

  /** The parameters of a link to what is on screen. */
  get link(): Params {
    return Object.fromEntries(this.reading.written);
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
    return readParams(this.changed(changes)).error ?? undefined;
  }

  set(changes: Changes, gesture = ''): void {
    const before = JSON.stringify(this.link);
    const names = Object.keys(changes) as ParamName[];
    for (const name of names) this.setByReader.add(name);
    this.adopt(this.changed(changes), (name) => !names.includes(name));
    if (JSON.stringify(this.link) === before) {
      this.owner.reflect(this.params);
      return;
    }
    const last = this.gesture;
    this.gesture = { name: gesture.replace('!', ''), at: performance.now() };
    const continues =
      gesture !== '' && gesture === last.name && this.gesture.at - last.at < GESTURE_GAP_MS;
    this.owner.reflect(this.params, new ParamsChange(this.link, continues));
  }

  /** Takes up attributes that the host page wrote. What it wrote itself is never dropped. */
  setFromPage(params: Params, written: Iterable<ParamName>): void {
    for (const name of written) this.setByReader.delete(name);
    this.gesture.name = '';
    this.adopt(params, (name) => this.setByReader.has(name));
    this.owner.reflect(this.params);
  }

  /** Each puzzle keeps its own question while the other is on show. */
  switchPuzzle(puzzle: PuzzleName): void {
    this.otherPuzzles.set(this.reading.setting.puzzle, this.params);
    const remembered = this.otherPuzzles.get(puzzle) ?? {};
    const question = PARAMS.filter(isPartOfQuestion).map((name) => [name, remembered[name]]);
    this.set({ ...Object.fromEntries(question), puzzle });
  }

  /** A game, a step or a zoom waits for the reader's return, unless its question has changed. */
  switchView(view: ViewName): void {
    const { puzzle, view: leaving } = this.reading.setting;
    if (view === leaving) return;
    this.otherViews.set(viewOf(this.reading), this.error ? {} : this.params);
    const left = this.otherViews.get(`${puzzle} ${view}`);
    this.set({ ...(left && stillFresh(left, this.params)), view });
  }

  setRevealed(isRevealed: boolean): void {
    this.revealedQuestion = isRevealed ? this.question() : undefined;
    if (!this.error) this.view.update();
    this.requestUpdate();
  }

  job<Value>(): Job<Value> {
    const job = new Job<Value>(this);
    this.jobs.push(job);
    return job;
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
    this.endView();
    pool.leave(this);
  }

  /** What is asked, apart from how far the reader has got with it. */
  private question(): string {
    const isAsked = (name: ParamName): boolean =>
      isPartOfQuestion(name) && !positionsOf(this.reading)[name];
    return JSON.stringify(this.reading.written.filter(([name]) => isAsked(name)));
  }

  private changed(changes: Changes): Params {
    const respelled = this.reading.params
      .filter(({ purpose }) => purpose.kind === 'spelling' && purpose.of in changes)
      .map(({ name }) => [name, undefined]);
    const merged = { ...this.params, ...Object.fromEntries(respelled), ...changes };
    const present = Object.entries(merged).filter(([, value]) => value !== undefined);
    return Object.fromEntries(present.map(([name, value]) => [name, `${value}`]));
  }

  private adopt(params: Params, mayDrop: (name: ParamName) => boolean): void {
    const oldView = viewOf(this.reading);
    this.params = withoutStale(this.lastGood, params, mayDrop);
    this.reading = readParams(this.params);
    this.hasReplacedWorker = false;
    this.slicesRun = 0;
    const isNewView = viewOf(this.reading) !== oldView;
    if (isNewView) {
      this.endView();
      this.view = this.createView();
    }
    if (isNewView || !this.error) {
      this.lastGood = this.reading;
      this.view.state = this.reading.state;
      this.view.update();
    }
    pool.deal();
    this.requestUpdate();
  }

  private createView(): View<unknown> {
    const { setting, state } = this.reading;
    const views: Partial<Record<ViewName, ViewClass>> = this.owner.registry[setting.puzzle];
    return new (views[setting.view] as ViewClass)(this, state as never);
  }

  private endView(): void {
    this.view.dispose?.();
    for (const job of this.jobs.splice(0)) job.cancel();
  }
}
