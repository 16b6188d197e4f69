// Queens, `view=check`: judge a program's count or placements, and name its mistake.

import { html, nothing } from 'lit';
import { CheckView } from '../../check/view';
import { button, toggle } from '../../shell/controls';
import type { FaultMarks, Grade, QueensCheck } from '../../shell/core';
import { bigAnswer, notice } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { sizeName, sizeParam, squareName } from '../../shell/formats';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import { untilDone } from '../../shell/tasks';
import type { BoardPart, Content, Parts } from '../../shell/view';
import { givenQueens } from '../amount';
import { amountField, amountOptions, sizeField } from '../controls';
import { countPlacements } from '../counting';
import { otherAmounts } from '../others';
import { checkQueens, problemOf, type QueensResult } from './checking';
import { type Drawing, FaultList } from './faults';
import { untold } from './untold';

export class QueensCheckView extends CheckView<QueensCheck, QueensResult> {
  private readonly faults = new FaultList(this.host);

  protected async judge(
    run: Run,
    text: string,
    show: (result: QueensResult) => void,
  ): Promise<void> {
    await checkQueens(run, text, this.state.question, show);
  }

  protected async sample(run: Run, isRight: boolean): Promise<string | undefined> {
    const { question, hasSamples } = this.state;
    if (hasSamples) return untilDone(run, 'sampleQueens', { question, isRight });
    // Only a question's answer is asked for on a board this large.
    return (await countPlacements(run, problemOf(question), { count: question.amount })).count;
  }

  protected override get result(): QueensResult | undefined {
    const result = super.result;
    return result && (this.host.unlessHidden(result) ?? untold(result));
  }

  protected onNewResult(): void {
    this.faults.picked = undefined;
  }

  protected field(): Content {
    const text = this.host.text.queensCheck;
    const reading = this.result?.verdict?.reading;
    return this.input.render(text.placeholder, reading && text.readAs(reading));
  }

  protected others(): Changes[] {
    return otherAmounts(this.host, this.state.question.size, this.state.question.amount);
  }

  protected override grade(result: QueensResult): Grade {
    return this.isOffTheQuestion(result) ? 'unread' : super.grade(result);
  }

  /** A table may be right without answering what a student was asked. */
  private isOffTheQuestion({ verdict }: QueensResult): boolean {
    return this.host.quiz?.attempt.isOver === false && (verdict?.reading.cases ?? 0) > 1;
  }

  protected whyUnread(result: QueensResult): string | undefined {
    const { unreadable } = result;
    if (this.isOffTheQuestion(result)) return this.host.text.ask.notThisCase;
    return unreadable && this.host.text.queensCheck.readError(unreadable);
  }

  protected verdict(result: QueensResult): { headline: Content; findings: Content } | undefined {
    const { verdict } = result;
    if (!verdict || this.isOffTheQuestion(result)) return undefined;
    const text = this.host.text.queensCheck;
    const isRight = verdict.faultCount === 0;
    return {
      headline: bigAnswer(
        isRight ? text.right : text.wrong,
        text.facts(verdict),
        isRight ? 'good' : 'bad',
      ),
      findings: this.faults.render(result, this.nextStep(result)),
    };
  }

  /** With no cause: more counts while they would help, and then the placements of one case. */
  private nextStep({ tableToFill, caseToList, verdict }: QueensResult): Content {
    const { host } = this;
    const text = host.text.queensCheck;
    if (tableToFill)
      return notice(
        text.noMatch,
        undefined,
        button(text.fillIn, () => this.input.take(tableToFill)),
      );
    if (!caseToList) return nothing;
    const ask = (): void => {
      this.input.take('');
      host.set({ n: sizeParam(caseToList.size), m: `${caseToList.queens}` });
    };
    const isTable = (verdict?.reading.cases ?? 0) > 0;
    return notice(
      text.listPlacements(caseToList),
      undefined,
      isTable ? button(text.askThat(caseToList), ask) : nothing,
    );
  }

  parts(): Parts {
    const { host, drawing } = this;
    const { size, amount, attacks } = this.state.question;
    const text = host.text.queensCheck;
    const asked: Content = [
      sizeField(host, problemOf({ size, attacks })),
      amountField(host, amount, givenQueens(amount)),
    ];
    return {
      question: text.question(sizeName(size), givenQueens(amount), attacks),
      ...this.verdictParts(),
      board: this.board(drawing),
      linkedBoard: this.board(undefined),
      isBoardEmpty: !drawing,
      underBoard: html`<p class="caption" aria-live="polite">${drawing?.words}</p>`,
      controls: [host.isCompact ? nothing : asked, this.field()],
      options: [
        amountOptions(host, amount, givenQueens(amount)),
        toggle(host, 'attacks', host.text.queens.controls.attacks),
      ],
      areOptionsInUse: attacks,
      unshared: this.output.isBlank ? undefined : notice(text.unshared),
    };
  }

  private get drawing(): Drawing | undefined {
    return this.result && this.showsFaults ? this.faults.drawing(this.result) : undefined;
  }

  private board(drawing: Drawing | undefined): BoardPart {
    const { size } = drawing?.case ?? this.state.question;
    const queens = drawing?.queens ?? [];
    return {
      ...drawn(this.host.board<FaultMarks>({ drawn: drawing && [drawing.case, queens] })),
      label: this.host.text.queens.board(sizeName(size), queens.map(squareName)),
      aspect: size.cols / size.rows,
      attach: (stage) => this.input.attach(stage),
    };
  }
}
