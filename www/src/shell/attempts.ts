// What a student has done with each question. It is plain data, which a host may keep and give back.
import type { Grade, ParamName } from './core';
import { positionsOf } from './edits';
import { changed, isPartOfQuestion, type Params, readParams } from './params';
import type { Work } from './work';

const VERDICTS: Grade[] = ['right', 'wrong', 'unread'];

export interface Attempt {
  /** The parameters that ask the question, as in a link. */
  question: string;
  /** The student's moves. They stay out of the link, which is the question and no more. */
  position: Params;
  /** What was last typed or pasted. */
  answer: string;
  /** A name for each miss and hint that has cost something, so that none costs twice. */
  slips: string[];
  /** How many of an algorithm's moves have been guessed. */
  moves: number;
  isOver: boolean;
  verdict?: Grade;
  score?: number;
}

export function questionIn(link: Params): string {
  const asked = Object.entries(link).filter(([name]) => isPartOfQuestion(name as ParamName));
  return `${new URLSearchParams(asked)}`;
}

export function paramsIn(question: string): Params {
  return Object.fromEntries(new URLSearchParams(question));
}

export function freshAttempt(question: string): Attempt {
  return { question, position: {}, answer: '', slips: [], moves: 0, isOver: false };
}

/** `state` as an attempt, unless any part of it is not what an attempt could hold. */
export function readAttempt(state: unknown): Attempt | undefined {
  const { question, position, answer, slips, moves, isOver, verdict, score } = Object(
    state,
  ) as Attempt;
  if (!Array.isArray(slips) || typeof position !== 'object' || !position) return undefined;
  const texts = [question, answer, ...slips, ...Object.values(position)];
  const isWellFormed =
    texts.every((text) => typeof text === 'string') &&
    Number.isInteger(moves) &&
    moves >= 0 &&
    typeof isOver === 'boolean' &&
    (verdict === undefined || VERDICTS.includes(verdict)) &&
    (score === undefined || (typeof score === 'number' && score >= 0 && score <= 1));
  if (!isWellFormed) return undefined;
  const link = readParams(changed({ ...paramsIn(question), ask: '1' }, position));
  const isMove = (name: string): boolean => positionsOf(link).has(name as ParamName);
  if (link.error || !link.setting.ask || !Object.keys(position).every(isMove)) return undefined;
  return { question, position, answer, slips, moves, isOver, verdict, score };
}

/** Why the host does not have all of a student's work. */
export type Trouble = 'tooLong' | 'refused';

export class Attempts {
  private static readonly byWork = new WeakMap<Work, Attempts>();

  /** Hears of each change that the student makes, and whether it is an answer that was marked. */
  onChange: ((attempt: Attempt, isMarked: boolean) => void) | undefined;
  trouble: Trouble | undefined;

  private constructor(private readonly work: Work) {}

  static in(work: Work): Attempts {
    const attempts = Attempts.byWork.get(work) ?? new Attempts(work);
    Attempts.byWork.set(work, attempts);
    return attempts;
  }

  get(question: string): Attempt | undefined {
    return this.work.get(`attempt ${question}`);
  }

  set(attempt: Attempt): void {
    this.work.set(`attempt ${attempt.question}`, attempt, 'tab');
  }
}
