// Turns pointer and key events on the board into squares.

import type { SceneCanvas } from './canvas';
import { clamp } from './clamp';
import type { Frame, Square } from './core';
import { sameSquare } from './formats';
import { ARROWS, isShortcut } from './keys';
import type { BoardHandlers, Device, Spot } from './view';

/** A press that travels further than this, in CSS pixels, is not a tap. */
const TAP_TRAVEL = 8;

/** A finger that stays still this long takes hold of a piece, and no longer scrolls. */
const HOLD_MS = 300;
/** A finger has no count of clicks, so two taps on one square this close together are one gesture. */
const DOUBLE_TAP_MS = 400;

interface Press {
  from: Spot;
  x: number;
  y: number;
  isGrab: boolean;
  isDragging: boolean;
  isRepeat?: boolean;
}

function deviceOf({ pointerType }: PointerEvent): Device {
  return pointerType === 'touch' ? 'touch' : 'mouse';
}

function centreOf(square: Square): Spot {
  return { square, across: 0.5, down: 0.5 };
}

function clamped({ row, col }: Square, { size }: Frame): Square {
  return { row: clamp(row, 0, size.rows - 1), col: clamp(col, 0, size.cols - 1) };
}

/** A listener for every event of the stage. */
export class BoardInput implements EventListenerObject {
  handlers: BoardHandlers = {};
  canvas: SceneCanvas | undefined;
  /** Whether the second half of a double-click, or a held key, taps again. */
  takesRepeats = true;
  private lastTouch: { square: Square; at: number } | undefined;

  private cursor: Square = { row: 0, col: 0 };
  private isCursorShown = false;
  private press: Press | undefined;

  constructor(private readonly redraw: () => void) {}

  private get frame(): Frame | undefined {
    return this.canvas?.scene?.frame;
  }

  /** Where to draw the keyboard's cursor, as percentages of the stage. */
  cursorBox(): Record<'left' | 'top' | 'width' | 'height', string> | undefined {
    const { frame } = this;
    if (!frame || !this.isCursorShown) return undefined;
    const { row, col } = clamped(this.cursor, frame);
    const across = (pixels: number): string => `${(100 * pixels) / frame.surface.width}%`;
    const down = (pixels: number): string => `${(100 * pixels) / frame.surface.height}%`;
    return {
      left: across(frame.left + col * frame.cell),
      top: down(frame.top + row * frame.cell),
      width: across(frame.cell),
      height: down(frame.cell),
    };
  }

  handleEvent(event: Event): void {
    if (event instanceof KeyboardEvent) this.onKey(event);
    else if (event instanceof PointerEvent) this.onPointer(event);
    else if (event instanceof MouseEvent) this.noteRepeat(event.detail > 1);
    else if (event.type === 'blur') this.hideCursor();
    // Only a cancelled touch event keeps the browser from scrolling under a dragged piece.
    else if (event.cancelable && this.press?.isGrab) event.preventDefault();
  }

  private spotAt({ clientX, clientY }: PointerEvent): Spot | undefined {
    const { frame, canvas } = this;
    if (!frame || !canvas) return undefined;
    // Measured on screen, since a slide show may have scaled the whole element.
    const box = canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * frame.surface.width) / box.width;
    const y = ((clientY - box.top) * frame.surface.height) / box.height;
    const { area } = frame;
    if (x < area.left || x >= area.right || y < area.top || y >= area.bottom) return undefined;
    const [row, col] = [(y - frame.top) / frame.cell, (x - frame.left) / frame.cell];
    const square = clamped({ row: Math.floor(row), col: Math.floor(col) }, frame);
    return { square, across: col - square.col, down: row - square.row };
  }

  private onPointer(event: PointerEvent): void {
    const { handlers, press } = this;
    const spot = this.spotAt(event);
    if (event.type === 'pointerdown') {
      this.onPress(event, spot);
    } else if (!event.isPrimary) {
      return;
    } else if (event.type === 'pointermove') {
      if (press?.isGrab && !sameSquare(spot?.square, press.from.square)) press.isDragging = true;
      if (press?.isDragging) handlers.drag?.(spot, press.from);
      else if (event.pointerType !== 'touch') handlers.point?.(spot, deviceOf(event));
    } else if (event.type === 'pointerleave') {
      // A finger always leaves after a tap, and what it pointed at should stay.
      if (event.pointerType !== 'touch') handlers.point?.(undefined, deviceOf(event));
    } else if (press) {
      this.press = undefined;
      const isCancelled = event.type === 'pointercancel';
      const travel = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      if (press.isDragging) {
        handlers.drop?.(isCancelled ? press.from : spot, press.from);
      } else if (!isCancelled && (press.isGrab || travel <= TAP_TRAVEL)) {
        handlers.point?.(press.from, deviceOf(event));
        if (this.takesRepeats || !press.isRepeat) handlers.tap?.(press.from, deviceOf(event));
      }
    }
  }

  private onPress(event: PointerEvent, spot: Spot | undefined): void {
    // A second finger makes a pinch, which is neither a tap nor a drag.
    if (this.press?.isDragging) this.handlers.drop?.(this.press.from, this.press.from);
    this.press = undefined;
    if (!spot || !event.isPrimary || event.button !== 0) return;
    this.hideCursor();
    this.cursor = spot.square;
    const grabs = this.handlers.grabs?.(spot, deviceOf(event));
    const press = {
      from: spot,
      x: event.clientX,
      y: event.clientY,
      isGrab: grabs === true,
      isDragging: false,
    };
    this.press = press;
    if (event.pointerType === 'touch') {
      const { square, at = 0 } = this.lastTouch ?? {};
      this.noteRepeat(sameSquare(square, spot.square) && event.timeStamp - at < DOUBLE_TAP_MS);
      this.lastTouch = { square: spot.square, at: event.timeStamp };
    }
    if (grabs === true) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (grabs !== 'whenHeld') return;
    setTimeout(() => {
      if (this.press !== press) return;
      press.isGrab = press.isDragging = true;
      this.handlers.drag?.(spot, spot);
    }, HOLD_MS);
  }

  private noteRepeat(isRepeat: boolean): void {
    if (this.press) this.press.isRepeat = isRepeat;
  }

  private onKey(event: KeyboardEvent): void {
    const { frame, handlers } = this;
    if (!frame) return;
    this.cursor = clamped(this.cursor, frame);
    if (handlers.key?.(event, this.cursor) || this.moveCursor(event, frame)) event.preventDefault();
  }

  private moveCursor(event: KeyboardEvent, frame: Frame): boolean {
    const { handlers, cursor } = this;
    const arrow = ARROWS[event.key];
    const isTap = handlers.tap && (event.key === 'Enter' || event.key === ' ');
    const hasCursor = handlers.point || handlers.tap;
    if (!hasCursor || !(arrow || isTap) || isShortcut(event)) return false;
    if (arrow)
      this.cursor = clamped({ row: cursor.row + arrow[0], col: cursor.col + arrow[1] }, frame);
    this.isCursorShown = true;
    handlers.point?.(centreOf(this.cursor), 'keyboard');
    if (isTap && (this.takesRepeats || !event.repeat))
      handlers.tap?.(centreOf(this.cursor), 'keyboard');
    this.redraw();
    return true;
  }

  private hideCursor(): void {
    if (!this.isCursorShown) return;
    this.isCursorShown = false;
    this.handlers.point?.(undefined, 'keyboard');
    this.redraw();
  }
}
