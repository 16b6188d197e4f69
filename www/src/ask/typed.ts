// A question whose answer is a number that the student types.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGES, textIn } from '../locales';
import { button } from '../shell/controls';
import { type Count, core } from '../shell/core';
import { grouped } from '../shell/formats';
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
  constructor(protected readonly host: Host) {}

  /** What is asked for, as the label of the field. */
  protected abstract label(): string;
  /** Undefined until the search has it. */
  protected abstract rightAnswer(): Guess | undefined;
  /** It must not give the answer away. */
  protected abstract whyWrong(guess: Guess): string;
  abstract others(): Changes[];

  /** The label of a button that says that there is none. */
  protected noneLabel?(): string;

  input(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const { question, answer, isOver: disabled, verdict } = quiz.attempt;
    const { work } = this.host;
    const draft = `typed ${question}`;
    const submit = (submitted = work.get<string>(draft) ?? answer): void => {
      work.set(draft, undefined);
      quiz.record({ answer: submitted, verdict: guessIn(submitted) ? undefined : 'unread' });
    };
    const onInput = ({ target }: Event): void =>
      work.set(draft, (target as HTMLInputElement).value);
    // Not a form, which a sandboxed frame would not submit.
    const onKey = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing) submit();
    };
    const none = this.noneLabel?.();
    return html`<div class="typed"><div class="field"><label for="answer">${this.label()}</label>
      <div class="joined"><input id="answer" part="answer" type="text" inputmode="numeric" enterkeyhint="go"
        autocomplete="off" .value=${live(work.get(draft) ?? answer)} ?readonly=${disabled} aria-invalid=${verdict === 'unread'}
        @keydown=${onKey} @input=${onInput}>${button(text.submit, () => submit(), { primary: !disabled, disabled })}</div></div>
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

  task(): string {
    return this.host.text.ask.paper.blank(this.label());
  }

  key(): string | undefined {
    const { keys } = this.host.text.ask;
    const right = this.rightAnswer();
    return right && (right === 'none' ? keys.noTiling : keys.number(this.label(), grouped(right)));
  }

  mark(quiz: Quiz): void {
    const { answer, verdict } = quiz.attempt;
    const guess = verdict ? undefined : guessIn(answer);
    const right = this.rightAnswer();
    const asCount = (it: Guess): Count => (it === 'none' ? '0' : it);
    // No tiling is not the same as a tiling of no pieces.
    const isAlike = right === 'none' || !this.noneLabel;
    if (guess && right)
      quiz.mark(isAlike ? asCount(guess) === asCount(right) : guess === right, guess);
  }
}
