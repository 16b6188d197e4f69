// <board-cover-canvas>: a picture, kept crisp at whatever size CSS gives it.
import { css, html, LitElement, type TemplateResult } from 'lit';
import type { Scene, Surface, Theme } from './core';
import { paintScene } from './paint';
import type { Picture } from './view';

/** iOS blanks a canvas with more pixels than this. */
const MAX_PIXELS = 16_777_216;
/** About 300 dots an inch. */
const PRINT_PIXEL_RATIO = 3;

export class SceneCanvas extends LitElement {
  static override properties = { picture: { attribute: false }, theme: { attribute: false } };
  static override styles = css`
    :host { display: block; position: relative; }
    canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
  `;

  declare picture: Picture | undefined;
  declare theme: Theme;
  /** What is on screen. */
  scene: Scene | undefined;

  private drawnKey = '';
  private deferral: ReturnType<typeof setTimeout> | undefined;
  private isPrinting = false;
  private painted: [Scene, Theme] | undefined;
  private readonly resizing = new ResizeObserver(() => this.draw());
  private connection = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    this.resizing.observe(this);
    this.watchPixelRatio(signal);
    // By the next frame, a slide show has rescaled itself to the new window.
    addEventListener('resize', () => requestAnimationFrame(() => this.draw()), { signal });
    // Printing does not wait for an update.
    const onPrint = (event: Event): void => {
      this.isPrinting = event.type === 'beforeprint';
      this.draw();
    };
    addEventListener('beforeprint', onPrint, { signal });
    addEventListener('afterprint', onPrint, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
    clearTimeout(this.deferral);
    this.connection.abort();
  }

  protected override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }

  protected override updated(): void {
    this.draw();
  }

  /** Browser zoom and a move to another screen change the ratio without any resize. */
  private watchPixelRatio(signal: AbortSignal): void {
    const onChange = (): void => {
      this.draw();
      this.watchPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  }

  private surface(): Surface {
    // A hidden figure, as on a later slide, has no size, but must still be drawn for printing.
    const [width, height] =
      this.clientWidth && this.clientHeight ? [this.clientWidth, this.clientHeight] : [480, 480];
    // A slide show scales the element up. Quarter steps ignore the rounding of `clientWidth`.
    const scale = Math.max(1, Math.round((4 * this.getBoundingClientRect().width) / width) / 4);
    const wanted = this.isPrinting ? PRINT_PIXEL_RATIO : devicePixelRatio * scale;
    const pixelRatio = Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)));
    return {
      width: Math.floor(width * pixelRatio),
      height: Math.floor(height * pixelRatio),
      pixelRatio,
    };
  }

  private draw(): void {
    clearTimeout(this.deferral);
    if (this.hasAttribute('deferred') && !this.isPrinting)
      this.deferral = setTimeout(() => this.drawNow());
    else this.drawNow();
  }

  private drawNow(): void {
    if (!this.picture || !this.hasUpdated) return;
    const surface = this.surface();
    const key = JSON.stringify([this.picture.key, surface]);
    if (key !== this.drawnKey) {
      this.drawnKey = key;
      try {
        this.scene = this.picture.scene(surface) ?? this.scene;
      } catch (error) {
        this.dispatchEvent(new ErrorEvent('error', { error, bubbles: true, composed: true }));
      }
    }
    this.paint(this.isPrinting ? 'light' : this.theme);
  }

  private paint(theme: Theme): void {
    const canvas = this.renderRoot.querySelector('canvas');
    if (!canvas || !this.scene || (this.painted?.[0] === this.scene && this.painted[1] === theme))
      return;
    this.painted = [this.scene, theme];
    paintScene(canvas, this.scene, theme);
  }
}

/** One of many small pictures. Each is drawn in a task of its own, so that the page stays fluid. */
export function thumbnailOf(picture: Picture, theme: Theme): TemplateResult {
  return html`<board-cover-canvas deferred .picture=${picture} .theme=${theme}></board-cover-canvas>`;
}

/** A picture other than the main board. Give it a size with CSS. */
export function pictureOf(picture: Picture, theme: Theme): TemplateResult {
  return html`<board-cover-canvas .picture=${picture} .theme=${theme}></board-cover-canvas>`;
}
