// What both `code` views do: edit a program, judge it, and show one of its cases.
import { html, nothing } from 'lit';
import type { Note } from '../sandbox/protocol';
import { button } from '../shell/controls';
import type {
  CodeMarks,
  CodeState,
  Inspected,
  PlannedCase,
  ProgramSummary,
  Size,
  TestCase,
} from '../shell/core';
import { bigAnswer, jobProgress, PENDING } from '../shell/displays';
import { drawn } from '../shell/figure';
import { sizeName } from '../shell/formats';
import type { Run } from '../shell/job';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import {
  type Content,
  type Exercise,
  type Host,
  type Outcome,
  type Parts,
  View,
} from '../shell/view';
import { CasePanel } from './case';
import { Choices } from './choices';
import { type Growth, growthChart, measureGrowth } from './growth';
import { sourceOf, waysToCheck } from './programs';
import { Source } from './source';
import { strip } from './strip';
import { type Shown, Trial } from './trial';
import { cannotRun, headline, isOurLimit, lineMarks, noteList, progress, remarks } from './verdict';

const NOT_BUILT: ProgramSummary = {
  verdict: 'compile-error',
  causes: [],
  link: '',
  passed: 0,
  cases: 0,
  upto: 0,
  input: '',
};

export abstract class CodeView<State extends { code: CodeState }, Found> extends View<State> {
  private readonly judging = this.host.job<void>();
  private readonly showing = this.host.job<void>();
  private readonly measuring = this.host.job<Growth>();
  private readonly choices = new Choices(this.host, () =>
    this.current ? this.run() : this.host.requestUpdate(),
  );
  private readonly casePanel = new CasePanel(this.host, (input) => this.runOwn(input));
  private readonly source: Source;
  private trial: Trial | undefined;
  private shown: Shown | undefined;
  /** Counts what has been asked for, so that asking the same again is a new job. */
  private asked = 0;
  private linkedCase = '';
  private hasShownAnswer = this.host.quiz?.wasShown;

  override readonly exercise: Exercise = {
    input: () => nothing,
    feedback: ({ attempt }) => (attempt.isOver ? this.host.text.ask.right : this.answer()),
    mark: (quiz) => this.showAnswer(quiz),
    others: () => [],
  };

  constructor(host: Host, state: State) {
    super(host, state);
    const view = this;
    this.source = new Source(host, {
      get state() {
        return view.state.code;
      },
      examples: () => this.examples(),
      replaced: () => this.forget(),
    });
  }

  /** The programs in examples/programs, by their names in the menu, with the plainest first. */
  protected abstract examples(): [label: string, file: string][];
  protected abstract get linkedSize(): Size;
  protected abstract paramsFor(each: TestCase): Changes;
  /** What is wrong with a case's output, in words and as marks on the board. */
  protected abstract findings(inspected: Inspected): Content;
  protected abstract marks(inspected: Inspected | undefined): Found;
  /** Whether the chart of calls has a point for this case, which is the first with its side. */
  protected abstract isCharted(each: TestCase, isFirst: boolean): boolean;
  /** The calls that each of our methods makes on a case, by its file in examples/programs. */
  protected abstract ourCalls(run: Run, each: TestCase): Promise<[file: string, calls: number][]>;

  update(): void {
    this.source.update();
    const linked = JSON.stringify(this.state.code.case);
    const planned = this.current?.summary && this.current.planned(this.state.code.case);
    if (linked !== this.linkedCase && planned && planned.input !== this.shown?.input)
      this.show(planned.input);
    this.linkedCase = linked;
  }

  override key(event: KeyboardEvent): boolean {
    const isRun = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (isRun) this.run();
    return isRun;
  }

  override sharedParams(): Changes {
    return this.host.quiz ? {} : { program: this.source.param };
  }

  outcome(): Outcome {
    const jobs = [this.judging.status, this.showing.status];
    if (!this.source.editor || jobs.includes('working')) return { status: 'working' };
    if (jobs.includes('failed') || this.ourLimit) return { status: 'error' };
    const { current } = this;
    return current?.isStopped
      ? { status: 'stopped' }
      : { status: 'done', verdict: current?.summary?.verdict };
  }

  parts(): Parts {
    const { host, current, shown, source, isBusy } = this;
    const { code } = this.state;
    const text = host.text.code;
    const notes: Note[] = [shown?.ran.note ?? [], this.trial?.notes ?? []].flat();
    const action = isBusy
      ? button(host.text.shell.stop, () => this.stop())
      : button(text.run, () => this.run(), { icon: 'play', primary: true, part: 'run' });
    const cases = this.trial?.standing?.cases ?? [];
    const size = shown?.inspected
      ? { rows: shown.inspected.case.side, cols: shown.inspected.case.side }
      : this.linkedSize;
    const marks: CodeMarks<Found> = {
      case: shown?.inspected?.case,
      found: this.marks(shown?.inspected),
    };
    const details = [
      this.trial ? remarks(host, this.trial) : nothing,
      noteList(host, notes, (line) => source.editor?.goTo(line)),
      shown?.inspected && !shown.ran.note && shown.inspected.grade !== 'right'
        ? [html`<h3>${text.inOutput}</h3>`, this.findings(shown.inspected)]
        : nothing,
      this.chart(),
      this.casePanel.render(shown, !isBusy),
    ];
    return {
      layout: 'editor',
      question: text.questions[code.exercise],
      intro: waysToCheck(host),
      answer: this.answer(),
      note: [
        this.failure(),
        isBusy && this.trial && cases.length === 0 ? progress(host, this.trial) : nothing,
        cases.length > 0
          ? strip(host, cases, shown?.input, (chosen) => this.choose(chosen))
          : nothing,
      ],
      board: {
        ...drawn(host.board(marks)),
        label: text.board(sizeName(size)),
        aspect: size.cols / size.rows,
      },
      areas: html`<div class="writing" @dragover=${this.onDrag} @drop=${this.onDrag}>${source.render(action, current ? lineMarks(host, notes) : [])}</div>
        <div class="case ${this.trial && !current ? 'outdated' : ''}">${details}</div>`,
      controls: this.choices.render(code, this.trial?.standing?.form),
      keys: text.keys,
    };
  }

