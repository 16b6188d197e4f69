// A view's parts as a question: the means of answering come in, and the settings go.
import { html, nothing } from 'lit';
import { afresh } from '../shell/afresh';
import { button, toolbar } from '../shell/controls';
import { notice } from '../shell/displays';
import type { Session } from '../shell/session';
import { errorIn, type Parts } from '../shell/view';

/** One gesture is one answer, so a button takes neither a double-click's second half nor a held key. */
const ONCE = {
  capture: true,
  handleEvent(event: MouseEvent | KeyboardEvent): void {
    const isRepeat = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
    if (!isRepeat || !(event.target as Element).closest('button, input')) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

/** What follows the question's sentence on paper: what to do, or the key. It waits for a key. */
export function onPaper({ quiz, view: { exercise } }: Session): string | undefined {
  if (!quiz || !exercise) return '';
  if (quiz.wasShown) return exercise.key(quiz);
  return quiz.attempt.isOver ? '' : exercise.task(quiz);
}

export function asQuestion(session: Session, parts: Parts): Parts {
  const [{ quiz }, { exercise }] = [session, session.view];
  // A bad value needs the settings, to be mended.
  if (!quiz || !exercise || errorIn(session.outcome())) return parts;
  const text = session.text.ask;
  const { question, verdict, isOver, score = 0 } = quiz.attempt;
  const ending = isOver ? html`<span class="score">${text.score(score)}</span>` : nothing;
  const feedback = quiz.wasShown ? exercise.key(quiz) : exercise.feedback(quiz);
  const trouble =
    quiz.trouble && html`<div role="alert">${notice(text.troubles[quiz.trouble], 'bad')}</div>`;
  const asking = html`<div class="quiz" @click=${ONCE} @keydown=${ONCE}>${afresh(question, exercise.input(quiz))}
    <p class="feedback ${verdict ?? ''}" role="status">${feedback} ${ending}</p>${trouble}</div>
    <p class="on-paper">${onPaper(session)}</p>`;
  const waysOn = toolbar(
    button(text.show, () => quiz.giveUp(), { disabled: isOver }),
    button(text.another, () => session.askOneOf(exercise.others(quiz)), { primary: isOver }),
  );
  const settings = {
    intro: undefined,
    advice: undefined,
    remedies: undefined,
    options: undefined,
    side: undefined,
    below: undefined,
  };
  const actions = html`<div @click=${ONCE} @keydown=${ONCE}>${waysOn}</div>`;
  return { ...parts, ...settings, asking, controls: nothing, actions };
}
