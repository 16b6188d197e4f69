// Keeps a student's attempt with the page's host: a SCORM course, or else whatever frames it.
import { Attempts, paramsIn, questionIn, readAttempt } from '../shell/attempts';
import { loadCore } from '../shell/core';
import {
  isPartOfQuestion,
  PARAMS,
  paramsOf,
  readParams,
  writeAttribute,
  writtenIn,
} from '../shell/params';
import { Work } from '../shell/work';
import type { Gradebook } from './gradebook';
import { scormCourse } from './scorm';
import { askForHeight, spliceHost } from './splice';

/** What the tab knows of one question that a teacher has set. */
interface Practice {
  /** That one, or another that the student has gone on to. */
  question: string;
  best: number;
  /** The attempt that the host was last known to have, as JSON. */
  shared: string;
}

const sharedForm = (state: unknown): string => JSON.stringify(readAttempt(state) ?? null);

function follow(
  element: HTMLElement,
  gradebook: Gradebook,
  set: string,
  kept: Promise<unknown>,
): void {
  const work = Work.of(element);
  const attempts = Attempts.in(work);
  const practice = (): Practice =>
    work.open(
      `practice ${set}`,
      () => ({ question: set, best: 0, shared: sharedForm(null) }),
      'tab',
    );
  const show = (question: string): void => {
    practice().question = question;
    for (const name of PARAMS.filter(isPartOfQuestion))
      writeAttribute(element, name, paramsIn(question)[name]);
  };
  let hasBegun = false;

  attempts.onChange = (attempt, isMarked) => {
    hasBegun = true;
    const own = practice();
    own.question = attempt.question;
    // Trying another question must not cost the student a score.
    own.best = Math.max(own.best, attempt.score ?? 0);
    const { kept, trouble } = gradebook.keep({ ...attempt, set, best: own.best }, isMarked);
    if (kept) own.shared = sharedForm(kept);
    if (kept || trouble) attempts.trouble = trouble;
  };

  show(practice().question);
  void kept.then((state) => {
    const { set: itsSet, best } = Object(state);
    const attempt = itsSet === set ? readAttempt(state) : undefined;
    // Unless the host has what this tab left it, the tab's work is older, or another student's.
    if (!hasBegun && sharedForm(attempt) !== practice().shared) {
      work.clear();
      practice().shared = sharedForm(attempt);
      if (attempt) attempts.set(attempt);
      show(attempt?.question ?? set);
    }
    if (attempt && typeof best === 'number' && best <= 1)
      practice().best = Math.max(practice().best, best);
  });
}

export function keepAttempts(element: HTMLElement): void {
  const course = element.hasAttribute('data-scorm') ? scormCourse() : undefined;
  const isFramed = window !== parent;
  const gradebook = course ?? (isFramed ? spliceHost : undefined);
  if (isFramed) askForHeight(element);
  if (!gradebook) return;
  const [opened, kept] = [paramsOf(element), gradebook.state()];
  void loadCore().then(() => {
    const link = readParams(opened);
    if (link.setting.ask && !link.error)
      follow(element, gradebook, questionIn(writtenIn(link)), kept);
  });
}