  /** The last trial, if it is of the text in the editor. */
  private get current(): Trial | undefined {
    return this.trial?.source === this.source.text ? this.trial : undefined;
  }

  private get isBusy(): boolean {
    return (
      this.judging.status === 'working' ||
      (this.showing.status === 'working' && this.casePanel.typed !== undefined)
    );
  }

  /** Whether the program failed only for something that the page cannot do. */
  private get ourLimit(): boolean {
    const { current } = this;
    return Boolean(current && [current.failureNote, ...current.notes].some(isOurLimit));
  }

  private readonly onDrag = (event: DragEvent): void => {
    const { types, files } = event.dataTransfer as DataTransfer;
    if (types.includes('Files')) event.preventDefault();
    if (files[0]) this.source.open(files[0]);
  };

  private answer(): Content {
    const { host, trial, current } = this;
    const text = host.text.code;
    if (this.judging.status === 'working') return PENDING;
    if (this.outcome().status === 'error') return bigAnswer(text.notRun, nothing, 'pending');
    if (current?.summary) return headline(host, current);
    return html`<p>${current?.isStopped ? text.stopped : trial?.summary ? text.changed : text.pressRun}</p>`;
  }

  private failure(): Content {
    const { host, trial } = this;
    const text = host.text.code;
    if (trial?.unavailable)
      return cannotRun(host, text.unavailable[trial.unavailable.kind](trial.unavailable.message));
    if (this.ourLimit) return cannotRun(host, text.runElsewhere);
    return [this.judging, this.showing].map((job) =>
      job.status === 'failed' ? jobProgress(host, job) : nothing,
    );
  }

  private chart(): Content {
    const growth = this.measuring.value;
    const labels = new Map(this.examples().map(([label, file]) => [file, label]));
    return growth
      ? growthChart(
          this.host,
          growth,
          growth.methods.map((file) => labels.get(file) ?? file),
        )
      : nothing;
  }

  private cancel(): void {
    this.trial?.abandon();
    for (const job of [this.judging, this.showing, this.measuring]) job.cancel();
  }

  private stop(): void {
    if (this.trial) this.trial.isStopped = true;
    this.cancel();
    this.host.requestUpdate();
  }

  private forget(): void {
    this.cancel();
    this.trial = this.shown = undefined;
  }

  private begin(): Trial {
    this.source.matchLanguage();
    this.forget();
    this.trial = new Trial(this.source.text, this.state.code.language, () =>
      this.host.requestUpdate(),
    );
    return this.trial;
  }

  private run(): void {
    const trial = this.begin();
    this.casePanel.typed = undefined;
    this.judging.start(++this.asked, async (run) => {
      if (await trial.build())
        this.shown = await trial.judge(
          run,
          this.choices.for(this.state.code),
          this.state.code.case,
        );
      else trial.summary = { ...NOT_BUILT, link: `puzzle=${this.host.value('puzzle')}&view=code` };
      // Once the job is done, so that whoever hears of the verdict finds it on the element.
      setTimeout(() => trial === this.trial && this.conclude(trial));
    });
  }

  private conclude(trial: Trial): void {
    const { host } = this;
    const { summary, standing, source } = trial;
    if (!summary || this.ourLimit) return;
    const isRight = summary.verdict === 'right';
    const score = isRight ? 1 : summary.passed / (summary.cases || 1);
    host.quiz?.record({
      answer: source,
      verdict: isRight ? 'right' : 'wrong',
      score,
      isOver: isRight,
    });
    host.emit('verdict', summary);
    if (!isRight || !standing) return;
    const cases = standing.cases.filter(
      (each, index, all) =>
        each.grade === 'right' &&
        this.isCharted(each.case, all[index - 1]?.case.side !== each.case.side),
    );
    if (cases.length > 1)
      this.measuring.start(this.asked, (run) => measureGrowth(run, trial, cases, this.ourCalls));
  }

  private choose({ case: chosen, input }: PlannedCase): void {
    this.show(input);
    if (!this.host.quiz) this.host.set(this.paramsFor(chosen), { kind: 'stepping' });
  }

  private show(input: string, isOwn = false): void {
    const { trial } = this;
    if (!trial) return;
    if (!isOwn) this.casePanel.typed = undefined;
    this.showing.start(++this.asked, async (run) => {
      if (await trial.build()) this.shown = await trial.show(run, input, isOwn);
    });
  }

  private runOwn(input: string): void {
    if (!this.current || this.current.unavailable) this.begin();
    if (this.trial) this.trial.isStopped = false;
    this.casePanel.typed = input.trimEnd();
    this.show(input, true);
  }

  /** A student who gives up gets our own program, and keeps theirs in the menu. */
  private showAnswer(quiz: Quiz): void {
    const [[, file] = ['', '']] = this.examples();
    if (quiz.wasShown && !this.hasShownAnswer)
      this.source.take({ text: sourceOf(this.host, `programs/${file}`, this.state.code.language) });
    this.hasShownAnswer = quiz.wasShown;
  }
}
