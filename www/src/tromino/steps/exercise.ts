// Steps as a question: the student says where each piece goes.
import { MovesExercise } from '../../ask/moves';
import { core, type MarkedPiece, type Square, type TrominoSteps } from '../../shell/core';
import { squareName } from '../../shell/formats';
import type { Changes } from '../../shell/params';
import type { Quiz } from '../../shell/quiz';
import type { Host } from '../../shell/view';
import { otherBoards } from '../others';
import { squareSize } from './narration';

export class RecursionExercise extends MovesExercise<MarkedPiece> {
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
    this.play(quiz, marked.step, marked.miss ? marked : undefined);
  }

  protected whyNot({ miss, board: [origin, side] }: MarkedPiece): string {
    return miss ? this.host.text.ask.pieceMisses[miss](squareSize(side), squareName(origin)) : '';
  }

  override others(): Changes[] {
    const boards = otherBoards(this.state().board);
    return super.others().map((step, index) => ({ ...step, ...boards[index % boards.length] }));
  }

  protected movesLeft(made: number): number {
    const { board, levels, step } = this.state();
    return board.hole ? core.pieceMovesLeft(board, levels, step, made) : 0;
  }

  task({ attempt }: Quiz): string {
    const { paper } = this.host.text.ask;
    return paper[this.state().levels ? 'levels' : 'pieces'](this.movesLeft(attempt.moves));
  }

  key({ attempt }: Quiz): string | undefined {
    const { keys } = this.host.text.ask;
    return attempt.answer ? keys[this.state().levels ? 'levels' : 'pieces'] : undefined;
  }

  /** Whatever is guessed, the core gives the step of the true move. */
  protected showRest(quiz: Quiz): string {
    const { board, levels } = this.state();
    let { step } = this.state();
    for (let left = this.movesLeft(quiz.attempt.moves); left > 0; left--)
      step = core.markPiece(board, levels, step, { row: 0, col: 0 })?.step ?? step;
    quiz.takeMoves({ step });
    return step;
  }

  protected prompt(): string {
    return this.host.text.ask[this.state().levels ? 'beTheLevels' : 'beTheRecursion'];
  }

  protected lastMove(): string {
    const { board, levels, step } = this.state();
    const laid = board.hole ? core.tilingStepSnapshot(board, levels, step).laid : '0';
    return laid === '0' ? '' : this.host.text.ask.made.laid(laid);
  }

  protected lastStep(): bigint {
    return BigInt(this.state().last ?? 0);
  }
}
