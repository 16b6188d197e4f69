// A figure as a question (`ask=1`): the student's attempt at it, and its score.

import { type Attempt, type Attempts, freshAttempt, questionIn, type Trouble } from './attempts';
import { clamp } from './clamp';
import type { Link, ParamName } from './core';
import { positionsOf } from './edits';
import {
  type Changes,
  changed,
  isPartOfQuestion,
  type Params,
  readParams,
  writtenIn,
} from './params';

/** The share of the score that is left after each miss or hint. */
const KEPT_AFTER_SLIP = 0.75;

export interface QuizOwner {
  readonly attempts: Attempts;
  /** Brings the view in step with the attempt. */
  refresh(): void;
  /** Tells the host page of an answer. */
  report(attempt: Attempt): void;
}

export class Quiz {
  private readonly question: string;

  /** @param start The question as its link sets it. */
  constructor(
    private readonly owner: QuizOwner,
    readonly start: Link,
  ) {
    this.question = questionIn(writtenIn(start));
  }

  get attempt(): Attempt {
    return this.owner.attempts.get(this.question) ?? freshAttempt(this.question);
  }

  get trouble(): Trouble | undefined {
    return this.owner.attempts.trouble;
  }

  /** Whether the student gave up. */
  get wasShown(): boolean {
    return this.attempt.isOver && this.attempt.verdict === undefined;
  }

  /**
   * Keeps the moves among `changes`, where `undefined` goes back to the start. It gives back the
   * changes of look, and drops those that would change the question.
   */
  takeMoves(changes: Changes): Changes {
    const only = (isKept: (name: ParamName) => boolean): Changes =>
      Object.fromEntries(Object.entries(changes).filter(([name]) => isKept(name as ParamName)));
    const moves = only((name) => positionsOf(this.start).has(name));
    if (Object.keys(moves).length > 0)
      this.save({ position: changed(this.attempt.position, moves) });
    return only((name) => !isPartOfQuestion(name));
  }

  /** The slips so far, with one more unless it is among them. */
  slipsWith(slip: string): string[] {
    return [...new Set([...this.attempt.slips, slip])];
  }

  /** Marks the latest answer. A wrong one costs something later only if it has a `slip`. */
  mark(isRight: boolean, slip?: string): void {
    const { slips } = this.attempt;
    if (isRight)
      this.record({ verdict: 'right', score: KEPT_AFTER_SLIP ** slips.length, isOver: true });
    else this.record({ verdict: 'wrong', score: 0, slips: slip ? this.slipsWith(slip) : slips });
  }

  giveUp(): void {
    this.record({ verdict: undefined, score: this.attempt.score ?? 0, isOver: true });
  }

  /** Changes the attempt, unless the question is over. */
  record(changes: Partial<Attempt>): void {
    if (this.attempt.isOver) return;
    const { score } = changes;
    if (score === undefined) this.save(changes);
    else this.save({ ...changes, score: Math.round(clamp(score, 0, 1) * 100) / 100 }, true);
    this.owner.refresh();
    if (score !== undefined) this.owner.report(this.attempt);
  }

  /** Keeps the right answer of a question that was given up. */
  showAnswer(answer: string): void {
    this.save({ answer });
    this.owner.refresh();
  }

  /** Forgets any earlier attempt. */
  restart(): void {
    this.save({ ...freshAttempt(this.question), verdict: undefined, score: undefined });
    this.owner.refresh();
  }

  private save(changes: Partial<Attempt>, isMarked = false): void {
    const { attempts } = this.owner;
    attempts.set({ ...this.attempt, ...changes });
    attempts.onChange?.(this.attempt, isMarked);
  }
}

/** One of `others` at random, but none that is bad or is `link`, and if possible none that is begun. */
export function newQuestionAmong(
  others: Changes[],
  link: Params,
  attempts: Attempts,
): Changes | undefined {
  const first = Math.floor(Math.random() * others.length);
  let begun: Changes | undefined;
  for (const changes of [...others.slice(first), ...others.slice(0, first)]) {
    const other = readParams(changed(link, changes));
    if (other.error || `${other.written}` === `${Object.entries(link)}`) continue;
    if (!attempts.get(questionIn(writtenIn(other)))) return changes;
    begun ??= changes;
  }
  return begun;
}
