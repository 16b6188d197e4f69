// Check as a question: the student gives what their program prints for it.
import { html, nothing } from 'lit';
import { button } from '../shell/controls';
import type { Grade } from '../shell/core';
import { jobProgress } from '../shell/displays';
import type { Job, Run } from '../shell/job';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import type { Content, Exercise, Host, Starts } from '../shell/view';
import type { Output } from './output';

/** One line with one number is a whole answer, so Enter submits it. */
const ONE_NUMBER = /^[^\d\n]*\d[\d,]*[^\d\n]*$/;

interface Checker {
  field(): Content;
  /** The verdict on the submitted text as an answer to this very question, once there is one. */
  grade(): Grade | undefined;
  /** Puts a right output in the field, and gives it. A board with no tiling has none. */
  showRightAnswer(run: Run): Promise<string | undefined>;
  others(): Changes[];
}

export class OutputExercise implements Exercise {
  readonly answering: Job<string | undefined>;

  constructor(
    private readonly host: Host,
    private readonly output: Output,
    private readonly checker: Checker,
  ) {
    this.answering = host.job();
  }

  input(quiz: Quiz): Content {
    const onKey = (event: KeyboardEvent): void => {
      const isInField = event.target instanceof HTMLTextAreaElement;
      if (!isInField || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      if (!(event.ctrlKey || event.metaKey || ONE_NUMBER.test(this.output.text.trim()))) return;
      event.preventDefault();
      this.submit(quiz);
    };
    return html`<div @keydown=${onKey}>${this.checker.field()}</div>${jobProgress(this.host, this.answering)}`;
  }

  submitButton(): Content {
    const { quiz, text } = this.host;
    if (!quiz) return nothing;
    const disabled = quiz.attempt.isOver || this.output.isBlank;
    return button(text.ask.submit, () => this.submit(quiz), { primary: !disabled, disabled });
  }

  feedback({ attempt: { verdict } }: Quiz): Content {
    const text = this.host.text.ask;
    return verdict === 'right' ? text.right : verdict === 'wrong' ? text.wrongOutput : text.pasteIt;
  }

  task(): string {
    return this.host.text.ask.paper.output;
  }

  key(): string | undefined {
    const { keys } = this.host.text.ask;
    const output = this.answering.value?.trim();
    if (this.answering.status !== 'done') return undefined;
    if (output === undefined) return keys.noTiling;
    return output.includes('\n') ? keys.onBoard : keys.output(output);
  }

  mark(quiz: Quiz): void {
    const { question, verdict } = quiz.attempt;
    if (quiz.wasShown) {
      this.answering.start(question, (run) => this.checker.showRightAnswer(run));
      return;
    }
    this.answering.cancel();
    const grade = verdict ? undefined : this.checker.grade();
    if (grade === 'unread') quiz.record({ verdict: grade });
    else if (grade) quiz.mark(grade === 'right');
  }

  others(): Changes[] {
    return this.checker.others();
  }

  starts(): Starts {
    return { all: [['', { grid: undefined }]], usual: 0 };
  }

  private submit(quiz: Quiz): void {
    const { text, isBlank } = this.output;
    if (!isBlank && text !== quiz.attempt.answer) quiz.record({ answer: text, verdict: undefined });
  }
}
