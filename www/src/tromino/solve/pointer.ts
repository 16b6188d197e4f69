// The square that the reader points at: its piece, outlined and put into words.

import { html, nothing } from 'lit';
import { pictureOf } from '../../shell/canvas';
import {
  type Count,
  core,
  type PieceFacts,
  type Square,
  type TrominoSolve,
} from '../../shell/core';
import { pictured } from '../../shell/figure';
import { sameSquare, squareName } from '../../shell/formats';
import type { Content, Host } from '../../shell/view';

export class Pointer {
  square: Square | undefined;
  /** Only a keyboard's pointing is announced: a mouse would flood a screen reader. */
  isByKey = false;

  private showsPieces = false;

  constructor(
    private readonly host: Host,
    private readonly state: () => TrominoSolve,
  ) {}

  /** Follows a change of the board, or of whether its pieces are on show. */
  update(showsPieces: boolean): void {
    const [{ square }, { rows, cols }] = [this, this.state().board.size];
    this.showsPieces = showsPieces;
    if (square && (square.row >= rows || square.col >= cols)) this.square = undefined;
  }

  moveTo(square: Square | undefined, isByKey = false): void {
    if (!sameSquare(square, this.square)) this.host.requestUpdate();
    this.square = square;
    this.isByKey = isByKey;
  }

  private get facts(): PieceFacts | undefined {
    const [{ square }, { board, look }] = [this, this.state()];
    return square && this.showsPieces ? core.pieceFacts(board, look, square) : undefined;
  }

  caption(heat: Count[] | undefined): string | undefined {
    const { square } = this;
    if (!square) return undefined;
    const { size, hole } = this.state().board;
    const text = this.host.text.trominoSolve;
    const [name, facts] = [squareName(square), this.facts];
    const count = heat?.[square.row * size.cols + square.col];
    if (count) return text.tilingsWithHole(name, count);
    if (facts) return text.pieceOn(name, facts.number, facts.depth ?? undefined);
    return sameSquare(square, hole ?? undefined) ? text.isHole(name) : name;
  }

  /** On a canvas of its own, so that pointing never repaints thousands of pieces. */
  outline(): Content {
    const { square, host } = this;
    if (!square || host.error) return nothing;
    const { board, look } = this.state();
    const [{ size }, { viewport }, piece] = [board, look, this.facts?.piece];
    const picture = pictured({ picture: { kind: 'pointer', size, viewport, square, piece } });
    return html`<div class="tiling-pointer">${pictureOf(picture, host.theme)}</div>`;
  }
}
