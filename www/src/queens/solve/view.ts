// Queens, `view=solve`: count the placements, and browse them.

import { html, nothing } from 'lit';
import { lessonLink } from '../../learn/view';
import { button, toggle, toolbar } from '../../shell/controls';
import type { PlacementMarks } from '../../shell/core';
import {
  type Advice,
  type Count,
  core,
  type Obstacle,
  type QueensSolve,
  type QuickerQuestion,
  type Square,
  type Squares,
} from '../../shell/core';
import { bigAnswer, jobProgress, PENDING, reason } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { grouped, sameSquare, sizeName, sizeParam, squareList, word } from '../../shell/formats';
import { pool } from '../../shell/pool';
import { untilDone } from '../../shell/tasks';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { givenQueens } from '../amount';
import {
  amountField,
  amountOptions,
  hasVariations,
  sizeField,
  variationOptions,
} from '../controls';
import { countPlacements } from '../counting';
import { describeBoard, describeSquare } from '../wording';
import { Browser } from './browser';
import { examples } from './examples';
import { CountExercise } from './exercise';
import { Pager } from './pager';

/** A count whose first slice does more of it than this cannot take days. */
const SLOW_START = 1e-4;

export class QueensSolveView extends View<QueensSolve> {
  private readonly counting = this.host.job<void>();
  private readonly suggesting = this.host.job<Advice>();
  private readonly estimating = this.host.job<QuickerQuestion | undefined>();
  private readonly pager: Pager = new Pager(this.host, () => this.counted);
  override readonly exercise: CountExercise = new CountExercise(
    this.host,
    () => this.state,
    // Only fixed queens in conflict have no fewest, and they count 0.
    () =>
      this.state.amount === 'fewest' && this.queens !== undefined ? `${this.queens}` : this.count,
  );
  private readonly browser = new Browser(this.host, this.pager);

  /** M, which for `min` is known once a placement has been counted. */
  private queens: number | undefined;
  private trying = 1;
  private count: Count | undefined;
  private counted = Promise.resolve();
  private obstacle: Obstacle | undefined;
  private focus: Square | undefined;

  update(): void {
    const { problem, amount } = this.state;
    this.counting.start([problem, amount], async (run) => {
      this.queens = givenQueens(amount);
      this.count = this.focus = undefined;
      this.suggesting.cancel();
      this.estimating.cancel();
      this.obstacle =
        this.queens === undefined ? undefined : core.queensObstacle(problem, this.queens);
      if (this.obstacle) return this.settle('0');

      const counting = countPlacements(run, problem, { count: amount }, (progress) => {
        this.trying = progress.queens;
        run.progress(progress.share);
        if (progress.share < SLOW_START)
          this.estimating.start(progress.queens, (run) =>
            untilDone(run, 'estimate', {
              problem,
              queens: progress.queens,
              cores: pool.workers.length,
            }),
          );
        if (this.queens !== undefined || !progress.hasFoundAny) return;
        this.queens = progress.queens;
        this.browse();
      });
      this.counted = counting.then(({ count }) => this.settle(count));
      await this.counted;
    });
    this.browse();
  }

  outcome(): Outcome {
    const { shown } = this.state;
    if (shown.length > 0 && this.queens !== undefined && shown.length !== this.queens) {
      return this.host.refusal('queens', { kind: 'notAPlacement' });
    }
    const { moving, filling } = this.pager;
    if (moving.status === 'working') return { status: 'working' };
    return outcomeOf(this.awaitsPlacement ? filling : this.counting, this.count);
  }

  parts(): Parts {
    const { host, found } = this;
    const { count, queens } = found ?? {};
    const { problem, amount } = this.state;
    const text = host.text.queensSolve;
    const isBrowsable = found && count !== '0';
    const { current } = this.pager;
    const play = (): void => host.set({ view: 'play', queens: squareList(current ?? []) });
    const openInPlay = button(text.openInPlay, play, { disabled: !current });
    const complaint = this.browser.complaint(count);
    return {
      question: host.text.queens.question(problem, sizeName(problem.size), givenQueens(amount)),
      advice: lessonLink(host, text.intro, text.learn),
      remedies: count === '0' ? this.remedies() : undefined,
      answer: this.answer(),
      note: this.note(),
      board: this.board(),
      underBoard: found
        ? html`${isBrowsable ? this.browser.bar(count) : nothing}<p class="caption" aria-live="polite">${complaint ?? this.caption()}</p>`
        : nothing,
      controls: [sizeField(host, problem), amountField(host, amount, queens)],
      options: [
        amountOptions(host, amount, queens),
        variationOptions(host),
        toggle(host, 'lines', text.lines),
      ],
      areOptionsInUse: hasVariations(problem) || this.state.lines,
      side: isBrowsable && !host.error ? this.browser.gallery(problem, count, openInPlay) : nothing,
      below: found && examples(host),
    };
  }

