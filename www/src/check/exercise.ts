// Check as a question: the student pastes what their program prints for it.

import type { Grade } from '../shell/core';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import type { Content, Exercise, Host, Starts } from '../shell/view';
import type { Output } from './output';

interface Checker {
  field(): Content;
  /** The verdict on the text as an answer to this very question, once there is one. */
  grade(): Grade | undefined;
  showRightAnswer(): void;
  others(): Changes[];
}

export class OutputExercise implements Exercise {
  readonly isInPanel = true;
  /** The question and the answer that the text was last brought in step with. */
  private known: [question: string, answer: string] = ['', ''];
  private shown: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly output: Output,
    private readonly checker: Checker,
  ) {}

  /** Takes the text from the attempt, if another question or the host has changed that. */
  follow({ attempt: { question, answer } }: Quiz): void {
    if (question !== this.known[0] || answer !== this.known[1]) this.output.edit(answer);
    this.known = [question, answer];
  }

  /** Gives the attempt the text that the student has changed. */
  submit(quiz: Quiz): void {
    if (quiz.attempt.isOver) return;
    this.known[1] = this.output.text;
    quiz.record({ answer: this.output.text, verdict: undefined });
  }

  input(): Content {
    return this.checker.field();
  }

  feedback({ attempt: { verdict } }: Quiz): Content {
    const text = this.host.text.ask;
    return verdict === 'right' ? text.right : verdict === 'wrong' ? text.wrongOutput : text.pasteIt;
  }

  mark(quiz: Quiz): void {
    const { question, verdict } = quiz.attempt;
    const grade = verdict ? undefined : this.checker.grade();
    if (quiz.wasShown && this.shown !== question) {
      this.shown = question;
      this.checker.showRightAnswer();
    } else if (grade === 'unread') quiz.record({ verdict: grade });
    else if (grade) quiz.mark(grade === 'right');
  }

  others(): Changes[] {
    return this.checker.others();
  }

  starts(): Starts {
    return { all: [['', { grid: undefined }]], usual: 0 };
  }
}
