// Trominoes, `view=solve`: one tiling at any zoom, or the count of them all.
import { html, nothing } from 'lit';
import { pictureOf } from '../../shell/canvas';
import { grouped, sameSquare, sizeName, squareName } from '../../shell/catalogue';
import { button, choice, toolbar } from '../../shell/controls';
import {
  type BoardSummary,
  type Count,
  core,
  type Figure,
  type PieceFacts,
  type Scene,
  type Surface,
  type TrominoSolve,
} from '../../shell/core';
import { bigAnswer, jobProgress, notice } from '../../shell/displays';
import { describeCause } from '../../shell/input-errors';
import type { Job, Run } from '../../shell/job';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { WorkerPicture } from '../../shell/worker-picture';
import { Camera } from '../camera';
import { holeField, sizeField } from '../controls';
import { whyImpossible } from '../impossible';
import { countByHole, countTilings } from './counting';
import { Hands } from './hands';
import { figureLegend } from './legend';
import { solveText } from './messages';

const LARGEST_K_IN_DIGITS = 12;
const LOCK_ICON = { path: 'M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3' };

/** A figure, and the subject that it was drawn for. */
interface Drawn extends Figure {
  subject: string;
}

export class TrominoSolveView extends View<TrominoSolve> {
  override readonly positions: View<TrominoSolve>['positions'] = {
    zoom: ['n'],
    at: ['n'],
    count: [],
  };

  private readonly picture = new WorkerPicture(this.host);
  private readonly counting = this.host.job<Count>();
  private readonly heating = this.host.job<Count[]>();
  private readonly pointing = this.host.job<PieceFacts | undefined>();
  private readonly camera = new Camera(this.host, () => this.state);
  private readonly hands = new Hands(this.host, this.camera, () => this.state);

  private summary: BoardSummary = core.boardSummary(this.state.board);
  private readonly figures = new WeakMap<Scene, Drawn>();
  private lastDrawn: Drawn | undefined;

  update(): void {
    const { board, isCounting } = this.state;
    const summary = core.boardSummary(board);
    this.summary = summary;
    this.hands.takesHole = Boolean(summary.remedies.hole);
    const pointed = this.hands.pointed?.square;
    if (pointed && (pointed.row >= board.size.rows || pointed.col >= board.size.cols))
      this.hands.pointed = undefined;

    if (isCounting && !summary.countRefusal)
      this.counting.start(board, (run) => countTilings(run, board));
    else this.counting.cancel();
    if (isCounting && summary.hasHeatMap)
      this.heating.start(board.size, (run) => countByHole(run, board.size));
    else this.heating.cancel();
  }

  outcome(): Outcome {
    const job = this.unfinishedCount ?? this.picture.job;
    if (job.status === 'done' && this.drawn?.subject !== this.subject) return { status: 'working' };
    return outcomeOf(job, this.summary.obstacle ? 'none' : this.summary.pieces);
  }

  parts(): Parts {
    const { host, summary, hands, drawn } = this;
    const { board, isCounting } = this.state;
    const text = solveText[host.lang];
    const hole = board.hole ? squareName(board.hole) : undefined;
    this.camera.frame = drawn?.scene.frame;
    hands.stride = drawn?.scale ?? 1;
    this.lookUpPointed();

    const toggleLock = (): void => {
      hands.isHoleLocked = !hands.isHoleLocked;
      host.requestUpdate();
    };
    const lock = button(text.lockHole, toggleLock, {
      icon: LOCK_ICON,
      iconOnly: true,
      pressed: hands.isHoleLocked,
      disabled: !hands.takesHole,
    });
    return {
      question: (isCounting ? text.howMany : text.tile)(this.sizeName, hole),
      answer: this.answer(),
      note: this.note(),
      board: this.board(`${text.board(sizeName(board.size), hole)} ${text.keys}`),
      underBoard: html`<div class="tiling-bar"><div class="tiling-legend">${host.isRevealed ? figureLegend(host.lang, drawn?.legend) : nothing}</div>
          ${toolbar(this.camera.buttons(summary.mostMagnification), lock)}</div>
        <p class="caption tiling-caption" aria-live=${hands.pointed?.isByKey ? 'polite' : 'off'}>${this.caption()}</p>`,
      controls: [
        sizeField(host, board.size),
        holeField(host),
        host.isCompact ? nothing : this.choices(),
      ],
      options: [
        choice(host, 'numbers', text.numbers, text.numberings),
        html`<p class="quiet tiling-keys">${text.keys}</p>`,
      ],
      areOptionsInUse: this.state.look.numbering !== 'on',
    };
  }

