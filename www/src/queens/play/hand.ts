// Adding, moving and removing queens by pointer and keyboard.

import type { QueensPosition, Square, Squares } from '../../shell/core';
import { sameSquare, squareList } from '../../shell/formats';
import { ARROWS, isShortcut } from '../../shell/keys';
import type { BoardHandlers, Host } from '../../shell/view';

export function holds(squares: Squares, square: Square | undefined): boolean {
  return squares.some((each) => sameSquare(each, square));
}

export class Hand {
  /** The square being pointed at. */
  focus: Square | undefined;
  /** The movable queens as they would stand if the drag in progress ended now. */
  preview: Squares | undefined;

  constructor(
    private readonly host: Host,
    private readonly position: () => QueensPosition,
  ) {}

  readonly handlers: BoardHandlers = {
    point: (spot) => this.pointAt(spot?.square),
    tap: ({ square }) => {
      const { start, movable } = this.position();
      if (holds(movable, square)) this.put(this.moved(square, undefined));
      else if (!holds(start.fixed, square)) this.put([...movable, square]);
    },
    grabs: ({ square }) => holds(this.position().movable, square),
    drag: (spot, from) => {
      if (this.preview && sameSquare(spot?.square, this.focus)) return;
      this.preview = this.moved(from.square, spot?.square);
      this.focus = spot?.square;
      this.host.requestUpdate();
    },
    drop: (spot, from) => {
      this.preview = undefined;
      this.put(this.moved(from.square, spot?.square));
    },
    key: (event, cursor) => this.onKey(event, cursor),
  };

  put(queens: Squares): void {
    this.host.set({ queens: squareList(queens) || undefined });
  }

  private pointAt(square: Square | undefined): void {
    if (sameSquare(square, this.focus)) return;
    this.focus = square;
    this.host.requestUpdate();
  }

  /** Moved off the board, a queen is removed. Moved onto another, she stays where she was. */
  private moved(from: Square, to: Square | undefined): Squares {
    const { start, movable } = this.position();
    if (holds(start.fixed, to)) return movable;
    return [...movable.filter((queen) => !sameSquare(queen, from)), ...(to ? [to] : [])];
  }

  private onKey(event: KeyboardEvent, cursor: Square): boolean {
    const { start, movable } = this.position();
    if (!holds(movable, cursor) || isShortcut(event)) return false;
    if (event.key === 'Delete' || event.key === 'Backspace') {
      this.put(this.moved(cursor, undefined));
      return true;
    }
    const arrow = event.shiftKey ? ARROWS[event.key] : undefined;
    if (!arrow) return false;
    const to = { row: cursor.row + arrow[0], col: cursor.col + arrow[1] };
    const isBlocked = this.host.errorAfter({ queens: squareList([to]) }) || holds(start.fixed, to);
    if (!isBlocked) this.put(this.moved(cursor, to));
    // Left unused, the key takes the cursor along with the queen.
    return Boolean(isBlocked);
  }
}
