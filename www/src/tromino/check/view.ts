// Trominoes, `view=check`: judge what a program printed, and show where it is wrong.
import { html, nothing } from 'lit';
import { button, field, toolbar } from '../../shell/controls';
import type {
  Board,
  Checked,
  Fault,
  Judged,
  Square,
  TrominoCheck,
  Viewport,
} from '../../shell/core';
import { core } from '../../shell/core';
import { bigAnswer, jobProgress, notice, PENDING } from '../../shell/displays';
import { sameSquare, sizeName, squareName } from '../../shell/formats';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { Camera } from '../camera';
import { Gestures } from '../gestures';
import { Draft } from './draft';
import { TextInput } from './input';
import { describeReading, describeUnreadable } from './reading';
import { findings, headline, squaresOf } from './verdict';

const WHOLE: Viewport = { row: 0, col: 0, magnification: 1 };
/** The longest side that is plain to see without zooming. */
const PLAIN_SIDE = 16;
const LONG_NUMBERS_SIDE = 128;
/** The page would take seconds to lay out the text of a much larger board. */
const MOST_TEXT_SIDE = 128;

export class TrominoCheckView extends View<TrominoCheck> {
  private readonly draft = Draft.of(this.host);
  private readonly input = new TextInput(this.host, this.draft);
  private readonly checking = this.host.job<void>();
  private readonly camera: Camera = new Camera(
    this.host,
    () => ({ board: this.drawnBoard, look: { viewport: this.viewport } }),
    (viewport) => this.look(viewport),
  );
  private readonly gestures = new Gestures({
    canPan: () => this.camera.isZoomed,
    move: (from, to, factor) => this.camera.move(from, to, factor),
  });

  /** The latest result. It stays on screen while the next is worked out, so typing is calm. */
  private checked: Checked | undefined;
  private results = 0;
  private viewport = WHOLE;
  private picked: Fault | undefined;
  private pointed: Square | undefined;

  update(): void {
    const { draft } = this;
    const { question, shared } = this.state;
    draft.follow(this.host.value('grid'), shared);
    this.checking.start([draft.version, question], async (run) => {
      const checked = draft.isBlank
        ? undefined
        : await run.call('checkAnswer', shared ?? draft.text, question);
      const [before, after] = [this.checked, checked].map((each) =>
        JSON.stringify(each?.judged?.size),
      );
      if (before !== after) this.viewport = WHOLE;
      this.checked = checked;
      this.results += 1;
      this.picked = this.pointed = undefined;
    });
  }

  override pause(): void {
    this.draft.keep();
  }

  outcome(): Outcome {
    const isUnread = this.checking.status === 'done' && this.checked?.unreadable;
    return isUnread ? { status: 'error' } : outcomeOf(this.checking);
  }

  parts(): Parts {
    const { host, judged } = this;
    const { size, namesHole } = this.state.question;
    const text = host.text.trominoCheck;
    const optional = { placeholder: text.any, optional: true };
    const asked = [
      field(host, 'n', { label: text.size, ...optional }),
      field(host, 'hole', { label: text.hole, ...optional }),
    ];
    const isShared = host.value('grid') !== '';
    const isLarge = judged && Math.max(judged.size.rows, judged.size.cols) > PLAIN_SIDE;
    return {
      question: text.question(size && sizeName(size), namesHole ? host.value('hole') : undefined),
      answer: this.answer(),
      note: html`<div class="verdict ${this.draft.isBlank ? 'blank' : ''}" role="group" tabindex="0" aria-label=${text.faultList}>${this.note()}</div>`,
      board: this.board(),
      underBoard: html`${isLarge ? toolbar(this.camera.buttons(core.boardSummary(this.drawnBoard).mostMagnification)) : nothing}
        <p class="caption" aria-live="polite">${this.caption()}</p>`,
      controls: [
        this.input.render(
          isShared ? text.shared : judged && describeReading(host.lang, judged.reading),
          host.isCompact ? nothing : this.shareButton(),
        ),
        host.isCompact ? nothing : asked,
      ],
      keys: `${text.keys} ${this.camera.help}`,
      unshared:
        judged && !isShared ? notice(text.unshared, undefined, this.shareButton()) : undefined,
    };
  }

  private get judged(): Judged | undefined {
    return this.checked?.judged;
  }

  private get drawnBoard(): Board {
    return { size: this.judged?.size ?? { rows: 1, cols: 1 }, hole: this.judged?.verdict.hole };
  }

  private look(viewport: Viewport): void {
    this.viewport = viewport;
    this.host.requestUpdate();
  }

