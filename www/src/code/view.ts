// What both `code` views do: edit a program, judge it, and show one of its cases.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { sentences } from '../check/findings';
import type { Note } from '../sandbox/protocol';
import { button, toolbar } from '../shell/controls';
import type {
  CodeMarks,
  CodeState,
  Inspected,
  PlannedCase,
  Size,
  TestCase,
  Watched,
} from '../shell/core';
import { bigAnswer, jobProgress, PENDING } from '../shell/displays';
import { drawn } from '../shell/figure';
import { sizeName } from '../shell/formats';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import {
  type BoardPart,
  type Content,
  type Exercise,
  type Host,
  type Outcome,
  type Parts,
  View,
} from '../shell/view';
import { CasePanel } from './case';
import { Choices } from './choices';
import { dropped, type NamedFile } from './files';
import { growthChart, type Yardstick } from './growth';
import { type Mark, Marking, MOST_FILES } from './marking';
import { marksTable } from './marks-table';
import { sourceOf, waysToCheck } from './programs';
import { Source } from './source';
import { strip } from './strip';
import { Testing } from './testing';
import type { Trial } from './trial';
import { cannotRun, headline, lineMarks, noteList, progress, remarks } from './verdict';

export abstract class CodeView<State extends { code: CodeState }, Found> extends View<State> {
  private readonly testing: Testing;
  private readonly choices = new Choices(this.host, () =>
    this.current ? this.run() : this.host.requestUpdate(),
  );
  private readonly casePanel = new CasePanel(this.host, (input) => this.runOwn(input));
  private readonly source: Source;
  private readonly marking = new Marking(this.host);
  private layout: HTMLElement | undefined;
  private linkedCase = '';
  private wasOver = this.host.quiz?.attempt.isOver;

  override readonly exercise: Exercise = {
    input: () => nothing,
    feedback: ({ attempt: { isOver, score } }) =>
      isOver
        ? this.host.text.ask.right
        : [
            this.answer(),
            score === undefined
              ? nothing
              : html` <span class="score">${this.host.text.ask.score(score)}</span>`,
          ],
    task: () => '',
    key: () => this.host.text.ask.keys.program,
    mark: (quiz) => this.followAttempt(quiz),
    others: () => [],
  };

  constructor(host: Host, state: State, yardstick: Yardstick) {
    super(host, state);
    this.testing = new Testing(host, yardstick);
    const view = this;
    this.source = new Source(host, {
      get state() {
        return view.state.code;
      },
      examples: () => this.examples(),
      replaced: () => this.testing.forget(),
      mark: (files) => this.mark(files),
    });
  }

  /** The programs in examples/programs, by their names in the menu, with the plainest first. */
  protected abstract examples(): [label: string, file: string][];
  protected abstract get linkedSize(): Size;
  protected abstract paramsFor(each: TestCase): Changes;
  /** What is wrong with a case's output, in words and as marks on the board. */
  protected abstract findings(inspected: Inspected): Content;
  /** The named mistakes that fit every case. */
  protected abstract causes(inspected: Inspected): Content;
  protected abstract marks(inspected: Inspected | undefined): Found;

  update(): void {
    const { current, testing } = this;
    this.source.update();
    const linked = JSON.stringify(this.state.code.case);
    const planned = current?.summary && current.planned(this.state.code.case);
    if (linked !== this.linkedCase && planned && planned.input !== testing.shown?.input)
      this.show(planned.input);
    this.linkedCase = linked;
  }

  override key(event: KeyboardEvent): boolean {
    const isRun = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (isRun) this.run();
    return isRun || (this.testing.watch?.player.key(event) ?? false);
  }

  override pause(): void {
    this.testing.watch?.player.pause();
  }

  override sharedParams(): Changes {
    return this.host.quiz ? {} : { program: this.source.param };
  }

