// Trominoes, `view=check`: judge what a program printed, and show where it is wrong.

import { html, nothing } from 'lit';
import { CheckView } from '../../check/view';
import { button, field, toolbar } from '../../shell/controls';
import type {
  Board,
  Checked,
  GridMarks,
  Judged,
  Square,
  TrominoCheck,
  Viewport,
} from '../../shell/core';
import { core } from '../../shell/core';
import { notice } from '../../shell/displays';
import { sameSquare, sizeName, squareName } from '../../shell/formats';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import { untilDone } from '../../shell/tasks';
import type { BoardPart, Content, Parts } from '../../shell/view';
import { Camera, PLAIN_SIDE } from '../camera';
import { otherBoards } from '../others';
import { PanAndZoom } from '../pan-and-zoom';
import { checkTiling } from './checking';
import { findings, headline } from './verdict';

const WHOLE: Viewport = { row: 0, col: 0, magnification: 1 };
const USUAL_SIZE = { rows: 8, cols: 8 };
const LONG_NUMBERS_SIDE = 128;
/** The page would take seconds to lay out the text of a much larger board. */
const MOST_TEXT_SIDE = 128;

export class TrominoCheckView extends CheckView<TrominoCheck, Checked> {
  private readonly camera: Camera = new Camera(
    this.host,
    () => ({ board: this.drawnBoard, look: { viewport: this.viewport } }),
    (viewport) => this.look(viewport),
  );
  private readonly panAndZoom = new PanAndZoom({
    canPan: () => this.camera.isZoomed,
    move: (from, to, factor) => this.camera.move(from, to, factor),
  });

  private results = 0;
  private viewport = WHOLE;
  private picked: { words: string; squares: Square[] } | undefined;
  private pointed: Square | undefined;

  protected override followLink(): void {
    this.output.follow(this.host.value('grid'), this.state.shared);
  }

  override pause(): void {
    this.output.keep();
  }

  protected async judge(run: Run, text: string, show: (result: Checked) => void): Promise<void> {
    show(
      await checkTiling(run, (!this.host.quiz && this.state.shared) || text, this.state.question),
    );
  }

  protected sample(run: Run, isRight: boolean): Promise<string | undefined> {
    return untilDone(run, 'sampleTiling', { question: this.state.question, isRight });
  }

  protected onNewResult(...both: (Checked | undefined)[]): void {
    const [before, after] = both.map((each) => JSON.stringify(each?.judged?.size));
    if (before !== after) this.viewport = WHOLE;
    this.results += 1;
    this.picked = this.pointed = undefined;
  }

  protected verdict({ judged }: Checked): { headline: Content; findings: Content } | undefined {
    return (
      judged && {
        headline: headline(this.host, judged),
        findings: findings(this.host, judged, (words, squares) => ({
          words,
          isPicked: words === this.picked?.words,
          pick: () => this.pick(words, squares),
        })),
      }
    );
  }

  protected whyUnread({ unreadable }: Checked): string | undefined {
    return unreadable && this.host.text.trominoCheck.readError(unreadable);
  }

  protected field(): Content {
    const { host, judged, isShared } = this;
    const text = host.text.trominoCheck;
    return this.input.render(
      text.placeholder,
      isShared ? text.shared : judged && text.readAs(judged.reading),
      host.isCompact || host.quiz ? nothing : this.shareButton(),
    );
  }

  protected others(): Changes[] {
    const size = this.state.question.size ?? USUAL_SIZE;
    const hole = this.host.value('hole') === 'none' ? undefined : { row: 0, col: 0 };
    return otherBoards({ size, hole });
  }

  parts(): Parts {
    const { host, judged, isShared } = this;
    const { size, namesHole } = this.state.question;
    const text = host.text.trominoCheck;
    const optional = { placeholder: text.any, optional: true };
    const asked = [
      field(host, 'n', { label: text.size, ...optional }),
      field(host, 'hole', { label: text.hole, ...optional }),
    ];

    const isLarge = judged && Math.max(judged.size.rows, judged.size.cols) > PLAIN_SIDE;
    return {
      question: text.question(size && sizeName(size), namesHole ? host.value('hole') : undefined),
      ...this.verdictParts(),
      board: this.board(judged),
      linkedBoard: isShared ? undefined : this.board(undefined),
      isBoardEmpty: !judged,
      underBoard: html`${isLarge ? toolbar(this.camera.buttons(judged.mostMagnification)) : nothing}
        <p class="caption" aria-live="polite">${this.caption()}</p>`,
      controls: [host.isCompact ? nothing : asked, this.field()],
      keys: `${text.keys} ${this.camera.help}`,
      unshared:
        isShared || this.output.isBlank
          ? undefined
          : notice(text.unshared, undefined, this.shareButton()),
    };
  }

