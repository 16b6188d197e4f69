// Queens, `view=steps`: watch a search, forwards and backwards.

import { html, nothing } from 'lit';
import { codePanel } from '../../player/code';
import { firstPanels, isShown, panelParts, sentence, tallies } from '../../player/panels';
import { Player } from '../../player/player';
import { treeDownloads } from '../../player/whole-tree';
import { button, choice } from '../../shell/controls';
import type { Place, StepMarks } from '../../shell/core';
import { core, type Method, type Panel, type QueensSteps, type Search } from '../../shell/core';
import { CALM_MS, jobProgress, notice } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { grouped, sizeName } from '../../shell/formats';
import type { Changes, Params } from '../../shell/params';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { AmountFinder, givenQueens } from '../amount';
import { amountField, amountOptions, sizeField, variationOptions } from '../controls';

import { describeBoard } from '../wording';
import { boardLegend, markedArrays } from './arrays';
import { codeAt, stackAt } from './code';
import { comparison } from './comparison';
import { Cursor } from './cursor';
import { SearchExercise } from './exercise';
import { stepSource } from './frames';
import { happening, narrate } from './narration';
import { TraceTotals } from './totals';
import { STAR } from './tree';
import { TreePanel } from './tree-panel';

/** Up to this side, whole traces take seconds, and are walked without being asked for. */
const LONGEST_WALKED_SIDE = 10;
/** Small enough to watch to the end. */
const FIRST_QUESTION = { n: 4, m: 3 };
const LENT = 'question before N-queens';
const GROUPS: Panel[][] = [
  ['code', 'stack'],
  ['tree', 'totals'],
];

export class QueensStepsView extends View<QueensSteps> {
  private readonly amount = new AmountFinder(this.host, () => this.followLink());
  private readonly totals = new TraceTotals(this.host);
  private readonly cursor = new Cursor(this.host, this.totals);
  private readonly player = new Player(this.host, this.cursor, () => [
    {
      label: this.host.text.queensSteps.nextSolution,
      keys: ['N'],
      icon: { path: STAR },
      act: () => this.cursor.nextSolution(),
    },
  ]);
  override readonly exercise = new SearchExercise(this.host, this.cursor);
  private readonly tree = new TreePanel(this.host, (target) => {
    this.pause();
    this.cursor.go(target);
  });

  static firstLook(link: Params): Changes {
    const isChosen = link.n || link.m || link.with || link.attacks;
    return { ...firstPanels(link), ...(isChosen ? {} : FIRST_QUESTION) };
  }

  update(): void {
    this.amount.update(this.state.problem, this.state.amount);
    this.followLink();
    if (!this.found) this.pause();
  }

  override key(event: KeyboardEvent): boolean {
    return this.found?.place !== undefined && this.player.key(event);
  }

  override pause(): void {
    this.player.pause();
  }

  outcome(): Outcome {
    const { linked, shown, last, travelling } = this.cursor;
    if (!this.isTraceable) return { status: 'error' };
    if (this.amount.queens === undefined) return outcomeOf(this.amount.job);
    if (last !== undefined && linked > last) {
      return this.host.refusal('step', { kind: 'pastTheEnd', last: `${last}` });
    }
    if (this.player.isPlaying || this.tree.drawing.status === 'working')
      return { status: 'working' };
    return travelling.status === 'idle' && shown === linked
      ? { status: 'done' }
      : outcomeOf(travelling);
  }

  parts(): Parts {
    const { host, player, found } = this;
    const queens = found?.queens ?? givenQueens(this.state.amount);
    const { problem, amount, workings } = this.state;
    const size = sizeName(problem.size);
    const { place } = this.cursor;
    const revealed = found?.place;
    return {
      question: host.quiz
        ? host.text.ask.beTheSearch(
            size,
            givenQueens(amount),
            host.text.queensSteps.methods[this.state.method],
          )
        : host.text.queens.question(problem, size, givenQueens(amount)),
      answer: this.answer(),
      note: this.note(),
      board: this.board(place),
      steps: place && stepSource(host.lang, this.cursor, place, (it) => this.board(it)),
      underBoard: revealed ? player.render() : nothing,
      controls: [
        host.isCompact ? nothing : [sizeField(host, problem), amountField(host, amount, queens)],
        this.methodChoice(),
      ],
      options: [amountOptions(host, amount, queens), variationOptions(host)],
      keys: found && player.keyList(),
      sharing: treeDownloads(host, revealed && this.tree.drawing.value),
      ...panelParts(
        host,
        workings,
        GROUPS,
        {
          code: () => place && codePanel(host, workings.listing, codeAt(host.lang, place)),
          stack: () => place && stackAt(host.lang, place),
          tree: () => revealed && this.tree.render(revealed),
          lines: () => revealed && !host.quiz && this.lines(revealed),
          totals: () => revealed && this.totalsSoFar(revealed),
        },
        [
          found ? player.stepField() : nothing,
          html`<p class="quiet">${host.text.queensSteps.methodLines[this.state.method]}</p>`,
        ],
      ),
    };
  }

