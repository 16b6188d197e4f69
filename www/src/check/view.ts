// What both `check` views do: take a text, judge it in the workers, and show the verdict.
import { html, nothing } from 'lit';
import { openInCode, waysToCheck } from '../code/programs';
import { button, toolbar } from '../shell/controls';
import type { Grade, Summary } from '../shell/core';
import { bigAnswer, CALM_MS, jobProgress, notice, PENDING } from '../shell/displays';
import type { Run } from '../shell/job';
import type { Changes } from '../shell/params';
import { type Content, type Host, type Outcome, outcomeOf, type Parts, View } from '../shell/view';
import { OutputExercise } from './exercise';
import { TextInput } from './input';
import { Output } from './output';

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
  /** The text that is judged, and a number that changes when it does. */
  private judgedText = '';
  private version = 0;

  constructor(host: Host, state: State) {
    super(host, state);
    this.output = new Output();
    this.input = new TextInput(
      host,
      this.output,
      // The link must never show a grid other than the one on screen.
      () => host.set({ grid: undefined }),
      () => this.exercise.submitButton(),
    );
    this.exercise = new OutputExercise(host, this.output, {
      field: () => this.field(),
      grade: () => (this.isLatestCurrent && this.latest ? this.grade(this.latest) : undefined),
      showRightAnswer: async (run) => {
        const right = await this.sample(run, true);
        // Once only, since the student may type over it before a reload.
        const name = `answer shown ${host.quiz?.attempt.question}`;
        if (right !== undefined && !host.work.get(name)) this.input.take(right);
        host.work.set(name, true);
        return right;
      },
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

  /** Gives the output whatever text the link holds. */
  protected followLink?(): void;

  protected grade(result: Result): Grade {
    return result.summary.verdict;
  }

  /** A student needs the faults in order to answer, but `reveal=0` holds them back. */
  protected get showsFaults(): boolean {
    return this.host.unlessHidden(true) ?? this.host.quiz !== undefined;
  }

  update(): void {
    const { output } = this;
    const { quiz, work, puzzle } = this.host;
    output.open(work, quiz?.attempt.question ?? puzzle, quiz?.attempt.answer);
    this.followLink?.();
    // In a question, only what has been submitted is judged.
    const text = quiz && !quiz.wasShown ? quiz.attempt.answer : output.text;
    if (text !== this.judgedText) this.version += 1;
    this.judgedText = text;
    this.checking.start(
      [this.version, quiz?.attempt.question, this.state.question],
      async (run) => {
        this.isLatestCurrent = false;
        this.sampling.cancel();
        const show = (result: Result | undefined): void => {
          if (!this.isLatestCurrent) this.onNewResult(this.latest, result);
          [this.latest, this.isLatestCurrent] = [result, true];
          this.host.requestUpdate();
        };
        if (this.isBlank) show(undefined);
        else await this.judge(run, text, show);
      },
    );
  }

  outcome(): Outcome {
    const verdict = this.isLatestCurrent ? this.latest?.summary.verdict : undefined;
    if ([this.sampling, this.exercise.answering].some((job) => job.status === 'working'))
      return { status: 'working' };
    return verdict === 'unread'
      ? { status: 'error', verdict }
      : { ...outcomeOf(this.checking), verdict };
  }

  private get isBlank(): boolean {
    return !/\S/.test(this.judgedText);
  }

  /** The result on screen. */
  protected get result(): Result | undefined {
    const isBrief = this.checking.status === 'working' && this.checking.elapsedMs < CALM_MS;
    return this.isLatestCurrent || isBrief ? this.latest : undefined;
  }

  protected verdictParts(): Pick<Parts, 'layout' | 'intro' | 'answer' | 'note'> {
    const { host, result, output, isBlank } = this;
    const text = host.text.check;
    const unread = result && this.whyUnread(result);
    const verdict = result && this.verdict(result);
    const doing = this.isLatestCurrent ? text.seeking : text.checking;
    const isCalm = result && !this.isLatestCurrent;
    const isSource = result?.unreadable?.kind === 'source';
    const offer = isSource ? openInCode(host, host.text.code.wayNames.code, output.text) : nothing;
    const note = [
      isCalm || isBlank ? nothing : jobProgress(host, this.checking, doing),
      isBlank && !host.quiz ? this.samples() : nothing,
      unread ? html`<div role="alert">${notice(unread, 'bad', offer)}</div>` : nothing,
      verdict && this.showsFaults ? verdict.findings : nothing,
    ];
    const prompt = host.quiz ? nothing : html`<p>${text.waiting(this.state.hasSamples)}</p>`;
    const waiting = isBlank ? prompt : PENDING;
    return {
      layout: 'checking',
      intro: waysToCheck(host),
      answer: unread ? bigAnswer('?', text.unreadable, 'pending') : (verdict?.headline ?? waiting),
      note: html`<div class="verdict" role="group"
        aria-label=${text.faultList} data-successor=".answer">${note}</div>`,
    };
  }

  private takeSample(isRight: boolean): void {
    this.sampling.start([this.version, this.state.question, isRight], async (run) =>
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