  /** `8×8`, or `2³⁰×2³⁰` where the digits would say less. */
  private get sizeName(): string {
    const { k } = this.summary;
    if (!k || k <= LARGEST_K_IN_DIGITS) return sizeName(this.state.board.size);
    const side = `2${[...`${k}`].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
    return `${side}×${side}`;
  }

  /** The heat map's counts, while it is on show. */
  private get heat(): Count[] | undefined {
    return this.host.isRevealed ? this.heating.value : undefined;
  }

  private get unfinishedCount(): Job<unknown> | undefined {
    return [this.counting, this.heating].find(
      ({ status }) => status !== 'idle' && status !== 'done',
    );
  }

  /** All that the picture depends on. */
  private get subject(): string {
    return JSON.stringify([
      this.state.board,
      this.state.look,
      this.host.isRevealed,
      this.heating.status === 'idle',
      Boolean(this.heat),
    ]);
  }

  /** The figure on screen, which may be a step behind the state. */
  private get drawn(): Drawn | undefined {
    const scene = this.picture.job.value;
    if (scene) this.lastDrawn = this.figures.get(scene);
    return this.lastDrawn;
  }

  private get showsTiling(): boolean {
    return this.host.isRevealed && this.heating.status === 'idle';
  }

  private lookUpPointed(): void {
    const { board, look } = this.state;
    const square = this.hands.pointed?.square;
    if (square && this.showsTiling) {
      this.pointing.start([board, look.numbering, square], (run) =>
        run.call('pieceFacts', board, look, square),
      );
    } else {
      this.pointing.cancel();
    }
  }

  private choices(): Content {
    const { host } = this;
    const text = solveText[host.lang];
    const colourings = {
      ...text.colourings,
      ...(this.summary.k === undefined && { depth: text.part }),
    };
    const hasPieces = this.heating.status === 'idle';
    return [
      choice(host, 'count', text.show, text.modes),
      hasPieces ? choice(host, 'colour', text.colour, colourings) : nothing,
    ];
  }

  private answer(): Content {
    const { obstacle, pieces, countRefusal } = this.summary;
    const text = solveText[this.host.lang];
    if (!this.state.isCounting)
      return obstacle ? bigAnswer(text.noTiling) : bigAnswer(grouped(pieces), text.pieces(pieces));
    const count = obstacle ? '0' : this.counting.value;
    return count
      ? bigAnswer(grouped(count), text.tilings(count))
      : bigAnswer(countRefusal ? '?' : '…', nothing, 'pending');
  }

  private note(): Content {
    const { host, counting, heating, unfinishedCount: unfinished } = this;
    const { obstacle, remedies, countRefusal, hasHeatMap, k } = this.summary;
    const { board, isCounting } = this.state;
    const text = solveText[host.lang];
    if (this.picture.job.status === 'failed') return jobProgress(host, this.picture.job);
    if (unfinished === counting) return jobProgress(host, counting, text.counting, [heating]);
    if (unfinished) return jobProgress(host, heating, text.countingHoles);
    if (obstacle && host.isRevealed) return whyImpossible(host, board.size, obstacle, remedies);
    if (isCounting && countRefusal) {
      const showOne = button(text.showOne, () => host.set({ count: undefined }));
      return notice(text.cannotCount(describeCause(host.lang, countRefusal)), undefined, showOne);
    }
    if (!host.isRevealed || host.isCompact) return nothing;
    const method = k === undefined ? text.bricked : text.divided(k);
    return html`<p class="quiet">${isCounting ? (remedies.hole && !hasHeatMap ? text.noHeatMap : nothing) : method}</p>`;
  }

  private caption(): string {
    const { hands, heat, drawn } = this;
    const { size, hole } = this.state.board;
    const text = solveText[this.host.lang];
    const square = hands.pointed?.square;
    if (square) {
      const [name, facts] = [squareName(square), this.pointing.value];
      const count = heat?.[square.row * size.cols + square.col];
      if (count) return text.tilingsWithHole(name, count);
      if (facts) return text.pieceOn(name, facts.number, facts.depth ?? undefined);
      return sameSquare(square, hole ?? undefined) ? text.isHole(name) : name;
    }
    if (drawn && drawn.scale > 1)
      return (drawn.legend.kind === 'parts' ? text.largeBricks : text.largePieces)(drawn.scale);
    if (this.camera.isZoomed) return text.panHint;
    if (hands.movesHole) return text.hint;
    return this.showsTiling && !this.summary.obstacle ? text.pointHint : '';
  }

  private board(label: string): BoardPart {
    const { subject, heat, showsTiling, hands } = this;
    const { board, look } = this.state;
    const draw = async (run: Run, surface: Surface): Promise<Scene> => {
      const figure = await (heat
        ? run.call('heatFigure', board, look, surface, heat)
        : run.call('tilingFigure', board, look, surface, showsTiling));
      this.figures.set(figure.scene, { ...figure, subject });
      return figure.scene;
    };
    return {
      ...this.picture.of(subject, draw),
      label,
      text: () =>
        heat ? core.heatText(board.size, heat) : core.tilingText(board, look, showsTiling),
      aspect: board.size.cols / board.size.rows,
      handlers: hands,
      attach: (stage) => hands.attach(stage),
      overlay: this.pointer(),
    };
  }

  /** On a canvas of its own, so that pointing never repaints thousands of pieces. */
  private pointer(): Content {
    const { board, look } = this.state;
    const [square, piece] = [this.hands.pointed?.square, this.pointing.value?.piece];
    if (!square || this.host.error) return nothing;
    const scene = (surface: Surface): Scene | undefined =>
      this.pointing.status === 'working'
        ? undefined
        : core.pointerScene(board.size, look.viewport, surface, square, piece);
    const key = [board.size, look.viewport, square, this.pointing.status, piece];
    return html`<div class="tiling-pointer">${pictureOf({ key, scene }, this.host.theme)}</div>`;
  }
}
