// Dragging, pinching and Ctrl+wheel on a board. The plain wheel and one finger scroll the page.

import { clamp } from '../shell/clamp';

/** In CSS pixels from the top left of the window. */
export type ClientPoint = [x: number, y: number];

interface Mover {
  /** Whether a drag of the mouse should pan. */
  canPan(): boolean;
  /** Magnifies by `factor`, and brings what lay under `from` to `to`. */
  move(from: ClientPoint, to: ClientPoint, factor: number): void;
}

/** A press that travels further than this, in CSS pixels, is a pan and not a click. */
const PAN_TRAVEL = 8;
/** Wheel pixels that double the magnification. A trackpad's pinch arrives as small wheel steps. */
const PIXELS_TO_DOUBLE = 70;
/** Keeps one notch of a mouse wheel, which is 100 pixels or more, from leaping. */
const LARGEST_WHEEL_STEP = 50;

interface Pinch {
  centre: ClientPoint;
  spread: number;
}

function pinchOf({ targetTouches }: TouchEvent): Pinch | undefined {
  const [a, b] = targetTouches;
  if (!a || !b) return undefined;
  const centre: ClientPoint = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  return { centre, spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)) };
}

export class PanAndZoom {
  /** The latest press became a pan, so its end is no click. */
  hasPanned = false;

  private last: ClientPoint | undefined;
  private pinch: Pinch | undefined;

  constructor(private readonly mover: Mover) {}

  get isPanning(): boolean {
    return this.hasPanned && this.last !== undefined;
  }

  /** Attaching to the same stage again changes nothing. */
  attach(stage: HTMLElement): void {
    // One finger still scrolls the page, but a pinch is the board's.
    stage.style.touchAction = 'pan-x pan-y';
    stage.addEventListener('wheel', this.onWheel, { passive: false });
    stage.addEventListener('pointerdown', this.onPress);
    stage.addEventListener('pointermove', this.onPointerMove);
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      stage.addEventListener(type, this.onTouch, { passive: false });
    }
  }

  private readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LARGEST_WHEEL_STEP);
    const step = clamp(pixels, -LARGEST_WHEEL_STEP, LARGEST_WHEEL_STEP);
    const at: ClientPoint = [event.clientX, event.clientY];
    this.mover.move(at, at, 2 ** (-step / PIXELS_TO_DOUBLE));
  };

  private readonly onPress = (event: PointerEvent): void => {
    this.hasPanned = false;
    this.last =
      event.pointerType !== 'touch' && event.button === 0
        ? [event.clientX, event.clientY]
        : undefined;
  };

  private readonly onPointerMove = (event: PointerEvent): void => {
    if (event.buttons !== 1) this.last = undefined;
    const { last } = this;
    if (!last || !this.mover.canPan()) return;
    if (
      !this.hasPanned &&
      Math.hypot(event.clientX - last[0], event.clientY - last[1]) <= PAN_TRAVEL
    )
      return;
    this.hasPanned = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.last = [event.clientX, event.clientY];
    this.mover.move(last, this.last, 1);
  };

  private readonly onTouch = (event: TouchEvent): void => {
    const [before, after] = [this.pinch, pinchOf(event)];
    this.pinch = after;
    if (!after || !event.cancelable) return;
    event.preventDefault();
    if (before && event.type === 'touchmove')
      this.mover.move(before.centre, after.centre, after.spread / before.spread);
  };
}
