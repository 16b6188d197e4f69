// Queens, `view=play`: place queens by hand, and see how many ways there are to finish.

import { html, nothing } from 'lit';
import { GameExercise, type Prospects } from '../../ask/game';
import { type Action, type Help, helpButtons } from '../../game/help';
import { playNote } from '../../game/note';
import { UndoHistory } from '../../game/undo';
import { toolbar } from '../../shell/controls';
import {
  type Advice,
  core,
  type Obstacle,
  type Problem,
  type QueensPlay,
  type Square,
  type Squares,
} from '../../shell/core';
import { bigAnswer, jobProgress, legend, notice, PENDING, rampLegend } from '../../shell/displays';
import { grouped, sizeName, squareName, word } from '../../shell/formats';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { givenQueens } from '../amount';
import { adviceFor } from '../browsing';
import {
  amountField,
  amountOptions,
  hasVariations,
  sizeField,
  variationOptions,
} from '../controls';
import { otherStarts } from '../others';
import { describeBoard, describeSquare } from '../wording';
import { Analysis } from './analysis';
import { Hand, holds } from './hand';

/** A move waits this long for its heat map, so that the colours do not blink off and on. */
const HEAT_WAIT_MS = 50;

export class QueensPlayView extends View<QueensPlay> {
  private position = core.queensPosition(this.state.problem, this.state.queens);
  private readonly history = new UndoHistory(this.host, 'queens');
  private readonly hand = new Hand(this.host, () => this.position);
  private readonly analysis = new Analysis(this.host, () => this.analyse());
  private readonly advising = this.host.job<Advice>();
  /** The queens of each position in the history, by their parameter. */
  private readonly played = new Map<string, Squares>();
  override readonly exercise: GameExercise = new GameExercise(this.host, {
    param: 'queens',
    prospects: () => this.prospects(),
    earlier: () => this.history.earlier,
    others: ({ start }) => otherStarts(start.state as QueensPlay),
  });
  private hint: { square: Square; count?: string } | undefined;
  private heatWait: number | undefined;
  private asked = '';

  update(): void {
    const [{ problem }, { amount, queens }] = [this, this.state];
    const asked = JSON.stringify([problem, amount, queens]);
    if (asked !== this.asked) {
      this.hint = undefined;
      if (this.heat.length > 0) this.waitForHeat();
    }
    this.asked = asked;
    if (!this.isOnBoard(this.hand.focus)) this.hand.focus = undefined;
    this.position = core.queensPosition(problem, queens);
    this.history.record([problem.size, this.host.quiz?.attempt.question]);
    this.played.set(this.host.value('queens'), queens);
    this.analyse();
  }

  override key(event: KeyboardEvent): boolean {
    return this.history.key(event);
  }

  override pause(): void {
    clearTimeout(this.heatWait);
    this.heatWait = undefined;
  }

  outcome(): Outcome {
    const { job, count } = this.analysis;
    return outcomeOf(job, count);
  }

  parts(): Parts {
    const { host, analysis } = this;
    const { problem, amount } = this.state;
    const text = host.text.queensPlay;
    const queens = host.isRevealed ? analysis.queens : givenQueens(amount);
    return {
      question: text.question(sizeName(problem.size), givenQueens(amount), problem.attacks),
      answer: this.answer(),
      note: this.note(queens),
      board: this.board(),
      underBoard: html`${toolbar(this.history.buttons(), helpButtons(host, this.help()))}
        <p class="caption" aria-live="polite">${this.caption()}</p>${this.legends()}`,
      controls: [sizeField(host, problem), amountField(host, amount, queens)],
      options: [amountOptions(host, amount, queens), variationOptions(host)],
      areOptionsInUse: hasVariations(problem),
      side: problem.unique ? notice(text.notUnique) : nothing,
      keys: text.keys,
    };
  }

  /** In a question, the queens that it starts with are fixed too. */
  private get problem(): Problem {
    const start = this.host.quiz?.start.state as QueensPlay | undefined;
    return start ? core.queensPosition(start.problem, start.queens).start : this.state.problem;
  }

  private prospects(): Prospects {
    const { count, obstacle, completing } = this.analysis;
    const isPlain = obstacle && obstacle.kind in this.host.text.queensPlay.ownObstacles;
    return {
      isWon: this.isWon,
      isLive: completing.value ? true : count === undefined ? undefined : count !== '0',
      fault: isPlain ? this.whyDead() : undefined,
      help: this.help(),
    };
  }

  private get isWon(): boolean {
    const m = this.analysis.queens;
    return m !== undefined && core.isWon(this.problem, this.state.queens, m);
  }

  /** The heat map to draw, which a drag in progress has made stale. */
  private get heat(): string[] {
    return this.host.isRevealed && !this.hand.preview ? this.analysis.heat : [];
  }

  private isOnBoard(square: Square | undefined): boolean {
    const { rows, cols } = this.state.problem.size;
    return square !== undefined && square.row < rows && square.col < cols;
  }

  private waitForHeat(): void {
    clearTimeout(this.heatWait);
    this.heatWait = window.setTimeout(() => {
      this.heatWait = undefined;
      this.host.requestUpdate();
    }, HEAT_WAIT_MS);
  }

  private analyse(): void {
    const { analysis, position } = this;
    const { problem, amount } = this.state;
    analysis.update(problem, amount, position.start);
    const { queens, count } = analysis;
    if (queens === undefined || count !== '0') {
      this.advising.cancel();
      return;
    }
    const { earlier } = this.history;
    const positions = earlier.map((position) => this.played.get(position) ?? []);
    this.advising.start([position, queens, earlier.length], (run) =>
      adviceFor(run, { problem, queens, placed: position.movable, earlier: positions }),
    );
  }

