// What both `check` views do: take a text, judge it in the workers, and show the verdict.
import { html, nothing } from 'lit';
import { openInCode, waysToCheck } from '../code/programs';
import { button, toolbar } from '../shell/controls';
import type { Grade, Summary } from '../shell/core';
import { bigAnswer, jobProgress, notice, PENDING } from '../shell/displays';
import type { Run } from '../shell/job';
import type { Changes } from '../shell/params';
import { type Content, type Host, type Outcome, outcomeOf, type Parts, View } from '../shell/view';
import { OutputExercise } from './exercise';
import { TextInput } from './input';
import { Output } from './output';

/** The last verdict stays on screen this long while the next is worked out, so typing is calm. */
const CALM_MS = 200;

export abstract class CheckView<
  State extends { question: unknown; hasSamples: boolean },
  Result extends { summary: Summary; unreadable: { kind: string } | undefined },
> extends View<State> {
  protected readonly output: Output;
  protected readonly input: TextInput;
  override readonly exercise: OutputExercise;
  protected readonly checking = this.host.job<void>();
  private readonly sampling = this.host.job<void>();
  private latest: Result | undefined;
  private isLatestCurrent = false;

  constructor(host: Host, state: State) {
    super(host, state);
    this.output = new Output(`check ${host.puzzle} ${host.place}`);
    this.input = new TextInput(host, this.output, () => {
      if (host.quiz) this.exercise.submit(host.quiz);
      // The link must never show a grid other than the one on screen.
      host.set({ grid: undefined });
    });
    this.exercise = new OutputExercise(host, this.output, {
      field: () => this.field(),
      grade: () => (this.isLatestCurrent && this.latest ? this.grade(this.latest) : undefined),
      showRightAnswer: () => this.state.hasSamples && this.takeSample(true),
      others: () => this.others(),
    });
  }

  /** Judges `text`, and calls `show` each time that more is known. */
  protected abstract judge(run: Run, text: string, show: (result: Result) => void): Promise<void>;
  protected abstract sample(run: Run, isRight: boolean): Promise<string | undefined>;
  /** Forgets what was picked or pointed at in the `last` result. */
  protected abstract onNewResult(last: Result | undefined, next: Result | undefined): void;
  /** The verdict in large type, and then in full. */
  protected abstract verdict(result: Result): { headline: Content; findings: Content } | undefined;
  protected abstract whyUnread(result: Result): string | undefined;
  /** The text area, with what was read from it. */
  protected abstract field(): Content;
  /** Questions like this one. */
  protected abstract others(): Changes[];

  protected grade(result: Result): Grade {
    return result.summary.verdict;
  }

  /** A student needs the faults in order to answer, but `reveal=0` holds them back. */
  protected get showsFaults(): boolean {
    return this.host.unlessHidden(true) ?? this.host.quiz !== undefined;
  }

  update(): void {
    const { output } = this;
    if (this.host.quiz) this.exercise.follow(this.host.quiz);
    output.save();
    this.checking.start([output.version, this.state.question], async (run) => {
      this.isLatestCurrent = false;
      this.sampling.cancel();
      const show = (result: Result | undefined): void => {
        if (!this.isLatestCurrent) this.onNewResult(this.latest, result);
        [this.latest, this.isLatestCurrent] = [result, true];
        this.host.requestUpdate();
      };
      if (output.isBlank) show(undefined);
      else await this.judge(run, output.text, show);
    });
  }

  outcome(): Outcome {
    const verdict = this.isLatestCurrent ? this.latest?.summary.verdict : undefined;
    if (this.sampling.status === 'working') return { status: 'working' };
    return verdict === 'unread'
      ? { status: 'error', verdict }
      : { ...outcomeOf(this.checking), verdict };
  }

  /** The result on screen. */
  protected get result(): Result | undefined {
    const isBrief = this.checking.status === 'working' && this.checking.elapsedMs < CALM_MS;
    return this.isLatestCurrent || isBrief ? this.latest : undefined;
  }

  protected verdictParts(): Pick<Parts, 'intro' | 'answer' | 'note'> {
    const { host, result, output } = this;
    const text = host.text.check;
    const unread = result && this.whyUnread(result);
    const verdict = result && this.verdict(result);
    const doing = this.isLatestCurrent ? text.seeking : text.checking;
    const isCalm = result && !this.isLatestCurrent;
    const isSource = result?.unreadable?.kind === 'source';
    const offer = isSource ? openInCode(host, host.text.code.wayNames.code, output.text) : nothing;
    const note = [
      isCalm || output.isBlank ? nothing : jobProgress(host, this.checking, doing),
      output.isBlank && !host.quiz ? this.samples() : nothing,
      unread ? html`<div role="alert">${notice(unread, 'bad', offer)}</div>` : nothing,
      verdict && this.showsFaults ? verdict.findings : nothing,
    ];
    const waiting = output.isBlank ? html`<p>${text.waiting(this.state.hasSamples)}</p>` : PENDING;
    return {
      intro: waysToCheck(host),
      answer: unread ? bigAnswer('?', text.unreadable, 'pending') : (verdict?.headline ?? waiting),
      note: html`<div class="verdict ${output.isBlank ? 'blank' : ''}" role="group" tabindex="0"
        aria-label=${text.faultList} data-successor=".verdict">${note}</div>`,
    };
  }

  private takeSample(isRight: boolean): void {
    this.sampling.start([this.output.version, this.state.question, isRight], async (run) =>
      this.input.take((await this.sample(run, isRight)) ?? ''),
    );
  }

  private samples(): Content {
    const { state } = this;
    const text = this.host.text.check;
    const take = (isRight: boolean) => () => this.takeSample(isRight);
    return state.hasSamples
      ? toolbar(button(text.rightSample, take(true)), button(text.wrongSample, take(false)))
      : nothing;
  }
}
