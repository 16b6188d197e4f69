// A question in which the student is the algorithm, and guesses its next few moves.
import { html, nothing } from 'lit';
import type { Count } from '../shell/core';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import type { Content, Exercise, Host, Starts } from '../shell/view';

/** Another question starts within this many steps, which no search takes long to reach. */
const MOST_STEPS = 2000;

export abstract class MovesExercise implements Exercise {
  /** Why the last guess was wrong, in the language of the moment. */
  private why: (() => string) | undefined;

  constructor(protected readonly host: Host) {}

  /** How many more moves may be asked for after `made`; undefined while the step is being found. */
  protected abstract movesLeft(made: number): number | undefined;
  protected abstract task(): string;
  /** What the step on screen did. */
  protected abstract narration(): string;
  protected abstract lastStep(): bigint | undefined;
  /** Moves that are not made on the board. */
  protected buttons?(quiz: Quiz): Content;

  input(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const { moves, isOver } = quiz.attempt;
    const left = this.movesLeft(moves);
    if (isOver) return nothing;
    if (left === 0) return html`<p class="task">${text.noMoves}</p>`;
    return html`<p class="task"><strong>${left ? text.move(moves + 1, moves + left) : '…'}</strong> ${this.task()}</p>
      ${this.buttons?.(quiz) ?? nothing}`;
  }

  feedback({ attempt: { verdict, isOver } }: Quiz): Content {
    const text = this.host.text.ask;
    // Once it is over, the view tells of each step itself.
    const done = isOver ? '' : this.narration();
    if (verdict === 'wrong') return `${text.wrongMove} ${this.why?.() ?? ''} ${done}`;
    return verdict ? `${text.right} ${done}` : done;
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

  /** Scores a guess, and carries on to the `step` of the true move. A wrong guess has a `why`. */
  protected play(quiz: Quiz, step: Count, why: (() => string) | undefined): void {
    const { attempt } = quiz;
    const [moves, left] = [attempt.moves + 1, this.movesLeft(attempt.moves) ?? 1];
    const slips = why ? quiz.slipsWith(`${moves}`) : attempt.slips;
    this.why = why;
    quiz.takeMoves({ step });
    quiz.record({
      moves,
      slips,
      verdict: why ? 'wrong' : 'right',
      score: (moves - slips.length) / (attempt.moves + left),
      isOver: left === 1,
    });
  }
}
