// The reader's hand: the shape that it holds, and laying, turning, moving and lifting pieces.

import type { Messages } from '../../locales';
import {
  type Board,
  core,
  type Piece,
  type PieceMove,
  type Reach,
  type Shape,
  type Square,
} from '../../shell/core';
import { sameSquare, squareName } from '../../shell/formats';
import type { BoardHandlers, Device, Host, Spot } from '../../shell/view';

export class Hand implements BoardHandlers {
  shape: Shape = 'bottomRight';
  /** The position that the last move made. */
  lastMade: string | undefined;
  /** A square of the piece that is being dragged. */
  dragged: Square | undefined;

  private pointed: Square | undefined;
  /** Where the latest piece was laid, since a finger cannot point at it and press Turn. */
  private latest: Square | undefined;
  /** Why the last move was not made, for as long as the position and the pointer stay. */
  private refusal: { at: string; words(text: Messages): string } | undefined;

  constructor(
    private readonly host: Host,
    private readonly board: () => Board,
    private readonly hint: () => Piece | undefined,
  ) {}

  /** The piece that a click, or the end of a drag, would lay. */
  get ghost(): Piece | undefined {
    return this.reach(this.pointed).ghost;
  }

  /** The piece that Turn would turn. */
  get selected(): Piece | undefined {
    return this.pieceAt(this.pointed ?? this.latest);
  }

  /** What is under the pointer or the cursor. */
  get caption(): string | undefined {
    const { pointed } = this;
    const text = this.host.text.trominoPlay;
    if (this.refusal?.at === this.pieces) return this.refusal.words(this.host.text);
    if (!pointed) return undefined;
    const name = squareName(pointed);
    const { ghost, ghostSquares } = this.reach(pointed);
    if (ghost) return text.wouldCover(name, ghostSquares.map(squareName));
    if (this.selected)
      return this.isGiven(pointed) ? this.host.text.ask.given : text.isCovered(name);
    return sameSquare(pointed, this.board().hole) ? text.isHole(name) : text.noRoom(name);
  }

  get hintSquares(): Square[] {
    return this.reach(undefined).hintSquares;
  }

  hold(shape: Shape): void {
    this.shape = shape;
    this.latest = undefined;
    this.host.requestUpdate();
  }

  lay(pieces: Piece[]): void {
    this.latest = undefined;
    this.move(this.after({ kind: 'lay', pieces }));
  }

  /** Turns the selected piece, or else the shape in hand. */
  turn(): void {
    const square = this.pointed ?? this.latest;
    if (square && this.selected) {
      const pieces = this.after({ kind: 'turn', square });
      if (pieces === this.resting) this.refuse((text) => text.trominoPlay.cannotTurn);
      else this.move(pieces);
      this.shape = this.selected?.shape ?? this.shape;
    } else {
      this.hold(this.reach(this.pointed).turned);
    }
  }

  point(spot: Spot | undefined, by: Device): void {
    // A finger is gone after its tap, and a ghost left behind would read as advice.
    const square = by === 'touch' ? undefined : spot?.square;
    if (sameSquare(square, this.pointed)) return;
    this.pointed = square;
    this.refusal = undefined;
    this.host.requestUpdate();
  }

  tap({ square }: Spot): void {
    const piece = this.reach(square).ghost;
    if (!piece) {
      this.lift(square);
      return;
    }
    this.lay([piece]);
    this.latest = square;
  }

  grabs({ square }: Spot, by: Device): boolean | 'whenHeld' {
    // Pieces soon fill the board, and a finger must still be able to scroll past it.
    return (
      this.pieceAt(square) !== undefined && !this.isGiven(square) && (by !== 'touch' || 'whenHeld')
    );
  }

  drag(spot: Spot | undefined, from: Spot): void {
    if (!this.dragged) this.shape = this.pieceAt(from.square)?.shape ?? this.shape;
    this.dragged = from.square;
    this.pointed = spot?.square;
    this.host.requestUpdate();
  }

  /** A piece goes back if there is no room for it, and is lifted if dropped off the board. */
  drop(spot: Spot | undefined, from: Spot): void {
    const { ghost, resting } = this;
    this.dragged = this.pointed = undefined;
    this.latest = spot?.square;
    if (!spot) this.move(resting);
    else if (ghost && !sameSquare(spot.square, from.square))
      this.move(core.act(this.board(), resting, { kind: 'lay', pieces: [ghost] }));
    this.host.requestUpdate();
  }

  key({ key }: KeyboardEvent, cursor: Square): boolean {
    if (key !== 'Delete' && key !== 'Backspace') return false;
    this.lift(cursor);
    return true;
  }

  attach(stage: HTMLElement): void {
    stage.addEventListener('contextmenu', this.onContextMenu);
  }

  private readonly onContextMenu = (event: MouseEvent): void => {
    if (!this.pointed || event.button !== 2 || this.host.error) return;
    event.preventDefault();
    this.turn();
  };

  /** A link that is bad may have pieces that are on no board. */
  private get pieces(): string {
    return this.host.error ? '' : this.host.value('pieces');
  }

  /** The pieces, without one that is being dragged. */
  private get resting(): string {
    const [pieces, square] = [this.pieces, this.dragged];
    return square ? core.act(this.board(), pieces, { kind: 'lift', square }) : pieces;
  }

  private reach(square: Square | undefined, pieces = this.pieces): Reach {
    const { shape, dragged } = this;
    return core.reach(this.board(), pieces, { shape, square, dragged, hint: this.hint() });
  }

  private after(move: PieceMove): string {
    return core.act(this.board(), this.resting, move);
  }

  /** The pieces that a question starts with, which stay where they are. */
  private get given(): string[] {
    return this.host.link.pieces && this.host.quiz ? this.host.link.pieces.split('-') : [];
  }

  private isGiven(square: Square): boolean {
    return this.reach(square, this.given.join('-')).under !== undefined;
  }

  private pieceAt(square: Square | undefined): Piece | undefined {
    return this.reach(square).under;
  }

  private lift(square: Square): void {
    this.shape = this.pieceAt(square)?.shape ?? this.shape;
    this.latest = undefined;
    this.move(this.after({ kind: 'lift', square }));
  }

  private refuse(words: (text: Messages) => string): void {
    this.refusal = { at: this.pieces, words };
    this.host.requestUpdate();
  }

  private move(pieces: string): void {
    if (this.given.some((piece) => !pieces.split('-').includes(piece))) {
      this.refuse((text) => text.ask.given);
      return;
    }
    this.lastMade = pieces;
    this.host.set({ pieces: pieces || undefined });
  }
}
