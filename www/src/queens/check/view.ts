// Queens, `view=check`: judge a program's count or placements, and name its mistake.

import { html, nothing } from 'lit';
import { type Finding, findingList, matchCard, sentences } from '../../check/findings';
import { CheckView } from '../../check/view';
import { button, toggle } from '../../shell/controls';
import type { FaultMarks } from '../../shell/core';
import {
  type Case,
  core,
  type Example,
  type Grade,
  type QueensCheck,
  type Squares,
} from '../../shell/core';
import { bigAnswer, notice } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { sizeName, sizeParam, squareName } from '../../shell/formats';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import { untilDone } from '../../shell/tasks';
import type { BoardPart, Content, Parts } from '../../shell/view';
import { givenQueens } from '../amount';
import { amountField, amountOptions, sizeField } from '../controls';
import { otherAmounts } from '../others';
import { checkQueens, problemOf, type QueensResult } from './checking';
import { untold } from './untold';

/** Queens to draw, and what they show. */
interface Drawing {
  words: string;
  case: Case;
  queens: Squares;
}

function isPlacement({ evidence, queens }: Example): boolean {
  const position = core.queensPosition(problemOf(evidence.case), queens);
  return position.isPlacement && queens.length === evidence.case.queens;
}

export class QueensCheckView extends CheckView<QueensCheck, QueensResult> {
  /** The words of the drawing that the reader chose. */
  private picked: string | undefined;

  protected async judge(
    run: Run,
    text: string,
    show: (result: QueensResult) => void,
  ): Promise<void> {
    await checkQueens(run, text, this.state.question, show);
  }

  protected sample(run: Run, isRight: boolean): Promise<string | undefined> {
    return untilDone(run, 'sampleQueens', { question: this.state.question, isRight });
  }

  protected override get result(): QueensResult | undefined {
    const result = super.result;
    return result && (this.host.unlessHidden(result) ?? untold(result));
  }

  protected onNewResult(): void {
    this.picked = undefined;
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
    const { verdict, diagnosis, code, telling } = result;
    if (!verdict || this.isOffTheQuestion(result)) return undefined;
    const { host, drawing } = this;
    const text = host.text.queensCheck;
    const { faults, examples } = this.findings(result);
    const finding = ({
      words,
      queens,
    }: Pick<Drawing, 'words'> & { queens?: Squares }): Finding => ({
      words,
      isPicked: words === drawing?.words,
      pick: queens && (() => this.pick(words)),
    });
    const isRight = verdict.faultCount === 0;
    const matches = diagnosis.matches.map(({ mistake }, index) =>
      matchCard(
        host,
        text.mistake(mistake),
        code[index],
        examples[index] && finding(examples[index]),
      ),
    );
    const causes: Content = [
      matches,
      this.nextStep(result),
      sentences(
        telling[0] &&
          text.telling(
            telling[0].case,
            telling.map(({ found }) => found),
          ),
      ),
    ];
    const list: Content = [
      findingList(faults.map(finding)),
      sentences(faults.length < verdict.faultCount && text.moreFaults(faults.length)),
    ];
    return {
      headline: bigAnswer(
        isRight ? text.right : text.wrong,
        text.facts(verdict),
        isRight ? 'good' : 'bad',
      ),
      // A long list of faults would push the cause out of sight.
      findings: [
        sentences(verdict.remark && text.remark(verdict.remark)),
        faults.length > 1 ? [causes, list] : [list, causes],
      ],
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
      // A count is typed, so the field must be next to the verdict.
      layout: 'panel-first',
      board: this.board(),
      underBoard: html`<p class="caption" aria-live="polite">${drawing?.words}</p>`,
      controls: [this.field(), host.isCompact ? nothing : asked],
      options: [
        amountOptions(host, amount, givenQueens(amount)),
        toggle(host, 'attacks', host.text.queens.controls.attacks),
      ],
      areOptionsInUse: attacks,
      unshared: this.output.isBlank ? undefined : notice(text.unshared),
    };
  }

  /** Each fault in words, and each match's example, with the queens that show it. */
  private findings({ verdict, diagnosis }: QueensResult) {
    const text = this.host.text.queensCheck;
    const faults = (verdict?.faults ?? []).map((fault) => {
      const { flaw } = fault;
      const words =
        'expected' in flaw && !flaw.expected
          ? [flaw.found].flat().map(this.host.text.ask.isNot).join(' ')
          : text.fault(fault);
      return { ...fault, words };
    });
    const examples = diagnosis.matches.map(
      ({ example }): Drawing | undefined =>
        example && {
          words: text.example(example, isPlacement(example)),
          case: example.evidence.case,
          queens: example.queens,
        },
    );
    return { faults, examples };
  }

  /** The one that was picked, or else the first. */
  private get drawing(): Drawing | undefined {
    const { result, host } = this;
    if (!result?.verdict || !this.showsFaults) return undefined;
    const { faults, examples } = this.findings(result);
    const first = {
      words: host.text.queensCheck.firstPlacement,
      case: result.verdict.case,
      queens: result.verdict.first,
    };
    const all = [...faults, ...examples, first].filter((each): each is Drawing =>
      Boolean(each?.queens),
    );
    return all.find(({ words }) => words === this.picked) ?? all[0];
  }

  private pick(words: string): void {
    this.picked = words;
    this.host.requestUpdate();
  }

  private board(): BoardPart {
    const { drawing } = this;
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
