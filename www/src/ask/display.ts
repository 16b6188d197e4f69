// A view's parts as a question: the means of answering come in, and the settings go.
import { html, nothing } from 'lit';
import { afresh } from '../shell/afresh';
import { button, toolbar } from '../shell/controls';
import type { Session } from '../shell/session';
import { errorIn, type Parts } from '../shell/view';

export function asQuestion(session: Session, parts: Parts): Parts {
  const [{ quiz }, { exercise }] = [session, session.view];
  // A bad value needs the settings, to be mended.
  if (!quiz || !exercise || errorIn(session.outcome())) return parts;
  const text = session.text.ask;
  const { question, verdict, isOver, score = 0 } = quiz.attempt;
  const ending = isOver ? html`<span class="score">${text.score(score)}</span>` : nothing;
  const feedback = quiz.wasShown ? text.shown : exercise.feedback(quiz);
  const asking = html`<div class="quiz">${afresh(question, exercise.input(quiz))}
    <p class="feedback ${verdict ?? ''}" role="status">${feedback} ${ending}</p></div>`;
  const waysOn = toolbar(
    button(text.show, () => quiz.giveUp(), { disabled: isOver }),
    button(text.another, () => session.askOneOf(exercise.others(quiz)), { primary: isOver }),
  );
  const settings = { intro: undefined, options: undefined, side: undefined, below: undefined };
  return exercise.isInPanel
    ? { ...parts, ...settings, controls: [asking, waysOn] }
    : { ...parts, ...settings, asking, controls: waysOn };
}
