// Keeps a student's attempt beyond this load of the page: with its host if framed, else in the tab.
import { type Attempt, Attempts, paramsIn, questionIn, readAttempt } from '../shell/attempts';
import { loadCore } from '../shell/core';
import {
  isPartOfQuestion,
  PARAMS,
  paramsOf,
  readParams,
  writeAttribute,
  writtenIn,
} from '../shell/params';
import { keep, stored } from '../shell/storage';
import { askForHeight, reportToHost, stateFromHost } from './splice';

/** Hosts keep states in a database column, so a longer answer is left out. */
const LONGEST_KEPT_ANSWER = 50_000;

interface State extends Attempt {
  /** The question that the page opened at. If the teacher changes it, old states no longer apply. */
  set: string;
  /** The best score so far, on that question or one like it. */
  best: number;
}

export function keepAttempts(element: HTMLElement): void {
  const isFramed = window !== parent;
  const attempts = Attempts.of(element);
  const opened = paramsOf(element);
  const asked = (): string => questionIn(writtenIn(readParams(opened)));
  let hasBegun = false;
  let best = 0;

  attempts.onChange = (attempt) => {
    hasBegun = true;
    const answer = attempt.answer.length > LONGEST_KEPT_ANSWER ? '' : attempt.answer;
    // Trying another question must not cost the student a score.
    best = Math.max(best, attempt.score ?? 0);
    const state: State = { ...attempt, answer, set: asked(), best };
    if (isFramed) reportToHost(best, state);
    else keep('sessionStorage', attempt.question, JSON.stringify(state));
  };

  const restore = (state: unknown): void => {
    const attempt = readAttempt(state);
    const { set, best: kept } = Object(state);
    if (!attempt || (isFramed && set !== asked())) return;
    if (typeof kept === 'number' && kept <= 1) best = Math.max(best, kept);
    if (hasBegun) return;
    attempts.set(attempt.question, attempt);
    const question = paramsIn(attempt.question);
    for (const name of PARAMS.filter(isPartOfQuestion))
      writeAttribute(element, name, question[name]);
  };

  if (isFramed) askForHeight(element);
  const fromHost = isFramed ? stateFromHost() : undefined;
  void loadCore().then(async () => {
    if (!element.hasAttribute('ask')) return;
    restore(fromHost ? await fromHost : JSON.parse(stored('sessionStorage', asked()) || 'null'));
  });
}
