// What the reader does on the board: moving the hole, pointing at squares and moving the camera.

import { clamp } from '../../shell/clamp';
import { button } from '../../shell/controls';
import type { Square, TrominoSolve } from '../../shell/core';
import { sameSquare, squareName } from '../../shell/formats';
import { ARROWS, isShortcut } from '../../shell/keys';
import type { BoardHandlers, Content, Device, Host, Spot } from '../../shell/view';
import type { Camera } from '../camera';
import { PanAndZoom } from '../pan-and-zoom';
import type { Pointer } from './pointer';

/** How near to the hole, in CSS pixels, a press still takes hold of it. */
const REACH = 14;
const LOCK_ICON = { path: 'M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3' };

export class BoardControl implements BoardHandlers {
  /** False where no hole leaves a tiling. */
  takesHole = true;
  /** The squares that an arrow key moves by, so that each press shows when zoomed out. */
  stride = 1;

  /** Clicks and arrows only point, which is how a finger asks for a piece's number. */
  private isHoleLocked = false;
  private isHoldingHole = false;
  private readonly panAndZoom = new PanAndZoom({
    canPan: () => this.camera.isZoomed && !this.isHoldingHole,
    move: (from, to, factor) => {
      this.pointer.moveTo(undefined);
      this.camera.move(from, to, factor);
    },
  });

  constructor(
    private readonly host: Host,
    private readonly camera: Camera,
    private readonly pointer: Pointer,
    private readonly state: () => TrominoSolve,
  ) {}

  get movesHole(): boolean {
    return this.takesHole && !this.isHoleLocked;
  }

  lockButton(): Content {
    const toggle = (): void => {
      this.isHoleLocked = !this.isHoleLocked;
      this.host.requestUpdate();
    };
    const options = {
      icon: LOCK_ICON,
      iconOnly: true,
      pressed: this.isHoleLocked,
      disabled: !this.takesHole,
    };
    return button(this.host.text.trominoSolve.lockHole, toggle, options);
  }

  attach(stage: HTMLElement): void {
    this.camera.stage = stage;
    this.panAndZoom.attach(stage);
  }

  point(spot: Spot | undefined): void {
    if (!this.panAndZoom.isPanning) this.pointer.moveTo(spot?.square);
  }

  tap(spot: Spot, by: Device): void {
    if (by !== 'keyboard' && this.movesHole && !this.panAndZoom.hasPanned)
      this.moveHole(spot.square, { startsEntry: true });
  }

  grabs(spot: Spot, by: Device): boolean {
    // On a whole board the mouse has nothing to pan, so it may drag the hole from anywhere.
    const isFree = by !== 'touch' && !this.camera.isZoomed;
    this.isHoldingHole = this.movesHole && (isFree || this.isNearHole(spot));
    return this.isHoldingHole;
  }

  drag(spot: Spot | undefined): void {
    if (spot) this.moveHole(spot.square);
  }

  key(event: KeyboardEvent): boolean {
    if (isShortcut(event)) return false;
    const { hole } = this.state().board;
    const [arrow, pointed] = [ARROWS[event.key], this.pointer.square];
    if (event.key === 'Enter' || event.key === ' ') {
      if (pointed && this.movesHole) this.moveHole(pointed, { startsEntry: true });
      return true;
    }
    if (!arrow) return false;

    const movesHole = hole && this.movesHole && !event.shiftKey;
    const square = this.stepped(
      (movesHole ? hole : (pointed ?? hole)) ?? { row: 0, col: 0 },
      arrow,
    );
    if (movesHole) this.moveHole(square);
    else this.pointer.moveTo(square, true);
    this.camera.follow(square);
    return true;
  }

  private stepped({ row, col }: Square, [down, right]: [number, number]): Square {
    const { rows, cols } = this.state().board.size;
    return {
      row: clamp(row + down * this.stride, 0, rows - 1),
      col: clamp(col + right * this.stride, 0, cols - 1),
    };
  }

  private isNearHole({ square, down, across }: Spot): boolean {
    const [{ hole }, { frame }] = [this.state().board, this.camera];
    if (!hole || !frame) return false;
    const distance = Math.hypot(
      square.row + down - hole.row - 0.5,
      square.col + across - hole.col - 0.5,
    );
    return sameSquare(square, hole) || distance * frame.cell <= REACH * frame.surface.pixelRatio;
  }

  private moveHole(square: Square, { startsEntry = false } = {}): void {
    this.pointer.moveTo(undefined);
    if (!sameSquare(square, this.state().board.hole))
      this.host.set({ hole: squareName(square) }, { kind: 'movingOnBoard', startsEntry });
  }
}
