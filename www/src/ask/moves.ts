// A question in which the student is the algorithm, and guesses its next few moves.
import { html, nothing } from 'lit';
import type { Count } from '../shell/core';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import type { Content, Exercise, Host, Starts } from '../shell/view';

/** Another question starts within this many steps, which no search takes long to reach. */
const MOST_STEPS = 2000;

/** A `Miss` is what is known of a wrong guess, as plain data. */
export abstract class MovesExercise<Miss> implements Exercise {
  constructor(protected readonly host: Host) {}

  /** How many more moves may be asked for after `made`; undefined while the step is being found. */
  protected abstract movesLeft(made: number): number | undefined;
  /** What to do now. */
  protected abstract prompt(): string;
  /** The move that was made last, if the step on screen is one. */
  protected abstract lastMove(): string;
  /** Shows the moves that were left, and gives what `key` needs; nothing while the step is being found. */
  protected abstract showRest(quiz: Quiz): string | undefined;
  protected abstract whyNot(miss: Miss): string;
  abstract task(quiz: Quiz): string;
  abstract key(quiz: Quiz): string | undefined;
  protected abstract lastStep(): bigint | undefined;
  /** Moves that are not made on the board. */
  protected buttons?(quiz: Quiz): Content;

  input(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const { moves, isOver } = quiz.attempt;
    const left = this.movesLeft(moves);
    if (isOver) return nothing;
    if (left === 0) return html`<p class="task">${text.noMoves}</p>`;
    return html`<p class="task"><strong>${left ? text.move(moves + 1, moves + left) : '…'}</strong> ${this.prompt()}</p>
      ${this.buttons?.(quiz) ?? nothing}`;
  }

  feedback({ attempt: { question, verdict, isOver, moves, slips } }: Quiz): Content {
    const text = this.host.text.ask;
    const done = isOver ? text.movesRight(moves - slips.length, moves) : this.lastMove();
    const miss = this.host.work.get<Miss>(`miss ${question}`);
    if (verdict === 'wrong') return `${text.wrongMove} ${miss ? this.whyNot(miss) : ''} ${done}`;
    return verdict ? `${text.right} ${done}` : done;
  }

  mark(quiz: Quiz): void {
    const rest = quiz.wasShown && !quiz.attempt.answer && this.showRest(quiz);
    if (rest) quiz.showAnswer(rest);
  }

  others(): Changes[] {
    const steps = Math.min(Number(this.lastStep() ?? MOST_STEPS) / 2, MOST_STEPS);
    return Array.from({ length: Math.ceil(steps) }, (_, step) => ({ step }));
  }

  starts(): Starts {
    const text = this.host.text.ask;
    const step = this.host.value('step');
    const all = [...new Set(['0', step])].map((step) => [text.fromStep(step), { step }]);
    return { all: all as Starts['all'], usual: this.movesLeft(0) === 0 ? 0 : all.length - 1 };
  }

  /** Scores a guess, and carries on to the `step` of the true move. A wrong guess has a `miss`. */
  protected play(quiz: Quiz, step: Count, miss: Miss | undefined): void {
    const { attempt } = quiz;
    if (!this.movesLeft(attempt.moves)) return;
    const [moves, left] = [attempt.moves + 1, this.movesLeft(attempt.moves) ?? 1];
    // A host's state may hold slips that are of no move.
    const earlier = Array.from({ length: attempt.moves }, (_, index) => `${index + 1}`);
    const slips = [
      ...earlier.filter((it) => attempt.slips.includes(it)),
      ...(miss ? [`${moves}`] : []),
    ];
    this.host.work.set(`miss ${attempt.question}`, miss);
    quiz.takeMoves({ step });
    quiz.record({
      moves,
      slips,
      verdict: miss ? 'wrong' : 'right',
      score: (moves - slips.length) / (attempt.moves + left),
      isOver: left === 1,
    });
  }
}
