// Queens, `view=check`: judge a program's count or placements, and name its mistake.
import { html, nothing } from 'lit';
import { type Finding, findingList, matchCard, sentences } from '../../check/findings';
import { CheckView } from '../../check/view';
import { button, toggle } from '../../shell/controls';
import {
  type Case,
  core,
  type Example,
  type Grade,
  type QueensCheck,
  type Squares,
} from '../../shell/core';
import { bigAnswer, notice } from '../../shell/displays';
import { sizeName, sizeParam, squareName, word } from '../../shell/formats';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import type { BoardPart, Content, Parts } from '../../shell/view';
import { givenQueens } from '../amount';
import { amountField, amountOptions, sizeField } from '../controls';
import { otherAmounts } from '../others';
import { checkQueens, problemOf, type QueensResult } from './checking';

/** Queens to draw, and what they show. */
interface Drawing {
  words: string;
  case: Case;
  queens: Squares;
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
    return run.call('queensSample', this.state.question, isRight);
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
    return !this.host.isRevealed && Boolean(this.host.quiz) && (verdict?.reading.cases ?? 0) > 1;
  }

  protected whyUnread(result: QueensResult): string | undefined {
    const { unreadable } = result;
    if (this.isOffTheQuestion(result)) return this.host.text.ask.notThisCase;
    return unreadable && word(this.host.text.queensCheck.readErrors, unreadable);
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
        text.mistakes[mistake],
        code[index],
        examples[index] && finding(examples[index]),
      ),
    );
    const causes: Content = [
      matches,
      host.isRevealed ? this.nextStep(result) : nothing,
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
        sentences(this.remark(result)),
        faults.length > 1 ? [causes, list] : [list, causes],
      ],
    };
  }

  private remark({ verdict }: QueensResult): string | undefined {
    const remark = verdict?.remark;
    const isUntold = remark && 'count' in remark && !this.host.isRevealed;
    return (
      remark &&
      word(this.host.text.queensCheck.remarks, isUntold ? { ...remark, count: undefined } : remark)
    );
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
    const { isRevealed } = this.host;
    // Until a question is over, nothing may give its count, or a placement that the student lacks.
    const faults = (verdict?.faults ?? []).map((fault) => {
      const { flaw } = fault;
      const isBare = !isRevealed && flaw.kind === 'missing';
      const told = isBare
        ? { ...fault, queens: undefined, flaw: { ...flaw, count: undefined } }
        : fault;
      const isUntold = !isRevealed && 'expected' in flaw;
      const words = isUntold
        ? [flaw.found].flat().map(this.host.text.ask.isNot).join(' ')
        : word(text.flaws(told), told.flaw);
      return { ...told, words };
    });
    const mayShow = ({ evidence }: Example): boolean =>
      isRevealed || JSON.stringify(evidence.case) !== JSON.stringify(verdict?.case);
    const examples = diagnosis.matches.map(({ example }): Drawing | undefined =>
      example && mayShow(example)
        ? {
            words: text.example(
              example,
              core.isWon(
                problemOf(example.evidence.case),
                example.queens,
                example.evidence.case.queens,
              ),
            ),
            case: example.evidence.case,
            queens: example.queens,
          }
        : undefined,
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
    const problem = problemOf(drawing?.case ?? this.state.question);
    const { size } = problem;
    const queens = drawing?.queens ?? [];
    return {
      key: [problem, drawing?.case, queens],
      scene: (surface) => {
        if (!drawing) return core.placementScene(problem, [], undefined, surface);
        const isWon = core.isWon(problem, queens, drawing.case.queens);
        return core.queensPositionScene(
          problem,
          queens,
          { heat: [], hint: undefined, focus: undefined, isWon },
          surface,
        );
      },
      label: this.host.text.queens.board(sizeName(size), queens.map(squareName)),
      text: () => core.placementText(size, queens),
      aspect: size.cols / size.rows,
      attach: (stage) => this.input.attach(stage),
    };
  }
}
