// An element's parameters at one moment, and all that the core reads in them.
import type { Link, ParamError, ParamName, Refusal } from './core';
import { positionsOf } from './edits';
import {
  type Changes,
  changed,
  isPartOfQuestion,
  type Params,
  readParams,
  writtenIn,
} from './params';
import { Quiz, type QuizOwner } from './quiz';

export class ParamState {
  /** The parameters as the link has them. */
  readonly linked: Link;
  readonly quiz: Quiz | undefined;
  /** The link, with a student's moves if it is a question. */
  readonly reading: Link;

  /** Each render asks again whether every − and + may be pressed. */
  private readonly errorsAfter = new Map<string, ParamError | undefined>();

  constructor(
    readonly params: Params,
    quizOwner: QuizOwner,
  ) {
    const linked = readParams(params);
    const quiz = linked.setting.ask && !linked.error ? new Quiz(quizOwner, linked) : undefined;
    this.linked = linked;
    this.quiz = quiz;
    this.reading = quiz ? readParams({ ...writtenIn(linked), ...quiz.attempt.position }) : linked;
  }

  /** What is asked, apart from how far the reader has got with it. */
  get question(): string {
    const isAsked = (name: ParamName): boolean =>
      isPartOfQuestion(name) && !positionsOf(this.reading).has(name);
    return JSON.stringify(this.reading.written.filter(([name]) => isAsked(name)));
  }

  param(name: ParamName): string {
    return this.params[name] ?? this.value(name);
  }

  value(name: ParamName): string {
    return this.reading.values.find(([param]) => param === name)?.[1] ?? '';
  }

  errorOf(name: ParamName, cause: Refusal): ParamError | undefined {
    const param = this.reading.params.find((param) => param.name === name);
    return param && { param, value: this.param(name), cause, needsAdvice: true };
  }

  errorAfter(changes: Changes): ParamError | undefined {
    const params = changed(this.params, changes);
    const key = JSON.stringify(params);
    if (!this.errorsAfter.has(key)) this.errorsAfter.set(key, readParams(params).error);
    return this.errorsAfter.get(key);
  }
}
