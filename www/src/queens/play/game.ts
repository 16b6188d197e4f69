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
import type { Job, Run } from '../../shell/job';
import { changed, readParams } from '../../shell/params';
import { untilDone } from '../../shell/tasks';
import type { Host } from '../../shell/view';
import { browse } from '../browsing';
import { Analysis } from './analysis';

export class Game {
  position: QueensPosition;
  readonly history: UndoHistory;
  readonly analysis: Analysis;
  /** Looks for the way out of a dead end. */
  readonly advising: Job<Advice>;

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
    this.history.record();
    this.analyse();
  }

  /** Whether the start of a question can be finished, once M is known. */
  async isStartLive(run: Run): Promise<boolean> {
    const [{ problem }, { queens }] = [this, this.analysis];
    if (queens === undefined || core.queensObstacle(problem, queens)) return false;
    const first = { after: { from: [], count: 1 } };
    return (await browse(run, { problem, queens }, first)).found.length > 0;
  }

  private queensIn(position: string): Squares {
    const link = readParams(changed(this.host.link, { queens: position || undefined }));
    return (link.state as QueensPlay).queens;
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
    this.advising.start([position, queens, earlier.length], (run) =>
      untilDone(run, 'advise', {
        stuck: {
          problem,
          queens,
          placed: position.movable,
          earlier: earlier.map((it) => this.queensIn(it)),
        },
      }),
    );
  }
}
