// The game in play: its position, the moves that led there, and what the searches say of it.

import { UndoHistory } from '../../game/undo';
import {
  type Advice,
  core,
  type Problem,
  type QueensPlay,
  type QueensPosition,
  type Squares,
} from '../../shell/core';
import type { Job } from '../../shell/job';
import { untilDone } from '../../shell/tasks';
import type { Host } from '../../shell/view';
import { Analysis } from './analysis';

export class Game {
  position: QueensPosition;
  readonly history: UndoHistory;
  readonly analysis: Analysis;
  /** Looks for the way out of a dead end. */
  readonly advising: Job<Advice>;

  /** The queens of each position in the history, by their parameter. */
  private readonly played = new Map<string, Squares>();

  constructor(
    private readonly host: Host,
    readonly state: () => QueensPlay,
  ) {
    this.position = core.queensPosition(state().problem, state().queens);
    this.history = new UndoHistory(host, 'queens');
    this.analysis = new Analysis(host, () => this.analyse());
    this.advising = host.job();
  }

  /** In a question, the queens that it starts with are fixed too. */
  get problem(): Problem {
    const start = this.host.quiz?.start.state as QueensPlay | undefined;
    return start ? core.queensPosition(start.problem, start.queens).start : this.state().problem;
  }

  /** What the searches say, as far as the reader may see it. */
  get found(): Analysis | undefined {
    return this.host.unlessHidden(this.analysis);
  }

  get isWon(): boolean {
    const { isPlacement, start } = this.position;
    return isPlacement && start.fixed.length === this.analysis.queens;
  }

  update(): void {
    const [{ problem }, { queens }] = [this, this.state()];
    this.position = core.queensPosition(problem, queens);
    this.history.record([problem.size, this.host.quiz?.attempt.question]);
    this.played.set(this.host.value('queens'), queens);
    this.analyse();
  }

  private analyse(): void {
    const { analysis, position } = this;
    const { problem, amount } = this.state();
    analysis.update(problem, amount, position.start);
    const { queens, count } = analysis;
    if (queens === undefined || count !== '0') {
      this.advising.cancel();
      return;
    }
    const { earlier } = this.history;
    const positions = earlier.map((position) => this.played.get(position) ?? []);
    this.advising.start([position, queens, earlier.length], (run) =>
      untilDone(run, 'advise', {
        stuck: { problem, queens, placed: position.movable, earlier: positions },
      }),
    );
  }
}