  outcome(): Outcome {
    const { status } = this.marking.job;
    if (status === 'working' || (status === 'stopped' && !this.testing.trial)) return { status };
    return this.source.editor ? this.testing.outcome(this.source.text) : { status: 'working' };
  }

  parts(): Parts {
    const { host, current, testing } = this;
    const { trial, shown, watch, isBusy } = testing;
    const text = host.text.code;
    const notes: Note[] = [shown?.ran.note ?? [], trial?.notes ?? []].flat();
    const action = isBusy
      ? button(host.text.shell.stop, () => testing.stop())
      : button(text.run, () => this.run(), {
          icon: 'play',
          primary: true,
          part: 'run',
          disabled: Boolean(host.error),
        });
    const editor = this.source.render(
      action,
      current ? lineMarks(host, notes) : [],
      current && watch?.line,
    );
    const form = this.state.code.forms.find(
      ({ template }) => template.text === trial?.standing?.form?.text,
    );
    const cases = trial?.standing?.cases ?? [];
    return {
      layout: 'editor',
      question: text.questions[form?.exercise ?? this.state.code.exercise],
      intro: waysToCheck(host),
      answer: this.answer(),
      note: [
        this.failure(),
        isBusy && trial && cases.length === 0 ? progress(host, trial) : nothing,
        cases.length > 0
          ? strip(host, cases, shown?.input, (chosen) => this.choose(chosen))
          : nothing,
      ],
      board: this.board(shown?.inspected, watch?.board),
      linkedBoard: this.board(undefined, undefined),
      underBoard: watch?.controls() ?? this.watchButton(),
      areas: html`<div class="writing" ${ref(this.takeDrops)}>${editor}</div>
        <div class="case ${trial && !current ? 'outdated' : ''}">
          <div class="diagnosis">${this.diagnosis(notes)}</div>
          <div class="workings-of-case">${watch?.panels()}${this.casePanel.render(shown, !isBusy)}</div>
        </div>`,
      controls: nothing,
      actions: this.choices.render(this.state.code, form),
      keys: [text.keys, watch?.player.keyList() ?? nothing],
      below: [
        watch?.treePanel() ?? nothing,
        marksTable(host, this.state.code, this.marking, (mark) => this.openMarked(mark)),
      ],
    };
  }

  /** The last trial, if it is of the text in the editor. */
  private get current(): Trial | undefined {
    const { trial } = this.testing;
    return trial?.source === this.source.text ? trial : undefined;
  }

  /** The whole view takes a drop, since a near miss would leave the page. */
  private readonly takeDrops = (writing: Element | undefined): void =>
    queueMicrotask(() => {
      this.layout = writing?.closest<HTMLElement>('.layout') ?? undefined;
      for (const type of ['dragover', 'drop'] as const)
        this.layout?.addEventListener(type, this.onDrag);
    });

