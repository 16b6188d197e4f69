// A question whose answer is a number that the student types.
import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { LANGUAGES, textIn } from '../locales';
import { button } from '../shell/controls';
import { type Count, core } from '../shell/core';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import type { Content, Exercise, Host } from '../shell/view';

/** A number, or the claim that what is asked for does not exist. */
export type Guess = Count | 'none';

function guessIn(answer: string): Guess | undefined {
  const isNone = LANGUAGES.some((lang) => textIn(lang).ask.saysNone.test(answer.trim()));
  return isNone ? 'none' : core.readCount(answer);
}

export abstract class TypedExercise implements Exercise {
  private readonly field = createRef<HTMLInputElement>();

  constructor(protected readonly host: Host) {}

  /** What is asked for, as the label of the field. */
  protected abstract label(): string;
  /** Undefined until the search has an answer. */
  protected abstract isRight(guess: Guess): boolean | undefined;
  /** It must not give the answer away. */
  protected abstract whyWrong(guess: Guess): string;
  abstract others(): Changes[];

  /** The label of a button that says that there is none. */
  protected noneLabel?(): string;

  input(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const { answer, isOver: disabled, verdict } = quiz.attempt;
    const submit = (answer = this.field.value?.value ?? ''): void =>
      quiz.record({ answer, verdict: guessIn(answer) ? undefined : 'unread' });
    // Not a form, which a sandboxed frame would not submit.
    const onKey = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing) submit();
    };
    const none = this.noneLabel?.();
    return html`<div class="typed"><div class="field"><label for="answer">${this.label()}</label>
      <div class="joined"><input id="answer" part="answer" type="text" inputmode="numeric" enterkeyhint="go"
        autocomplete="off" .value=${answer} ?readonly=${disabled} aria-invalid=${verdict === 'unread'}
        @keydown=${onKey} ${ref(this.field)}>${button(text.submit, () => submit(), { primary: !disabled, disabled })}</div></div>
      ${none ? button(none, () => submit(text.none), { disabled }) : nothing}</div>`;
  }

  feedback({ attempt: { answer, verdict } }: Quiz): Content {
    const text = this.host.text.ask;
    const guess = guessIn(answer);
    if (verdict === 'right') return text.right;
    if (verdict === 'unread') return text.unread;
    if (!guess) return nothing;
    return verdict ? `${text.isNot(guess)} ${this.whyWrong(guess)}` : text.waiting;
  }

  mark(quiz: Quiz): void {
    const { answer, verdict } = quiz.attempt;
    const guess = verdict ? undefined : guessIn(answer);
    const isRight = guess && this.isRight(guess);
    if (typeof isRight === 'boolean') quiz.mark(isRight, guess);
  }
}
