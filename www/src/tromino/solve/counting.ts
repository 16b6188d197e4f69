// Counting a board's tilings, and those of every hole for the heat map.

import type { Count, TrominoSolve } from '../../shell/core';
import { jobProgress } from '../../shell/displays';
import type { Job } from '../../shell/job';
import { resumed } from '../../shell/tasks';
import type { Content, Host } from '../../shell/view';

export class Counts {
  private readonly thisHole: Job<Count>;
  /** A job of its own, so that moving the hole does not start it again. */
  private readonly everyHole: Job<Count[]>;

  constructor(private readonly host: Host) {
    this.thisHole = host.job();
    this.everyHole = host.job();
  }

  update({ board, isCounting, summary: { countRefusal, hasHeatMap } }: TrominoSolve): void {
    const { thisHole, everyHole } = this;
    if (isCounting && !countRefusal)
      thisHole.start(board, (run) => resumed(run, 'countTilings', { board }));
    else thisHole.cancel();
    if (isCounting && hasHeatMap)
      everyHole.start(board.size, (run) =>
        resumed(run, 'countByHole', { size: board.size, counts: [] }),
      );
    else everyHole.cancel();
  }

  get total(): Count | undefined {
    return this.thisHole.value;
  }

  /** Whether the board is given over to the heat map, ready or not. */
  get wantsHeatMap(): boolean {
    return this.everyHole.status !== 'idle';
  }

  /** A count for each square in reading order. */
  get heat(): Count[] | undefined {
    return this.everyHole.value;
  }

  get unfinished(): Job<unknown> | undefined {
    return [this.thisHole, this.everyHole].find(
      ({ status }) => status !== 'idle' && status !== 'done',
    );
  }

  progress(): Content {
    const { host, thisHole, everyHole } = this;
    const text = host.text.trominoSolve;
    return this.unfinished === thisHole
      ? jobProgress(host, thisHole, undefined, [everyHole])
      : jobProgress(host, everyHole, text.countingHoles);
  }
}