  private get judged(): Judged | undefined {
    return this.result?.judged;
  }

  private get drawnBoard(): Board {
    return { size: this.judged?.size ?? { rows: 1, cols: 1 }, hole: this.judged?.verdict.hole };
  }

  private look(viewport: Viewport): void {
    this.viewport = viewport;
    this.host.requestUpdate();
  }

  private get isShared(): boolean {
    return Boolean(this.state.shared !== undefined && this.judged && !this.host.error);
  }

  private goTo(square: Square): void {
    const { rows, cols } = this.drawnBoard.size;
    const side = Math.max(rows, cols);
    // A large board's long numbers need larger squares to be read.
    if (side > LONG_NUMBERS_SIDE)
      this.viewport = { ...this.viewport, magnification: (2 * side) / PLAIN_SIDE };
    this.camera.goTo(square);
  }

  private pick(words: string, squares: Square[]): void {
    this.picked = words === this.picked?.words ? undefined : { words, squares };
    if (this.picked && squares[0]) this.goTo(squares[0]);
    this.host.requestUpdate();
  }

  private shareButton(): Content {
    const { host, judged, output } = this;
    if (!judged) return nothing;
    const text = host.text.trominoCheck;
    const share = (): void => {
      if (!judged.shared || this.checking.status !== 'done') return;
      output.keep(judged.shared);
      host.set({ grid: judged.shared });
      host.copyLink();
    };
    return judged.shared
      ? button(text.share, share, { icon: 'link' })
      : html`<small class="quiet">${text.tooLargeToShare}</small>`;
  }

  private caption(): string {
    const { judged, pointed } = this;
    const text = this.host.text.trominoCheck;
    if (!judged) return '';
    if (!pointed)
      return judged.verdict.faults.length > 0 && this.showsFaults ? text.findHint : text.pointHint;
    const place = `${squareName(pointed)} = board[${pointed.row}][${pointed.col}]`;
    return text.holds(place, judged.rows[pointed.row]?.match(/\S+/g)?.[pointed.col]);
  }

  /** For a large board, the labels from the top left of what is in sight. */
  private excerpt({ rows, size }: Judged): string | undefined {
    const { frame } = this.camera;
    if (!frame || Math.max(size.rows, size.cols) <= MOST_TEXT_SIDE) return undefined;
    const [row, col] = [frame.area.top - frame.top, frame.area.left - frame.left].map((hidden) =>
      Math.floor(hidden / frame.cell),
    ) as [number, number];
    const lines = rows.slice(row, row + MOST_TEXT_SIDE);
    const cut = (line: string): string =>
      (line.match(/ *\S+/g) ?? []).slice(col, col + MOST_TEXT_SIDE).join('');
    return [this.host.text.trominoCheck.excerpt(squareName({ row, col })), ...lines.map(cut)].join(
      '\n',
    );
  }

  private board(judged: Judged | undefined): BoardPart {
    const { host, camera, viewport } = this;
    const pickedSquares = this.picked?.squares ?? [];
    const text = host.text.trominoCheck;
    const board = host.board<GridMarks>(
      judged ? { marked: judged.marked, viewport, picked: pickedSquares } : {},
    );
    return {
      source: { board },
      key: [judged && this.results, viewport, pickedSquares, this.showsFaults],
      scene: (surface) => {
        const { scene } = core.figure({ board }, surface);
        if (judged) camera.frame = scene.frame;
        return scene;
      },
      label: judged ? text.board(sizeName(judged.size)) : text.emptyBoard,
      text: () => (judged && this.excerpt(judged)) ?? core.figureText(board, false),
      exportText: () => core.figureText(board, true),
      aspect: judged && judged.size.cols / judged.size.rows,
      attach: (stage) => {
        camera.stage = stage;
        this.panAndZoom.attach(stage);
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
