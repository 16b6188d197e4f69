// The board on the page: its canvas, its input and its text equivalent.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { BoardInput } from './board-input';
import type { SceneCanvas } from './canvas';
import { clamp } from './clamp';
import { core, type Scene } from './core';
import type { Session } from './session';
import { styles } from './style-directive';
import type { BoardPart, Content, Picture } from './view';

/** Keeps a long, thin board from making a stage too thin for its edge numbers. */
const ASPECT_RANGE = [1, 3] as const;

export class Stage {
  private readonly input: BoardInput;
  private board: BoardPart | undefined;
  /** The picture before a field was edited. */
  private before: Scene | undefined;
  private isTextOpen = false;
  private text = '';
  private textKey = '';

  constructor(private readonly redraw: () => void) {
    this.input = new BoardInput(redraw);
  }

  /** After a bad value, the picture before it stays, dimmed; an empty board stands in for none. */
  private readonly standIn: Picture = {
    key: 'stand-in',
    scene: (surface) =>
      this.input.canvas?.scene
        ? this.before
        : core.figure({ picture: { kind: 'empty' } }, surface).scene,
  };

  private readonly onCanvas = (canvas: Element | undefined): void => {
    this.input.canvas = canvas as SceneCanvas | undefined;
    this.before = undefined;
  };

  private readonly onSurface = (surface: Element | undefined): void => {
    if (surface instanceof HTMLElement) this.board?.attach?.(surface);
  };

  render(session: Session, board: BoardPart, isStale: boolean): TemplateResult {
    const { input } = this;
    const text = session.text.shell;
    this.board = board;
    this.before = session.draft || isStale ? (this.before ?? input.canvas?.scene) : undefined;
    input.takesRepeats = !session.quiz;
    input.handlers = isStale ? {} : (board.handlers ?? {});
    const cursor = input.cursorBox();
    const aspect = clamp(board.aspect ?? 1, ...ASPECT_RANGE);
    const surface = html`<div class="board ${board.handlers?.tap ? 'tappable' : ''}" tabindex="0"
      role=${board.handlers ? 'application' : 'img'} aria-roledescription=${text.boardRole} aria-label=${board.label}
      @pointerdown=${input} @mousedown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input}
      @pointerleave=${input} @touchstart=${input} @touchmove=${input} @keydown=${input} @blur=${input} ${ref(this.onSurface)}>
      <board-cover-canvas .picture=${isStale ? this.standIn : board} .theme=${session.theme} ${ref(this.onCanvas)}></board-cover-canvas>
      ${cursor ? html`<div class="cursor" ${styles(cursor)}></div>` : nothing}
    </div>`;
    return html`<div class="stage ${isStale ? 'stale' : ''}" ${styles({ '--aspect': aspect })}>
      ${surface}${board.overlay ?? nothing}
    </div>`;
  }

  /** Worked out only while it is open, since a board may be large. */
  textEquivalent(session: Session, board: BoardPart): Content {
    const key = JSON.stringify([board.key, session.lang, session.isRevealed]);
    if (this.isTextOpen && key !== this.textKey) {
      this.textKey = key;
      void Promise.resolve(board.text()).then((text) => {
        if (key === this.textKey) this.text = text;
        this.redraw();
      });
    }
    const onToggle = (event: Event): void => {
      this.isTextOpen = (event.target as HTMLDetailsElement).open;
      this.redraw();
    };
    const title = session.text.shell.boardAsText;
    return html`<details class="as-text" .open=${this.isTextOpen} @toggle=${onToggle}>
      <summary>${title}</summary><pre tabindex="0" role="group" aria-label=${title}>${this.text}</pre>
    </details>`;
  }
}
