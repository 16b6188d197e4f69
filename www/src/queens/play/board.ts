// The board with its heat map and hint, and the caption and legends that explain them.

import { html, nothing } from 'lit';
import type { PlayMarks, QueensPlay, Square } from '../../shell/core';
import { legend, rampLegend } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { grouped, squareName } from '../../shell/formats';
import type { BoardPart, Content, Host } from '../../shell/view';
import { describeBoard, describeSquare } from '../wording';
import type { Game } from './game';
import { Hand, holds } from './hand';

/** A move waits this long for its heat map, so that the colours do not blink off and on. */
const HEAT_WAIT_MS = 50;

interface Hint {
  square: Square;
  count?: string;
}

export class Board {
  readonly hand: Hand;

  private hint: Hint | undefined;
  private heatWait: number | undefined;
  private asked = '';

  constructor(
    private readonly host: Host,
    private readonly game: Game,
  ) {
    this.hand = new Hand(host, () => game.position);
  }

  /** Call it before the game's own, which drops the last position's heat map. */
  update(): void {
    const { amount, queens } = this.game.state();
    const asked = JSON.stringify([this.game.problem, amount, queens]);
    if (asked !== this.asked) {
      this.hint = undefined;
      if (this.heat.length > 0) this.waitForHeat();
    }
    this.asked = asked;
    if (!this.isOnBoard(this.hand.focus)) this.hand.focus = undefined;
  }

  pause(): void {
    clearTimeout(this.heatWait);
    this.heatWait = undefined;
  }

  showHint(hint: Hint): void {
    this.hint = hint;
    this.hand.focus = undefined;
    this.host.requestUpdate();
  }

  legends(): Content {
    const { host } = this;
    const range = this.game.found?.range;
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

  caption(): string {
    const { hint, heat, hand } = this;
    const { focus } = hand;
    const { start, movable } = this.game.position;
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

  part(): BoardPart {
    const { host, hand } = this;
    const { problem, position, analysis } = this.game;
    const text = host.text.queensPlay;
    const board = drawn(
      host.board<PlayMarks>({
        given: (host.quiz?.start.state as QueensPlay | undefined)?.queens ?? [],
        preview: hand.preview,
        amount: analysis.queens,
        heat: analysis.heat,
        hint: this.hint?.square,
        focus: hand.focus,
      }),
    );
    const isWaiting = this.heatWait !== undefined && analysis.count === undefined;
    const key = analysis.range && this.heat.length > 0 ? `\n${text.heatKey}` : '';
    return {
      ...board,
      key: [board.key, isWaiting],
      scene: (surface) => (isWaiting ? undefined : board.scene(surface)),
      label: describeBoard(host.lang, problem.size, position.start.fixed),
      text: () => `${text.textKey}${key}\n\n${board.text()}`,
      aspect: problem.size.cols / problem.size.rows,
      handlers: hand.handlers,
    };
  }

  /** The heat map to draw, which a drag in progress has made stale. */
  private get heat(): string[] {
    return this.hand.preview ? [] : (this.game.found?.heat ?? []);
  }

  private isOnBoard(square: Square | undefined): boolean {
    const { rows, cols } = this.game.state().problem.size;
    return square !== undefined && square.row < rows && square.col < cols;
  }

  private waitForHeat(): void {
    clearTimeout(this.heatWait);
    this.heatWait = window.setTimeout(() => {
      this.heatWait = undefined;
      this.host.requestUpdate();
    }, HEAT_WAIT_MS);
  }
}
