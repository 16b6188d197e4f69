// Solve as a question: the number of pieces or of tilings, or that there is none.
import { type Guess, TypedExercise } from '../../ask/typed';
import type { BoardSummary, Count, TrominoSolve } from '../../shell/core';
import type { Changes } from '../../shell/params';
import type { Host } from '../../shell/view';
import { steppedSize } from '../controls';
import { otherBoards } from '../others';

interface Known extends TrominoSolve {
  summary: BoardSummary;
  tilings: Count | undefined;
}

export class TilingExercise extends TypedExercise {
  constructor(
    host: Host,
    private readonly known: () => Known,
  ) {
    super(host);
  }

  others(): Changes[] {
    const { board, isCounting } = this.known();
    // The number of pieces does not depend on where the hole is.
    const sizes = isCounting ? [board.size] : [-1, 1].map((by) => steppedSize(board.size, by));
    return sizes
      .flatMap((size) => otherBoards({ ...board, size }))
      .map((other) => ({ ...other, zoom: undefined, at: undefined }));
  }

  protected label(): string {
    return this.host.text.ask[this.known().isCounting ? 'tilings' : 'pieces'];
  }

  protected override noneLabel(): string {
    return this.host.text.ask.noTiling;
  }

  protected rightAnswer(): Guess | undefined {
    const { isCounting, summary, tilings } = this.known();
    if (summary.obstacle) return 'none';
    return isCounting ? tilings : summary.pieces;
  }

  protected whyWrong(guess: Guess): string {
    const { isCounting, summary } = this.known();
    const { nudges } = this.host.text.ask;
    if (summary.obstacle) return nudges.isThereOne;
    if (isCounting && guess !== 'none') return nudges.corner;
    if (summary.k !== undefined) return nudges.recurrence;
    return guess === 'none' ? nudges.blocks : nudges.area;
  }
}