  /** The step on show is the question. The steps to come are its answer. */
  private get found() {
    return this.host.unlessHidden({ place: this.cursor.place, queens: this.amount.queens });
  }

  private get isTraceable(): boolean {
    return this.methods.includes(this.state.method);
  }

  /** Those that can answer the question. */
  private get methods(): Method[] {
    return core.traceMethods(this.state.problem, this.amount.queens ?? 0);
  }

  private followLink(): void {
    const { host, totals, cursor } = this;
    const { queens } = this.amount;
    const { problem, method, step, workings } = this.state;
    const methods = isShown(host, workings, 'totals') ? this.methods : [method];
    const searches: Search[] =
      queens === undefined || !this.isTraceable
        ? []
        : methods.map((method) => ({ problem, queens, method }));
    const search = searches.find((search) => search.method === method);
    const before = cursor.place;
    totals.first = method;
    totals.plan(searches);
    cursor.follow(search, BigInt(step));
    this.tree.update(isShown(host, workings, 'tree') ? search : undefined);
    if (cursor.place !== before) this.player.pause();
    if (Math.max(problem.size.rows, problem.size.cols) <= LONGEST_WALKED_SIDE) totals.start();
  }

  private answer(): Content {
    const { lang } = this.host;
    const { place, linked, shown, isMoving } = this.cursor;
    const text = this.host.text.queensSteps;
    if (!this.isTraceable) return nothing;
    if (!place) return sentence(text.findingFewest);
    if (isMoving && linked !== shown) return sentence(text.seeking(linked));
    // A long move's progress takes the sentence's place.
    const { status, elapsedMs } = this.cursor.travelling;
    if (status === 'stopped' || (isMoving && elapsedMs > CALM_MS)) return sentence('');
    return sentence(
      narrate(lang, place),
      happening(place).kind === 'solution' ? 'good' : undefined,
    );
  }

  private note(): Content {
    const { host, cursor } = this;
    const text = host.text.queensSteps;
    if (this.isTraceable) {
      return jobProgress(host, cursor.place ? cursor.travelling : this.amount.job, text.searching);
    }
    return notice(
      text.needsPruned,
      undefined,
      button(text.usePruned, () => host.set({ method: 'pruned' })),
      button(text.forbidAttacks, () => host.set({ attacks: undefined })),
    );
  }

  private board(place: Place | undefined): BoardPart {
    const { problem } = this.state;
    const { quiz } = this.host;
    const queens = place?.snapshot.queens ?? problem.fixed;
    return {
      ...drawn(this.host.board<StepMarks>({ place: place && [place.search, place.bookmark] })),
      label: describeBoard(this.host.lang, problem.size, queens),
      aspect: problem.size.cols / problem.size.rows,
      handlers:
        quiz?.attempt.isOver === false
          ? { tap: ({ square }) => this.exercise.guess(quiz, { kind: 'place', square }) }
          : undefined,
    };
  }

  private methodChoice(): Content {
    const { host } = this;
    const { method: label, methods } = host.text.queensSteps;
    const { classic: _, ...others } = methods;
    const offered = host.isCompact && !this.methods.includes('classic') ? others : methods;
    return choice(host, 'method', label, offered, (method) => this.chooseMethod(method));
  }

  /** N-queens borrows the question, and gives it back unless the reader has changed it meanwhile. */
  private chooseMethod(method: string): void {
    const { host } = this;
    const lent = host.work.get<{ side: string; question: Changes }>(LENT);
    if (method === this.state.method) return;
    if (method === 'classic') {
      const side = `${this.state.problem.size.rows}`;
      host.work.set(LENT, { side, question: { n: host.link.n, m: host.link.m } });
      host.set({ method, n: side, m: 'n' });
    } else {
      const isUnchanged = lent?.side === host.value('n') && host.value('m') === 'n';
      host.work.set(LENT, undefined);
      host.set({ method, ...(isUnchanged && lent?.question) });
    }
  }

  private lines({ search, snapshot: { arrays } }: Place): Content {
    const { lang } = this.host;
    return html`<div class="lines">${arrays ? markedArrays(lang, arrays, search.method === 'classic') : nothing}${boardLegend(lang, !arrays)}</div>`;
  }

  private totalsSoFar({ search, snapshot: { counters } }: Place): Content {
    const text = this.host.text.queensSteps;
    const names = ['nodes', 'cuts', 'solutions'] as const;
    return [
      tallies(names.map((name) => [text[name], grouped(counters[name])])),
      comparison(this.host, this.totals, search),
    ];
  }
}