  private answer(): Content {
    const text = this.host.text.trominoCheck;
    if (this.checked?.unreadable) return bigAnswer('?', text.unreadable, 'pending');
    if (this.judged) return headline(this.host.lang, this.judged);
    return this.draft.isBlank ? html`<p>${text.waiting}</p>` : PENDING;
  }

  private note(): Content {
    const { host, judged, checking } = this;
    const text = host.text.trominoCheck;
    const progress = jobProgress(host, checking, text.checking);
    const unreadable = this.checked?.unreadable;
    if (checking.status === 'failed' || checking.status === 'stopped') return progress;
    if (unreadable)
      return html`<div role="alert">${notice(describeUnreadable(host.lang, unreadable), 'bad')}</div>`;
    if (!judged) return this.draft.isBlank ? this.input.samples() : progress;
    return host.isRevealed
      ? findings(host.lang, judged, this.picked, (fault) => this.pick(fault))
      : nothing;
  }

  private get pickedSquares(): Square[] {
    return this.picked ? squaresOf(this.picked) : [];
  }

  private goTo(square: Square): void {
    const { rows, cols } = this.drawnBoard.size;
    const side = Math.max(rows, cols);
    // A large board's long numbers need larger squares to be read.
    if (side > LONG_NUMBERS_SIDE)
      this.viewport = { ...this.viewport, magnification: (2 * side) / PLAIN_SIDE };
    this.camera.goTo(square);
  }

  private pick(fault: Fault): void {
    this.picked = fault === this.picked ? undefined : fault;
    const [square] = this.pickedSquares;
    if (square) this.goTo(square);
    this.host.requestUpdate();
  }

  private shareButton(): Content {
    const { host, judged, draft } = this;
    if (!judged) return nothing;
    const text = host.text.trominoCheck;
    const isShared = host.value('grid') !== '';
    const share = (): void => {
      if (!judged.shared || this.checking.status !== 'done') return;
      draft.keep();
      draft.linked = isShared ? '' : judged.shared;
      host.set({ grid: draft.linked || undefined });
      if (!isShared) host.announce(text.shared);
    };
    return judged.shared
      ? button(text.share, share, { icon: 'link', pressed: isShared })
      : html`<small class="quiet">${text.tooLargeToShare}</small>`;
  }

  private caption(): string {
    const { judged, pointed } = this;
    const text = this.host.text.trominoCheck;
    if (!judged) return '';
    if (!pointed)
      return judged.verdict.faults.length > 0 && this.host.isRevealed
        ? text.findHint
        : text.pointHint;
    const place = `${squareName(pointed)} = board[${pointed.row}][${pointed.col}]`;
    return text.holds(place, core.markedLabel(judged.marked, pointed));
  }

  /** The labels. A large board gives those from the top left of what is in sight. */
  private boardText({ marked, size }: Judged): string {
    const { frame } = this.camera;
    const text = core.markedText(marked);
    if (!frame || Math.max(size.rows, size.cols) <= MOST_TEXT_SIDE) return text;
    const [row, col] = [frame.area.top - frame.top, frame.area.left - frame.left].map((hidden) =>
      Math.floor(hidden / frame.cell),
    ) as [number, number];
    const lines = text.split('\n').slice(row, row + MOST_TEXT_SIDE);
    const cut = (line: string): string =>
      (line.match(/ *\S+/g) ?? []).slice(col, col + MOST_TEXT_SIDE).join('');
    return [this.host.text.trominoCheck.excerpt(squareName({ row, col })), ...lines.map(cut)].join(
      '\n',
    );
  }

  private board(): BoardPart {
    const { host, judged, camera, viewport, pickedSquares } = this;
    const text = host.text.trominoCheck;
    return {
      key: [this.results, viewport, pickedSquares, host.isRevealed],
      scene: (surface) => {
        if (!judged) return core.emptyScene(surface);
        const scene = core.markedScene(
          judged.marked,
          viewport,
          pickedSquares,
          host.isRevealed,
          surface,
        );
        camera.frame = scene.frame;
        return scene;
      },
      label: judged ? text.board(sizeName(judged.size)) : text.emptyBoard,
      text: () => (judged ? this.boardText(judged) : ''),
      aspect: judged && judged.size.cols / judged.size.rows,
      attach: (stage) => {
        camera.stage = stage;
        this.gestures.attach(stage);
        this.input.attach(stage);
      },
      handlers: judged && {
        point: (spot, by) => {
          if (sameSquare(spot?.square, this.pointed)) return;
          this.pointed = spot?.square;
          if (spot && by === 'keyboard') camera.follow(spot.square);
          host.requestUpdate();
        },
        tap: ({ square }) => camera.isZoomed || this.goTo(square),
        key: (event) => camera.key(event),
      },
    };
  }
}