  private get found() {
    const { count, queens, pager } = this;
    const placement = pager.isFarOff ? undefined : pager.current;
    const trying = this.state.amount === 'fewest' ? this.trying : undefined;
    return this.host.unlessHidden({ count, queens, placement, trying });
  }

  /** The count has come in before its first placement. */
  private get awaitsPlacement(): boolean {
    return this.count !== undefined && this.count !== '0' && !this.pager.current;
  }

  private get queensOnBoard(): Squares {
    return this.found?.placement ?? this.state.problem.fixed;
  }

  private settle(count: Count): void {
    const { problem } = this.state;
    const { queens } = this;
    this.count = count;
    this.browse();
    if (count !== '0') return;
    // Only fixed queens in conflict leave a search for the fewest with no M at all.
    if (queens === undefined) this.obstacle = core.queensObstacle(problem, problem.fixed.length);
    else
      this.suggesting.start([problem, queens], (run) =>
        untilDone(run, 'advise', { stuck: { problem, queens, placed: [], earlier: [] } }),
      );
  }

  private browse(): void {
    const { problem, shown } = this.state;
    const { queens } = this;
    const isBrowsable =
      queens !== undefined && this.count !== '0' && [0, queens].includes(shown.length);
    this.pager.show(isBrowsable ? { problem, queens } : undefined, shown);
  }

  private answer(): Content {
    const { count, queens } = this;
    const text = this.host.text.queensSolve;
    if (this.state.amount === 'fewest' && queens !== undefined)
      return bigAnswer(`${queens}`, text.fewest(queens, count));
    if (count !== undefined) return bigAnswer(grouped(count), text.ways(count));
    return this.estimating.value ? this.offer(this.estimating.value) : PENDING;
  }

  private note(): Content {
    const { host, counting, found } = this;
    const { filling, moving } = this.pager;
    const text = host.text.queensSolve;
    if (this.count === '0') return found ? this.whyNone() : nothing;
    const isLooking =
      counting.status === 'stopped' && filling.status === 'working' && !this.pager.current;
    if (this.awaitsPlacement || isLooking || filling.status === 'failed')
      return jobProgress(host, filling, text.looking);
    if (['working', 'failed'].includes(moving.status) || counting.status === 'done')
      return jobProgress(
        host,
        moving,
        text.numbering,
        counting.status === 'working' ? [counting, filling] : [],
      );
    const doing = found?.trying ? host.text.queens.trying(found.trying) : undefined;
    const takesDays = this.estimating.value && text.takesDays;
    return jobProgress(host, counting, takesDays ?? doing, [filling, moving]);
  }

  /** It stands where the answer would, so that no control moves to make room for it. */
  private offer({ size, queens }: QuickerQuestion): Content {
    const { host } = this;
    const m = this.state.amount === 'fewest' ? undefined : queens;
    const ask = (): void => host.set({ n: sizeParam(size), m: m ?? 'min', with: undefined });
    return button(host.text.queensSolve.tryQuicker(sizeName(size), m), ask);
  }

  private whyNone(): Content {
    const {
      obstacle,
      host: { text },
    } = this;
    return reason(obstacle ? word(text.queens.obstacles, obstacle) : text.queensSolve.noneFound);
  }

  /** The ways on from a count of 0. */
  private remedies(): Content {
    const { host } = this;
    const advice = this.suggesting.value;
    const m = advice?.kind === 'impossible' ? advice.worksWith : undefined;
    const free = (): void => host.set({ with: undefined });
    return toolbar(
      m === undefined
        ? nothing
        : button(host.text.queens.tryQueens(m), () => host.set({ m }), { primary: true }),
      this.obstacle?.kind === 'fixedConflict'
        ? button(host.text.queensSolve.freeQueens, free, { primary: true })
        : nothing,
    );
  }

  private caption(): string {
    const { focus, queensOnBoard: queens } = this;
    const { lang } = this.host;
    if (focus) return describeSquare(lang, queens, focus);
    return queens.length > 0 ? this.host.text.queensSolve.pointHint : '';
  }

  private board(): BoardPart {
    const { host, focus, queensOnBoard: queens } = this;
    const { problem } = this.state;
    return {
      ...drawn(host.board<PlacementMarks>({ queens, focus })),
      label: describeBoard(host.lang, problem.size, queens),
      aspect: problem.size.cols / problem.size.rows,
      handlers: {
        point: (spot) => {
          if (sameSquare(spot?.square, this.focus)) return;
          this.focus = spot?.square;
          host.requestUpdate();
        },
      },
    };
  }
}
