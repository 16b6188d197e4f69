// Queens, `view=steps`: watch a search, forwards and backwards.

import { nothing } from 'lit';
import { sentence, tallies, workings } from '../../player/panels';
import { Player } from '../../player/player';
import { button, choice } from '../../shell/controls';
import { core, type QueensSteps, type Search, type Target } from '../../shell/core';
import { jobProgress, notice } from '../../shell/displays';
import { grouped, sizeName } from '../../shell/formats';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { AmountFinder, givenQueens } from '../amount';
import { amountField, fewestOption, sizeField, variationOptions } from '../controls';

import { describeBoard } from '../wording';
import { boardLegend, markedArrays } from './arrays';
import { codeAndStack } from './code';
import { comparison, METHODS } from './comparison';
import { Cursor, type Place, placeAt } from './cursor';
import { happening, narrate } from './narration';
import { TraceTotals } from './totals';
import { STAR, searchTree } from './tree';

/** Up to this side, whole traces take seconds, and are walked without being asked for. */
const LONGEST_WALKED_SIDE = 10;

export class QueensStepsView extends View<QueensSteps> {
  private readonly amount = new AmountFinder(this.host, () => this.followLink());
  private readonly totals = new TraceTotals(this.host);
  private readonly cursor = new Cursor(this.host, this.totals);
  private readonly player = new Player(this.host, this.cursor, () => [
    {
      label: this.host.text.queensSteps.nextSolution,
      keys: ['N'],
      icon: { path: STAR },
      act: () => this.cursor.go('solution'),
    },
  ]);

  update(): void {
    this.amount.update(this.state.problem, this.state.amount);
    this.followLink();
  }

  override key(event: KeyboardEvent): boolean {
    return this.cursor.place !== undefined && this.player.key(event);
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
    if (this.player.isPlaying) return { status: 'working' };
    return travelling.status === 'idle' && shown === linked
      ? { status: 'done' }
      : outcomeOf(travelling);
  }

  parts(): Parts {
    const { host, player } = this;
    const { queens } = this.amount;
    const { problem, amount } = this.state;
    const text = host.text.queensSteps;
    const here = this.cursor.place;
    const place = here && !host.isRevealed ? placeAt(here.search) : here;
    return {
      question: host.text.queens.question(problem, sizeName(problem.size), givenQueens(amount)),
      answer: this.answer(),
      note: this.note(),
      board: this.board(place),
      underBoard: place && host.isRevealed ? this.underBoard(place) : nothing,
      controls: [
        host.isCompact
          ? nothing
          : [sizeField(host, problem), amountField(host, amount, queens), player.stepField()],
        choice(host, 'method', text.method, text.methods),
      ],
      options: [fewestOption(host, amount, queens), variationOptions(host)],
      keys: player.keyList(),
      side:
        place &&
        workings(
          codeAndStack(host.lang, place),
          host.isRevealed ? this.progressSoFar(place) : nothing,
        ),
      isSideWide: true,
    };
  }

  private get isTraceable(): boolean {
    return core.canTrace(this.state.problem, this.state.method);
  }

  private followLink(): void {
    const { host, totals, cursor } = this;
    const { queens } = this.amount;
    const { problem, method, step } = this.state;
    const methods = (host.isCompact ? [method] : METHODS).filter((it) =>
      core.canTrace(problem, it),
    );
    const searches: Search[] =
      queens === undefined || !this.isTraceable
        ? []
        : methods.map((method) => ({ problem, queens, method }));
    const search = searches.find((search) => search.method === method);
    const before = cursor.place;
    totals.first = method;
    totals.plan(searches);
    cursor.follow(search, BigInt(step));
    if (cursor.place !== before) this.player.pause();
    if (Math.max(problem.size.rows, problem.size.cols) <= LONGEST_WALKED_SIDE) totals.start();
  }

  private answer(): Content {
    const { lang } = this.host;
    const { place, linked, shown } = this.cursor;
    const text = this.host.text.queensSteps;
    if (!this.isTraceable) return nothing;
    if (!place) return sentence(text.findingFewest);
    if (linked !== shown) return sentence(text.seeking(linked));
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
    const queens = place?.snapshot.queens ?? problem.fixed;
    return {
      key: [problem, place?.search, place?.snapshot.counters.step],
      scene: (surface) =>
        place
          ? core.traceScene(place.search, place.bookmark, surface)
          : core.placementScene(problem, queens, undefined, surface),
      label: describeBoard(this.host.lang, problem.size, queens),
      text: () => core.placementText(problem.size, queens),
      aspect: problem.size.cols / problem.size.rows,
    };
  }

  private underBoard({ snapshot: { arrays } }: Place): Content {
    const { lang, isCompact } = this.host;
    if (isCompact) return this.player.render();
    return [
      this.player.render(),
      arrays ? markedArrays(lang, arrays) : nothing,
      boardLegend(lang, !arrays),
    ];
  }

  private progressSoFar(place: Place): Content {
    const { host } = this;
    const text = host.text.queensSteps;
    const { counters } = place.snapshot;
    const go = (target: Target): void => {
      this.player.pause();
      this.cursor.go(target);
    };
    return [
      tallies(
        (['nodes', 'cuts', 'solutions'] as const).map((name) => [
          text[name],
          grouped(counters[name]),
        ]),
      ),
      searchTree(host.lang, place, go),
      comparison(host, this.totals, place.search),
    ];
  }
}
