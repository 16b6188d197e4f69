// Trominoes, `view=steps`: watch the divide and conquer. Any step is one cheap call away.

import { html, nothing } from 'lit';
import { codePanel } from '../../player/code';
import { firstPanels, panel, panelParts, sentence } from '../../player/panels';
import type { Timeline } from '../../player/playback';
import { Player } from '../../player/player';
import { treeDownloads, wholeTree } from '../../player/whole-tree';
import type { Activity } from '../../shell/activity';
import { button, choice } from '../../shell/controls';
import {
  core,
  type Panel,
  type TrominoSnapshot,
  type TrominoSteps,
  type WholeTree,
} from '../../shell/core';
import { notice } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { grouped, sizeName, squareName } from '../../shell/formats';
import { ARROWS } from '../../shell/keys';
import { type BoardPart, type Content, type Outcome, type Parts, View } from '../../shell/view';
import { holeField, sizeField } from '../controls';
import { RecursionExercise } from './exercise';
import { stepSource } from './frames';
import { narrate, squareSize } from './narration';
import { codeAt, recurrence, stackAt } from './workings';

const GROUPS: Panel[][] = [['code'], ['stack', 'totals'], ['tree']];

export class TrominoStepsView extends View<TrominoSteps> implements Timeline {
  static readonly firstLook = firstPanels;
  readonly isMoving = false;
  last: bigint | undefined;

  override readonly exercise: RecursionExercise = new RecursionExercise(
    this.host,
    () => this.state,
  );
  private readonly player = new Player(this.host, this);
  /** Missing only when the board has no hole. */
  private snapshot: TrominoSnapshot | undefined;
  private tree: { key: string; value?: WholeTree } = { key: '' };
  /** Whether the keyboard's cursor is on the board, where it takes the arrow keys from the player. */
  private isMovingHole = false;

  get step(): bigint {
    return BigInt(this.state.step);
  }

  get reach(): bigint {
    return this.last ?? 0n;
  }

  goTo(step: bigint, activity?: Activity): void {
    this.host.set({ step: `${step < this.reach ? step : this.reach}` }, activity);
  }

  stepBy(steps: bigint): void {
    this.goTo(this.step + steps, { kind: 'stepping' });
  }

  over(): void {
    this.host.set({ step: this.snapshot?.over }, { kind: 'stepping' });
  }

  out(): void {
    this.host.set({ step: this.snapshot?.out });
  }

  end(): void {
    this.goTo(this.reach);
  }

  update(): void {
    const { board, levels, step } = this.state;
    const last = this.state.last === undefined ? undefined : BigInt(this.state.last);
    if (last !== this.last || !this.found) this.player.pause();
    this.last = last;
    this.snapshot = last === undefined ? undefined : core.tilingStepSnapshot(board, levels, step);
  }

  override key(event: KeyboardEvent): boolean {
    return this.found?.snapshot !== undefined && this.player.key(event);
  }

  override pause(): void {
    this.player.pause();
  }

  outcome(): Outcome {
    return { status: !this.snapshot ? 'error' : this.player.isPlaying ? 'working' : 'done' };
  }

  parts(): Parts {
    const { host, player, snapshot, found } = this;
    const { board, levels, workings } = this.state;
    const revealed = found?.snapshot;
    const text = host.text.trominoSteps;
    const addHole = button(text.addHole, () => host.set({ hole: undefined }));
    return {
      question: board.hole ? text.question(sizeName(board.size), squareName(board.hole)) : '',
      answer: snapshot ? sentence(narrate(host.lang, snapshot, levels)) : nothing,
      note: snapshot ? nothing : notice(text.needsHole, undefined, addHole),
      board: this.board(snapshot),
      steps: snapshot && stepSource(host.lang, this.state, (it) => this.board(it)),
      underBoard: revealed ? [player.render(), this.caption(revealed)] : nothing,
      controls: [
        host.isCompact ? nothing : [sizeField(host, board.size, text.side), holeField(host)],
        choice(host, 'levels', text.order, text.orders),
      ],
      keys: found && player.keyList(),
      sharing: treeDownloads(host, revealed && this.wholeTree),
      ...panelParts(
        host,
        workings,
        GROUPS,
        {
          code: () =>
            snapshot && codePanel(host, workings.listing, codeAt(host.lang, snapshot, levels)),
          stack: () => snapshot && stackAt(host.lang, snapshot, levels),
          tree: () => revealed && this.treePanel(),
          totals: () => revealed && recurrence(host.lang, revealed),
        },
        found ? player.stepField() : nothing,
      ),
    };
  }

  /** The step on show is the question. The steps to come are its answer. */
  private get found() {
    return this.host.unlessHidden({ snapshot: this.snapshot });
  }

  private get wholeTree(): WholeTree | undefined {
    const { board, levels } = this.state;
    const key = JSON.stringify([board.size, levels]);
    if (key !== this.tree.key) this.tree = { key, value: core.recursionTree(board, levels) };
    return this.tree.value;
  }

  private treePanel(): Content {
    const { host, wholeTree: tree } = this;
    const text = host.text.trominoSteps;
    const go = (step: bigint): void => {
      this.pause();
      this.goTo(step);
    };
    if (!tree)
      return panel(text.tree, 'tree', html`<p class="quiet">${host.text.player.treeTooLarge}</p>`);
    return panel(text.tree, 'tree', [
      wholeTree(host, tree, this.step, go),
      html`<small>${text.treeHint}</small>`,
    ]);
  }

  private caption({ closeUp }: TrominoSnapshot): Content {
    const text = this.host.text.trominoSteps;
    const words = closeUp
      ? text.closeUp(squareSize(closeUp[1]), squareName(closeUp[0]))
      : text.wholeBoard;
    return this.host.isCompact ? nothing : html`<p class="caption two-lines">${words}</p>`;
  }

  private board(snapshot: TrominoSnapshot | undefined): BoardPart {
    const { host } = this;
    const { board } = this.state;
    const step = snapshot?.step ?? '0';
    const label = host.text.trominoSteps.board(sizeName(board.size), grouped(snapshot?.laid ?? 0));
    const linked = host.board(undefined);
    // An export draws other steps than the link's.
    const figure = drawn({ ...linked, params: [...linked.params, ['step', step]] });
    return {
      ...figure,
      label,
      text: () => figure.text() || label,
      handlers: {
        key: (event) => !(this.isMovingHole && ARROWS[event.key]) && this.key(event),
        point: (spot, by) => {
          if (by === 'keyboard') this.isMovingHole = spot !== undefined;
        },
        tap: ({ square }) =>
          host.quiz
            ? this.exercise.guess(host.quiz, square)
            : host.set({ hole: squareName(square) }),
      },
    };
  }
}
