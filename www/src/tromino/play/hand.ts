// The reader's hand: the shape that it holds, and laying, turning, moving and lifting pieces.

import { type Board, core, type Piece, type Shape, type Square } from '../../shell/core';
import { sameSquare, squareName } from '../../shell/formats';
import type { BoardHandlers, Device, Host, Spot } from '../../shell/view';

export class Hand implements BoardHandlers {
  shape: Shape = 'bottomRight';
  /** The position that the last move made. */
  lastMade: string | undefined;

  private pointed: Square | undefined;
  /** Where the latest piece was laid, since a finger cannot point at it and press Turn. */
  private latest: Square | undefined;
  /** A square of the piece that is being dragged. */
  private dragged: Square | undefined;

  constructor(
    private readonly host: Host,
    private readonly board: () => Board,
    private readonly hint: () => Piece | undefined,
  ) {}

  /** The pieces to draw, which leave out one that is being dragged. */
  get resting(): string {
    const pieces = this.host.value('pieces');
    return this.dragged ? core.liftPiece(this.board(), pieces, this.dragged) : pieces;
  }

  /** The piece that a click, or the end of a drag, would lay. */
  get ghost(): Piece | undefined {
    const { pointed, dragged } = this;
    if (!pointed || !dragged) return pointed && this.pieceToLay(pointed);
    const piece = core.laidPieceAt(this.board(), this.host.value('pieces'), dragged);
    return piece && core.shiftedPiece(this.board(), this.resting, piece, dragged, pointed);
  }

  /** The piece that Turn would turn. */
  get selected(): Piece | undefined {
    return this.pieceAt(this.pointed ?? this.latest);
  }

  /** What is under the pointer or the cursor. */
  get caption(): string | undefined {
    const { pointed, ghost } = this;
    const text = this.host.text.trominoPlay;
    if (!pointed) return undefined;
    const name = squareName(pointed);
    if (ghost) return text.wouldCover(name, core.pieceSquares(ghost).map(squareName));
    if (this.selected)
      return this.isGiven(pointed) ? this.host.text.ask.given : text.isCovered(name);
    return sameSquare(pointed, this.board().hole) ? text.isHole(name) : text.noRoom(name);
  }

  hold(shape: Shape): void {
    this.shape = shape;
    this.latest = undefined;
    this.host.requestUpdate();
  }

  lay(pieces: Piece[]): void {
    this.latest = undefined;
    this.move(core.layPieces(this.board(), this.resting, pieces));
  }

  /** Turns the selected piece, or else the shape in hand. */
  turn(): void {
    const { host } = this;
    const square = this.pointed ?? this.latest;
    if (square && this.selected) {
      const pieces = core.turnPiece(this.board(), this.resting, square);
      if (pieces === this.resting) host.announce(host.text.trominoPlay.cannotTurn);
      else this.move(pieces);
      this.shape = this.selected?.shape ?? this.shape;
    } else {
      // Shapes that do not fit here look alike once turned to fit, so go on from the one shown.
      this.hold(core.turnedShape(this.ghost?.shape ?? this.shape));
    }
  }

  point(spot: Spot | undefined, by: Device): void {
    // A finger is gone after its tap, and a ghost left behind would read as advice.
    const square = by === 'touch' ? undefined : spot?.square;
    if (sameSquare(square, this.pointed)) return;
    this.pointed = square;
    this.host.requestUpdate();
  }

  tap({ square }: Spot): void {
    const piece = this.pieceToLay(square);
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
      this.move(core.layPieces(this.board(), resting, [ghost]));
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

  /** The hint, anywhere on its outline, and elsewhere the shape in hand. */
  private pieceToLay(square: Square): Piece | undefined {
    const hint = this.hint();
    if (hint && core.pieceSquares(hint).some((each) => sameSquare(each, square))) return hint;
    return core.fittingPiece(this.board(), this.resting, square, this.shape);
  }

  /** The pieces that a question starts with, which stay where they are. */
  private get given(): string[] {
    return this.host.link.pieces && this.host.quiz ? this.host.link.pieces.split('-') : [];
  }

  private isGiven(square: Square): boolean {
    return core.laidPieceAt(this.board(), this.given.join('-'), square) !== undefined;
  }

  private pieceAt(square: Square | undefined): Piece | undefined {
    return square && core.laidPieceAt(this.board(), this.resting, square);
  }

  private lift(square: Square): void {
    this.shape = this.pieceAt(square)?.shape ?? this.shape;
    this.latest = undefined;
    this.move(core.liftPiece(this.board(), this.resting, square));
  }

  private move(pieces: string): void {
    if (this.given.some((piece) => !pieces.split('-').includes(piece))) {
      this.host.announce(this.host.text.ask.given);
      return;
    }
    this.lastMade = pieces;
    this.host.set({ pieces: pieces || undefined });
  }
}