  private readonly onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop')
      void dropped(event.dataTransfer, MOST_FILES).then((files) => this.source.open(files));
  };

  private mark(files: NamedFile[]): void {
    const { code } = this.state;
    this.testing.forget();
    this.marking.start(files, this.choices.for(code), code);
  }

  /** It is run too, unless that would take time from the programs still to be marked. */
  private openMarked({ source = '', language }: Mark): void {
    this.source.take({ text: source }, language);
    this.layout?.scrollIntoView();
    if (this.marking.job.status !== 'working') this.run();
  }

  private answer(): Content {
    const { host, current, testing } = this;
    const text = host.text.code;
    if (current && (testing.isAtOurLimit || (current.unavailable && !current.summary)))
      return bigAnswer(text.notRun, nothing, 'pending');
    if (current?.summary) return headline(host, current);
    if (testing.judging.status === 'working') return PENDING;
    return html`<p>${current?.isStopped ? text.stopped : testing.trial?.summary ? text.changed : text.pressRun}</p>`;
  }

  private failure(): Content {
    const { host, testing } = this;
    const { unavailable } = testing.trial ?? {};
    const text = host.text.code;
    if (unavailable)
      return cannotRun(host, text.unavailable[unavailable.kind](unavailable.message));
    if (testing.isAtOurLimit) return cannotRun(host, text.runElsewhere);
    return [testing.judging, testing.showing].map((job) =>
      job.status === 'failed' ? jobProgress(host, job) : nothing,
    );
  }

  /** What the trace shows comes first. What the output shows is for when it shows nothing. */
  private diagnosis(notes: Note[]): Content {
    const { host, testing } = this;
    const { trial, shown, watch, isBusy } = testing;
    const failed =
      shown?.inspected?.grade !== 'right' && !shown?.ran.note ? shown?.inspected : undefined;
    const listed = (some: Note[]): Content =>
      noteList(host, some, (line) => this.source.editor?.goTo(line));
    const growth = testing.measuring.value;
    const labels = new Map(this.examples().map(([label, file]) => [file, label]));
    return [
      trial ? remarks(host, trial) : nothing,
      listed(notes.filter((note) => note.kind !== 'stdName')),
      watch?.explanation() ?? nothing,
      failed && watch?.isExplained ? this.causes(failed) : nothing,
      failed && !isBusy && !watch?.isExplained
        ? [
            sentences(!trial?.verdict?.remark && watch?.shrug),
            html`<h3>${host.text.code.inOutput}</h3>`,
            this.findings(failed),
          ]
        : nothing,
      listed(notes.filter((note) => note.kind === 'stdName')),
      growth ? growthChart(host, growth, labels) : nothing,
    ];
  }

  private board(inspected: Inspected | undefined, watched: Watched | undefined): BoardPart {
    const size = inspected
      ? { rows: inspected.case.side, cols: inspected.case.side }
      : this.linkedSize;
    const marks: CodeMarks<Found> = {
      case: inspected?.case,
      found: this.marks(inspected),
      watched,
    };
    return {
      ...drawn(this.host.board(marks)),
      label: this.host.text.code.board(sizeName(size)),
      aspect: size.cols / size.rows,
      exportText: this.host.quiz && (() => this.source.text),
    };
  }

  private watchButton(): Content {
    const { testing } = this;
    const text = this.host.text.follow;
    if (!testing.shown?.inspected || !this.current) return nothing;
    return testing.isBusy
      ? html`<p class="caption">${text.following}</p>`
      : toolbar(button(text.watch, () => testing.startWatching()));
  }

  private begin(): Trial {
    this.source.matchLanguage();
    return this.testing.begin(this.source.text, this.state.code);
  }

  private run(): void {
    const trial = this.begin();
    const { n, m, hole } = this.host.link;
    const { code } = this.state;
    this.casePanel.typed = undefined;
    this.testing.judge(trial, this.choices.for(code), n || m || hole ? code.case : undefined);
  }

  private choose({ case: chosen, input }: PlannedCase): void {
    this.linkedCase = JSON.stringify(chosen);
    this.show(input);
    if (!this.host.quiz) this.host.set(this.paramsFor(chosen), { kind: 'stepping' });
  }

  private show(input: string): void {
    this.casePanel.typed = undefined;
    this.testing.show(input, false);
  }

  private runOwn(input: string): void {
    if (!this.current || this.current.unavailable) this.begin();
    this.casePanel.typed = input.trimEnd();
    this.testing.show(input, true);
  }

  /** A student who gives up gets our own program, and one who starts again the start. Theirs stays in the menu. */
  private followAttempt({ attempt: { isOver }, wasShown }: Quiz): void {
    const { source, wasOver } = this;
    const [[, file] = ['', '']] = this.examples();
    this.wasOver = isOver;
    if (wasOver && !isOver) source.take({ text: source.start });
    if (!wasOver && wasShown)
      source.take({ text: sourceOf(this.host, `programs/${file}`, this.state.code.language) });
  }
}
