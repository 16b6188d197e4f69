// Stepping through a recorded run: the place in it, and how its board is read.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { findingList } from '../check/findings';
import { callStack, panel } from '../player/panels';
import type { Timeline } from '../player/playback';
import { Player } from '../player/player';
import { wholeTree } from '../player/whole-tree';
import { clamp } from '../shell/clamp';
import {
  type BoardReading,
  bindings,
  type Followed,
  type ProgramStep,
  type Recording,
  type Replay,
  type TestCase,
  type Watched,
  type WholeTree,
} from '../shell/core';
import { word } from '../shell/formats';
import type { Content, Host } from '../shell/view';
import { variableList } from './variables';

const STACK_ROWS = 5;
const NO_READING = -1;

export interface Traced {
  case: TestCase;
  recording: Recording;
  followed: Followed;
}

export class Watch implements Timeline {
  readonly player: Player;
  readonly isMoving = false;
  readonly last: bigint;
  private readonly replay: Replay;
  private readonly case: TestCase;
  private readonly followed: Followed;
  private readonly isCut: boolean;
  private at = 0;
  private chosen: number;
  private tree: WholeTree | undefined;
  /** Undefined only for a program that ran no line. */
  private now: ProgramStep | undefined;

  constructor(
    private readonly host: Host,
    private readonly lines: string[],
    { case: watched, recording, followed }: Traced,
  ) {
    this.replay = new bindings.Replay(recording, watched);
    this.case = watched;
    this.followed = followed;
    this.isCut = recording.isCut;
    this.last = BigInt(Math.max(0, this.replay.stepCount() - 1));
    this.player = new Player(host, this);
    this.chosen = followed.isProved ? 0 : NO_READING;
    this.tree = this.replay.tree(this.reading);
    this.goTo(BigInt(followed.explanation?.clauses[0]?.step ?? 0));
  }

  get step(): bigint {
    return BigInt(this.at);
  }

  get reach(): bigint {
    return this.last;
  }

  /** The one to mark in the editor: that of a clause which the step shows, or else the running one. */
  get line(): number | undefined {
    return this.clause?.line ?? this.now?.line;
  }

  get isExplained(): boolean {
    return this.followed.explanation !== undefined;
  }

  /** What to say of a failure that it does not explain. */
  get shrug(): string {
    const text = this.host.text.follow;
    return this.followed.searchesWell ? text.searchesWell : text.unfollowed;
  }

  get board(): Watched | undefined {
    const { explanation } = this.followed;
    const ringed =
      explanation && this.at === explanation.clauses[0]?.step ? explanation.squares : [];
    return this.now?.board && { case: this.case, board: this.now.board, ringed };
  }

  goTo(step: bigint): void {
    this.at = clamp(Number(step), 0, Number(this.last));
    this.now = this.replay.step(this.at, this.reading);
    this.host.requestUpdate();
  }

  stepBy(steps: bigint): void {
    this.goTo(this.step + steps);
  }

  over(): void {
    this.goTo(BigInt(this.now?.over ?? 0));
  }

  out(): void {
    this.goTo(BigInt(this.now?.out ?? 0));
  }

  end(): void {
    this.goTo(this.last);
  }

  close(): void {
    this.player.pause();
    this.replay.free();
  }

  /** Each clause goes to its step. */
  explanation(): Content {
    const clauses = this.followed.explanation?.clauses ?? [];
    return findingList(
      clauses
        .filter(({ fact }) => fact.kind !== 'stops')
        .map((clause) => ({
          words: word(this.host.text.follow.facts(clause.line), clause.fact),
          isPicked: clause === this.clause,
          pick: () => this.seek(BigInt(clause.step)),
        })),
    );
  }

  /** What goes under the board. */
  controls(): Content {
    const { host, now } = this;
    const text = host.text.follow;
    const [call, value] = now?.returning ?? [];
    const { line = 0 } = this;
    const sentence =
      line !== now?.line ? text.ran(line) : call ? text.returns(call, value) : text.runs(line);
    return html`${this.player.render()}<p class="caption">${sentence} ${call && line === now?.line ? nothing : html`<code>${this.lines[line - 1]?.trim()}</code>`}</p>`;
  }

  panels(): Content {
    const { host, now } = this;
    const text = host.text.follow;
    const calls = (now?.stack ?? []).map(([call, line]): [string, string] => [
      call,
      text.atLine(line),
    ]);
    return [
      this.isCut ? html`<p>${text.cut(this.last + 1n)}</p>` : nothing,
      panel(text.variables, 'program-variables', variableList(now?.variables ?? [])),
      callStack(host.lang, calls, STACK_ROWS),
      this.readingChoice(),
      now?.board && 'queens' in now.board ? html`<p class="quiet">${text.queensKey}</p>` : nothing,
    ];
  }

  treePanel(): Content {
    const { host, tree } = this;
    return tree
      ? panel(
          host.text.follow.tree,
          'tree',
          wholeTree(host, tree, this.step, (step) => this.seek(step)),
        )
      : nothing;
  }

  private get reading(): BoardReading | undefined {
    return this.followed.readings[this.chosen];
  }

  private get clause() {
    return this.followed.explanation?.clauses.find(({ step }) => step === this.at);
  }

  private seek(step: bigint): void {
    this.player.pause();
    this.goTo(step);
  }

  private readingChoice(): Content {
    const { followed, chosen } = this;
    const text = this.host.text.follow;
    const onChange = ({ target }: Event): void => {
      this.chosen = Number((target as HTMLSelectElement).value);
      this.tree = this.replay.tree(this.reading);
      this.goTo(this.step);
    };
    const option = (words: string, index: number): Content =>
      html`<option value=${index} .selected=${live(index === chosen)}>${words}</option>`;
    const menu = html`<label class="field"><span>${text.boardIs}</span><select @change=${onChange}>
      ${followed.readings.map((reading, index) => option(text.reading(reading), index))}${option(text.noReading, NO_READING)}
    </select></label>`;
    return [
      followed.isProved ? nothing : html`<p class="quiet">${text.unproved}</p>`,
      followed.readings.length > 0 ? menu : nothing,
    ];
  }
}
