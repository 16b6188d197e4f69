// The part of the board in sight: moved by buttons, keys and gestures.

import { button } from '../shell/controls';
import {
  type Board,
  type CameraMove,
  core,
  type Frame,
  type Point,
  type Square,
  type Viewport,
} from '../shell/core';
import { isShortcut } from '../shell/keys';
import type { Content, Host } from '../shell/view';
import type { ClientPoint } from './pan-and-zoom';

/** The longest side that is plain to see without zooming. */
export const PLAIN_SIDE = 16;
/** The share of the view that one key press pans by. */
const PAN_SHARE = 0.2;
const PAN_KEYS: Record<string, [down: number, right: number] | undefined> = {
  w: [-1, 0],
  s: [1, 0],
  a: [0, -1],
  d: [0, 1],
};
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 2, '=': 2, '-': 0.5, _: 0.5, '0': 0 };
const FIT_ICON = { path: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5' };
const TARGET_ICON = {
  path: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.01',
};

export class Camera {
  /** The frame on screen, and the element that shows it. */
  frame: Frame | undefined;
  stage: HTMLElement | undefined;

  /** A link rounds the viewport, and a slow pinch must not lose its small steps to that. */
  private unrounded: { viewport: Viewport; linked: string } | undefined;

  /** @param keep Holds the viewport in place of the link, for a board that the link lacks. */
  constructor(
    private readonly host: Host,
    private readonly state: () => { board: Board; look: { viewport: Viewport } },
    private readonly keep?: (viewport: Viewport) => void,
  ) {}

  get isZoomed(): boolean {
    return this.state().look.viewport.magnification > 1;
  }

  /** The keys and gestures, in words. */
  get help(): string {
    return this.host.text.tromino.camera.keys;
  }

  move(from: ClientPoint, to: ClientPoint, factor: number): void {
    const box = this.stage?.getBoundingClientRect();
    if (!box || !this.frame) return;
    const scale = this.frame.surface.width / box.width;
    const onSurface = ([x, y]: ClientPoint): Point => [
      (x - box.left) * scale,
      (y - box.top) * scale,
    ];
    this.apply(onSurface(from), onSurface(to), factor);
  }

  /** Centres on `square`, close enough to see it. */
  goTo(square: Square): void {
    this.make({ kind: 'goTo', square });
  }

  /** Pans just enough to bring `square` into sight. */
  follow(square: Square): void {
    if (!this.frame || !this.isZoomed) return;
    this.make({ kind: 'show', surface: this.frame.surface, square });
  }

  /** Says whether it used the key. */
  key(event: KeyboardEvent): boolean {
    if (isShortcut(event)) return false;
    const { key } = event;
    const [pan, factor] = [PAN_KEYS[key.toLowerCase()], ZOOM_KEYS[key]];
    if (key.toLowerCase() === 'h') this.goToHole();
    else if (pan || factor !== undefined) this.step(factor ?? 1, pan);
    else return false;
    return true;
  }

  buttons(mostMagnification: number): Content {
    const { board, look } = this.state();
    const text = this.host.text.tromino.camera;
    const isClosest = look.viewport.magnification > mostMagnification - 0.01;
    const isWhole = !this.isZoomed;
    return [
      button(text.zoomOut, () => this.step(0.5), {
        icon: 'minus',
        iconOnly: true,
        disabled: isWhole,
      }),
      button(text.zoomIn, () => this.step(2), {
        icon: 'plus',
        iconOnly: true,
        disabled: isClosest,
      }),
      button(text.fit, () => this.step(0), { icon: FIT_ICON, iconOnly: true, disabled: isWhole }),
      button(text.goToHole, () => this.goToHole(), {
        icon: TARGET_ICON,
        iconOnly: true,
        disabled: !board.hole,
      }),
    ];
  }

  private get viewport(): Viewport {
    const { viewport } = this.state().look;
    return this.unrounded?.linked === JSON.stringify(viewport) ? this.unrounded.viewport : viewport;
  }

  private goToHole(): void {
    const { hole } = this.state().board;
    if (hole) this.goTo(hole);
  }

  /** Zooms about the middle of the view, and pans by a share of it. */
  private step(factor: number, [down, right] = [0, 0]): void {
    if (!this.frame) return;
    const { left, top, right: end, bottom } = this.frame.area;
    const [x, y] = [(left + end) / 2, (top + bottom) / 2];
    this.apply(
      [x + right * PAN_SHARE * (end - left), y + down * PAN_SHARE * (bottom - top)],
      [x, y],
      factor,
    );
  }

  private apply(from: Point, to: Point, factor: number): void {
    if (!this.frame || this.host.error) return;
    this.make({ kind: 'drag', surface: this.frame.surface, from, to, factor });
  }

  private make(move: CameraMove): void {
    const { viewport, params } = core.moveCamera(this.state().board.size, this.viewport, move);
    if (this.keep) {
      this.keep(viewport);
      return;
    }
    const [zoom, at] = params;
    this.host.set({ zoom, at }, { kind: 'movingOnBoard' });
    this.unrounded = { viewport, linked: JSON.stringify(this.state().look.viewport) };
  }
}
