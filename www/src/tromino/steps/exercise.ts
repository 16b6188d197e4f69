// Steps as a question: the student says where each piece goes.
import { MovesExercise } from '../../ask/moves';
import { core, type Square, type TrominoSteps } from '../../shell/core';
import { squareName } from '../../shell/formats';
import type { Changes } from '../../shell/params';
import type { Quiz } from '../../shell/quiz';
import type { Host } from '../../shell/view';
import { otherBoards } from '../others';
import { narrate, squareSize } from './narration';

export class RecursionExercise extends MovesExercise {
  constructor(
    host: Host,
    private readonly state: () => TrominoSteps,
  ) {
    super(host);
  }

  guess(quiz: Quiz, square: Square): void {
    const { board, levels, step } = this.state();
    const marked = board.hole && core.markPiece(board, levels, step, square);
    if (!marked || quiz.attempt.isOver) return;
    const [miss, [origin, side]] = [marked.miss, marked.board];
    const why =
      miss && (() => this.host.text.ask.pieceMisses[miss](squareSize(side), squareName(origin)));
    this.play(quiz, marked.step, why || undefined);
  }

  override others(): Changes[] {
    const boards = otherBoards(this.state().board);
    return super.others().map((step, index) => ({ ...step, ...boards[index % boards.length] }));
  }

  protected movesLeft(made: number): number {
    const { board, levels, step } = this.state();
    return board.hole ? core.pieceMovesLeft(board, levels, step, made) : 0;
  }

  protected task(): string {
    return this.host.text.ask[this.state().levels ? 'beTheLevels' : 'beTheRecursion'];
  }

  protected narration(): string {
    const { board, levels, step } = this.state();
    // Step 0 only tells the reader to press play.
    const snapshot = board.hole && step !== '0' && core.tilingStepSnapshot(board, levels, step);
    return snapshot ? narrate(this.host.lang, snapshot, levels) : '';
  }

  protected lastStep(): bigint {
    return BigInt(this.state().last ?? 0);
  }
}