  private answer(): Content {
    const { count } = this.analysis;
    const text = this.host.text.queensPlay;
    if (this.isWon) return bigAnswer(this.host.text.game.won, nothing, 'good');
    if (count === undefined) return PENDING;
    if (count === '0') return bigAnswer('0', text.deadEnd, 'bad');
    return bigAnswer(grouped(count), text.ways(count));
  }

  /** The state of play in a line. */
  private note(queens: number | undefined): Content {
    const { host, analysis, advising } = this;
    const { job, completing } = analysis;
    const { start, open } = this.position;
    const text = host.text.queensPlay;
    const counting = host.isRevealed && completing.value ? text.countingLive : undefined;
    const doing =
      host.isRevealed && queens === undefined
        ? host.text.queens.trying(analysis.amount.trying)
        : counting;
    let progress = jobProgress(host, job, doing, [completing]);
    let line = text.state(start.fixed.length, queens, open);
    if (this.isWon) {
      line = text.wonWith(start.fixed.length);
    } else if (host.isRevealed && analysis.count === '0') {
      line = this.whyDead();
      progress = jobProgress(host, advising, text.lookingBack);
    } else if (host.isRevealed && job.status === 'done') {
      progress = jobProgress(host, completing, host.text.game.looking);
    }
    return playNote(line, this.isWon, progress);
  }

  private whyDead(): string {
    const { text } = this.host;
    const { obstacle } = this.analysis;
    const wording = { ...text.queens.obstacles, ...text.queensPlay.ownObstacles };
    if (obstacle) return word<Obstacle, string>(wording, obstacle);
    const isHopeless = this.advising.value?.kind === 'impossible';
    return isHopeless ? text.queensPlay.noPlacement : text.queensPlay.noCompletion;
  }

  private wayBack(advice: Advice): Action | undefined {
    const { host } = this;
    if (advice.kind === 'undo') return this.history.stepBack(advice.moves);
    if (advice.kind === 'keep') {
      const surplus = this.position.movable.length - advice.queens.length;
      return {
        label: host.text.queensPlay.takeBack(surplus),
        act: () => this.hand.put(advice.queens),
      };
    }
    const m = advice.worksWith;
    return m === undefined || host.quiz
      ? undefined
      : { label: host.text.queens.tryQueens(m), act: () => host.set({ m }) };
  }

  private help(): Help {
    const { host, analysis, advising } = this;
    const { start, movable } = this.position;
    const missing = analysis.completing.value?.filter((queen) => !holds(start.fixed, queen)) ?? [];
    const { range } = analysis;
    const hint = range
      ? { square: range.best, count: range.most }
      : missing[0] && { square: missing[0] };
    const showHint = (): void => {
      this.hint = hint;
      this.hand.focus = undefined;
      host.requestUpdate();
    };
    return {
      hint: hint && { act: showHint },
      finish: missing[0] && { act: () => this.hand.put([...movable, ...missing]) },
      wayBack: advising.value && this.wayBack(advising.value),
    };
  }

  private legends(): Content {
    const { host } = this;
    const range = host.isRevealed && this.analysis.range;
    const text = host.text.queensPlay;
    const marks = legend([
      [html`<i class="open-mark"></i>`, text.open],
      [html`<i class="cover-mark"></i>`, text.cover],
    ]);
    const ramp = range
      ? rampLegend(
          host.isCompact ? text.shortHeat : text.heat,
          grouped(range.least),
          grouped(range.most),
        )
      : nothing;
    return html`<div class="play-legends">${host.isCompact ? nothing : marks}${ramp}</div>`;
  }

  private caption(): string {
    const { hint, heat, hand } = this;
    const { focus } = hand;
    const { start, movable } = this.position;
    const { lang } = this.host;
    const text = this.host.text.queensPlay;
    if (hand.preview) return '';
    if (!focus && hint) {
      const name = squareName(hint.square);
      return hint.count ? text.bestHint(name, hint.count) : text.anyHint(name);
    }
    if (!focus) return text.howTo;
    const isQueen = holds(start.fixed, focus);
    if (isQueen && !holds(movable, focus)) return text.isFixed(squareName(focus));
    const ways = heat[focus.row * start.size.cols + focus.col] ?? '0';
    return (
      describeSquare(lang, start.fixed, focus) + (isQueen || ways === '0' ? '' : text.through(ways))
    );
  }

  private board(): BoardPart {
    const { host, hand, heat } = this;
    const { problem } = this;
    const text = host.text.queensPlay;
    const queens = hand.preview ?? this.position.movable;
    const hint = this.hint?.square;
    const marks = { heat, hint, focus: hand.focus, isWon: this.isWon && !hand.preview };
    const isWaiting = this.heatWait !== undefined && this.analysis.count === undefined;
    const key = this.analysis.range && heat.length > 0 ? `\n${text.heatKey}` : '';
    return {
      key: [problem, queens, marks, isWaiting],
      scene: (surface) =>
        isWaiting ? undefined : core.queensPositionScene(problem, queens, marks, surface),
      label: describeBoard(host.lang, problem.size, this.position.start.fixed),
      text: () => `${text.textKey}${key}\n\n${core.queensPositionText(problem, queens, heat)}`,
      aspect: problem.size.cols / problem.size.rows,
      handlers: hand.handlers,
    };
  }
}
