// Trominoes, `view=solve`: one tiling at any zoom, or the count of them all.

import { html, nothing } from 'lit';
import { lessonLink } from '../../learn/view';
import { button, choice, toolbar } from '../../shell/controls';
import {
  core,
  type Scene,
  type Size,
  type Surface,
  type TilingKey,
  type TilingMarks,
  type TrominoSolve,
} from '../../shell/core';
import { bigAnswer, jobProgress, notice } from '../../shell/displays';
import { drawn as drawnBoard } from '../../shell/figure';
import { grouped, sizeName, squareName } from '../../shell/formats';
import { describeCause } from '../../shell/input-errors';
import type { Run } from '../../shell/job';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { WorkerPicture } from '../../shell/worker-picture';
import { Camera, PLAIN_SIDE } from '../camera';
import { holeField, sizeField } from '../controls';
import { proof, remedies, whyImpossible } from '../impossible';
import { BoardControl } from './board-control';
import { Counts } from './counting';
import { TilingExercise } from './exercise';
import { figureLegend } from './legend';
import { Pointer } from './pointer';

const LARGEST_K_IN_DIGITS = 12;

/** A figure, and the subject that it was drawn for. */
interface Drawn extends TilingKey {
  scene: Scene;
  subject: string;
}

/** `8×8`, or `2³⁰×2³⁰` where the digits would say less. */
function boardName(size: Size, k = 0): string {
  if (k <= LARGEST_K_IN_DIGITS) return sizeName(size);
  const side = `2${[...`${k}`].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
  return `${side}×${side}`;
}

export class TrominoSolveView extends View<TrominoSolve> {
  private readonly picture = new WorkerPicture(this.host);
  private readonly counts = new Counts(this.host);
  private readonly camera = new Camera(this.host, () => this.state);
  private readonly pointer = new Pointer(this.host, () => this.state);
  private readonly control = new BoardControl(
    this.host,
    this.camera,
    this.pointer,
    () => this.state,
  );

  override readonly exercise: TilingExercise = new TilingExercise(this.host, () => ({
    ...this.state,
    tilings: this.counts.total,
  }));

  private readonly figures = new WeakMap<Scene, Drawn>();
  private lastDrawn: Drawn | undefined;

  update(): void {
    this.control.takesHole = Boolean(this.state.summary.remedies.hole) && !this.host.quiz;
    this.counts.update(this.state);
    this.pointer.update(this.showsTiling);
  }

  override key(event: KeyboardEvent): boolean {
    return this.camera.key(event);
  }

  outcome(): Outcome {
    const job = this.counts.unfinished ?? this.picture.job;
    if (job.status === 'done' && this.drawn?.subject !== this.subject) return { status: 'working' };
    return outcomeOf(job, this.state.summary.obstacle ? 'none' : this.state.summary.pieces);
  }

  parts(): Parts {
    const { host, drawn } = this;
    const { board, look, isCounting } = this.state;
    const text = host.text.trominoSolve;
    const [name, hole] = [
      boardName(board.size, this.state.summary.k),
      board.hole && squareName(board.hole),
    ];
    const keys = host.quiz ? this.camera.help : `${text.keys} ${this.camera.help}`;
    this.camera.frame = drawn?.scene.frame;
    this.control.stride = drawn?.scale ?? 1;
    return {
      question: (isCounting ? text.howMany : text.tile)(name, hole),
      advice: lessonLink(host, text.intro, text.learn),
      remedies: remedies(host, board.size, this.found?.summary),
      answer: this.answer(),
      note: this.note(),
      board: this.board(`${text.board(name, hole)} ${keys}`),
      underBoard: this.underBoard(),
      controls: [sizeField(host, board.size), holeField(host)],
      side: html`<div class="controls">${this.choices()}</div>`,
      options: choice(host, 'numbers', text.numbers, text.numberings),
      keys,
      sharing: this.cropNotice(),
      areOptionsInUse: look.numbering !== 'on',
    };
  }

  private get found() {
    const { summary } = this.state;
    return this.host.unlessHidden({ summary, heat: this.counts.heat });
  }

  private get showsTiling(): boolean {
    return this.found !== undefined && !this.counts.wantsHeatMap;
  }

  /** All that the picture depends on. */
  private get subject(): string {
    return JSON.stringify([
      this.state.board,
      this.state.look,
      this.showsTiling,
      Boolean(this.found?.heat),
    ]);
  }

  /** The figure on screen, which may be a step behind the state. */
  private get drawn(): Drawn | undefined {
    const scene = this.picture.job.value;
    if (scene) this.lastDrawn = this.figures.get(scene);
    return this.lastDrawn;
  }

  private choices(): Content {
    const { host } = this;
    const text = host.text.trominoSolve;
    const colourings = {
      ...text.colourings,
      ...(this.state.summary.k === undefined && { depth: text.part }),
    };
    return [
      choice(host, 'count', text.show, text.modes),
      this.counts.wantsHeatMap ? nothing : choice(host, 'colour', text.colour, colourings),
    ];
  }

  private answer(): Content {
    const { obstacle, pieces, countRefusal } = this.state.summary;
    const text = this.host.text.trominoSolve;
    if (!this.state.isCounting) {
      return obstacle ? bigAnswer(text.noTiling) : bigAnswer(grouped(pieces), text.pieces(pieces));
    }
    const count = obstacle ? '0' : this.counts.total;
    if (count) return bigAnswer(grouped(count), text.tilings(count));
    return bigAnswer(countRefusal ? '?' : '…', nothing, 'pending');
  }

  private note(): Content {
    const { host, counts, found } = this;
    const obstacle = found?.summary.obstacle;
    const { countRefusal, hasHeatMap, k } = this.state.summary;
    const { isCounting } = this.state;
    const text = host.text.trominoSolve;
    if (this.picture.job.status === 'failed') return jobProgress(host, this.picture.job);
    if (counts.unfinished) return counts.progress();
    if (obstacle) return whyImpossible(host, obstacle);
    if (isCounting && countRefusal) {
      const showOne = button(text.showOne, () => host.set({ count: undefined }));
      return notice(text.cannotCount(describeCause(host.lang, countRefusal)), undefined, showOne);
    }
    if (!found || host.isCompact) return nothing;
    if (isCounting)
      return this.state.summary.remedies.hole && !hasHeatMap
        ? html`<p class="quiet">${text.noHeatMap}</p>`
        : nothing;
    return html`<p class="quiet">${k === undefined ? text.bricked : text.divided(k)}</p>`;
  }

  private underBoard(): Content {
    const { host, pointer, found } = this;
    const { mostMagnification } = this.state.summary;
    const { rows, cols } = this.state.board.size;
    const isSmall = Math.max(rows, cols) <= PLAIN_SIDE && !this.camera.isZoomed;
    const caption = pointer.caption(found?.heat) ?? this.hint();
    return html`<div class="tiling-bar">
        <div class="tiling-legend">${found ? figureLegend(host.lang, this.drawn?.legend) : nothing}</div>
        ${host.quiz && isSmall ? nothing : toolbar(this.camera.buttons(mostMagnification), host.quiz ? nothing : this.control.lockButton())}
      </div>
      ${proof(host, found && this.drawn?.argument)}
      <p class="caption tiling-caption" aria-live=${pointer.isByKey ? 'polite' : 'off'}>${caption}</p>`;
  }

  private cropNotice(): Content {
    const { crop } = this.state;
    if (!crop || this.found?.heat) return nothing;
    const text = this.host.text.trominoSolve;
    const command = `boardcover tromino ${this.host.value('n')} ${this.host.value('hole')}`;
    const remedy = crop.isPrintable ? text.wholeGrid(command) : text.noWholeGrid;
    return notice([text.cropped(squareName(crop.first), squareName(crop.last)), remedy]);
  }

  private hint(): string {
    const { drawn } = this;
    const text = this.host.text.trominoSolve;
    if (drawn && drawn.scale > 1) {
      return (drawn.legend.kind === 'parts' ? text.largeBricks : text.largePieces)(drawn.scale);
    }
    if (this.camera.isZoomed) return text.panHint;
    if (this.control.movesHole) return text.hint;
    return this.showsTiling && !this.state.summary.obstacle ? text.pointHint : '';
  }

  private board(label: string): BoardPart {
    const { subject, control } = this;
    const { board } = this.state;
    const marked = this.host.board<TilingMarks>({ heat: this.counts.heat });
    const draw = async (run: Run, surface: Surface): Promise<Scene> => {
      const { scene, key } = await run.call('figure', { board: marked }, surface);
      this.figures.set(scene, { ...(key as TilingKey), scene, subject });
      return scene;
    };
    return {
      ...drawnBoard(marked),
      ...this.picture.of(subject, draw),
      label,
      exportText: () => core.figureText(marked, true),
      aspect: board.size.cols / board.size.rows,
      handlers: control,
      attach: (stage) => control.attach(stage),
      overlay: this.pointer.outline(),
    };
  }
}
