// The work behind the Code view: judging a program, showing and following a case, and counting calls.
import type { CodeState, JudgingChoices, ProgramSummary, TestCase } from '../shell/core';
import type { Run } from '../shell/job';
import type { Host, Outcome } from '../shell/view';
import { follow } from './following';
import { type Growth, measureGrowth, type Yardstick } from './growth';
import { isOurLimit, type Shown, Trial } from './trial';
import { Watch } from './watch';

const NOT_BUILT = {
  verdict: 'compile-error' as const,
  causes: [],
  passed: 0,
  cases: 0,
  upto: 0,
  input: '',
};

/** Whether a right program runs it in few enough steps to be followed unasked. */
const isSmall = ({ side, queens }: TestCase): boolean =>
  side <= (queens === undefined ? 8 : queens === side ? 5 : 4);

export class Testing {
  readonly judging;
  readonly showing;
  readonly measuring;
  trial: Trial | undefined;
  shown: Shown | undefined;
  /** Of the case on show. */
  watch: Watch | undefined;
  /** Whether the reader is waiting for a run that they asked for, which may be long. */
  private isAsked = false;
  /** Counts the jobs, so that asking the same again is a new one. */
  private jobs = 0;

  constructor(
    private readonly host: Host,
    private readonly yardstick: Yardstick,
  ) {
    this.judging = host.job<void>();
    this.showing = host.job<void>();
    this.measuring = host.job<Growth | undefined>();
  }

  get isBusy(): boolean {
    return this.judging.status === 'working' || (this.showing.status === 'working' && this.isAsked);
  }

  /** Whether the program failed only for something that the page cannot do. */
  get isAtOurLimit(): boolean {
    return this.trial?.limitMet !== undefined;
  }

  /** A verdict holds only for the `source` that it was given on. */
  outcome(source: string): Outcome {
    const jobs = [this.judging.status, this.showing.status];
    if (jobs.includes('working')) return { status: 'working' };
    if (this.trial?.source !== source) return { status: 'done' };
    if (jobs.includes('failed') || this.isAtOurLimit) return { status: 'error' };
    const { isStopped, summary } = this.trial;
    return isStopped && !summary
      ? { status: 'stopped' }
      : { status: 'done', verdict: summary?.verdict };
  }

  stop(): void {
    if (this.trial) this.trial.isStopped = true;
    this.trial?.abandon();
    for (const job of [this.judging, this.showing, this.measuring]) job.cancel();
    this.host.requestUpdate();
  }

  forget(): void {
    this.stop();
    this.trial = undefined;
    this.display(undefined);
  }

  begin(source: string, { language }: CodeState): Trial {
    this.forget();
    this.trial = new Trial(source, language, () => this.host.requestUpdate());
    return this.trial;
  }

  /** If nothing fails, it shows the case that is `wanted`. */
  judge(trial: Trial, choices: JudgingChoices, wanted: TestCase | undefined): void {
    this.judging.start(++this.jobs, async (run) => {
      let located = {};
      if (await trial.build()) {
        const shown = await trial.judge(run, choices, wanted);
        this.display(shown);
        const { fault, lines } = (await this.follow(run, trial, shown, false)) ?? {};
        if (fault) located = { fault, lines };
      } else trial.summary = { ...NOT_BUILT, link: `puzzle=${this.host.puzzle}&view=code` };
      // Once the job is done, so that whoever hears of the verdict finds it on the element.
      setTimeout(
        () =>
          trial === this.trial &&
          trial.summary &&
          this.conclude(trial, { ...trial.summary, ...located }),
      );
    });
  }

  /** Shows the run on a case's input, or on one that `isOwn`. */
  show(input: string, isOwn: boolean): void {
    const { trial } = this;
    if (!trial) return;
    this.isAsked = isOwn;
    this.showing.start(++this.jobs, async (run) => {
      if (!(await trial.build())) return;
      const shown = await trial.show(run, input, isOwn);
      this.display(shown);
      await this.follow(run, trial, shown, false);
    });
  }

  /** Follows the case on show, however large. */
  startWatching(): void {
    const { trial, shown } = this;
    this.isAsked = true;
    if (trial && shown)
      this.showing.start(
        ++this.jobs,
        async (run) => void (await this.follow(run, trial, shown, true)),
      );
  }

  private display(shown: Shown | undefined): void {
    this.watch?.close();
    [this.shown, this.watch] = [shown, undefined];
    this.host.requestUpdate();
  }

  private async follow(run: Run, trial: Trial, shown: Shown, isAsked: boolean) {
    const { inspected, ran } = shown;
    const isWorthIt =
      inspected && (isAsked || isSmall(inspected.case) || shown.input === trial.failure?.input);
    if (!isWorthIt || isOurLimit(ran.note) || ran.note?.kind === 'missing') return undefined;
    const traced = await follow(run, trial, shown);
    if (traced && shown === this.shown) {
      this.watch?.close();
      this.watch = new Watch(this.host, trial.source.split('\n'), traced);
    }
    return traced?.followed.explanation;
  }

  private conclude(trial: Trial, summary: ProgramSummary): void {
    if (this.isAtOurLimit) return;
    const isRight = summary.verdict === 'right';
    const score = isRight ? 1 : summary.passed / (summary.cases || 1);
    this.host.quiz?.record({
      answer: trial.source,
      verdict: isRight ? 'right' : 'wrong',
      score,
      isOver: isRight,
    });
    this.host.emit('verdict', summary);
    if (isRight)
      this.measuring.start(++this.jobs, (run) => measureGrowth(run, trial, this.yardstick));
  }
}
