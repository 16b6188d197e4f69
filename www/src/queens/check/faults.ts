// What is wrong with a count or with placements: in words, and as queens to draw.
import { type Finding, findingList, matchCard, sentences } from '../../check/findings';
import { type Case, core, type Example, type Squares } from '../../shell/core';
import type { Content, Host } from '../../shell/view';
import { problemOf, type QueensResult } from './checking';

/** Queens to draw, and what they show. */
export interface Drawing {
  words: string;
  case: Case;
  queens: Squares;
}

function isPlacement({ evidence, queens }: Example): boolean {
  const position = core.queensPosition(problemOf(evidence.case), queens);
  return position.isPlacement && queens.length === evidence.case.queens;
}

export class FaultList {
  /** The words of the drawing that the reader chose. */
  picked: string | undefined;

  constructor(private readonly host: Host) {}

  render(result: QueensResult, nextStep: Content): Content {
    const { verdict, diagnosis, code, telling } = result;
    if (!verdict) return [];
    const { host } = this;
    const text = host.text.queensCheck;
    const { faults, examples } = this.findings(result);
    const drawing = this.drawing(result);
    const finding = ({
      words,
      queens,
    }: Pick<Drawing, 'words'> & { queens?: Squares }): Finding => ({
      words,
      isPicked: words === drawing?.words,
      pick: queens && (() => this.pick(words)),
    });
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
      nextStep,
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
    // A long list of faults would push the cause out of sight.
    return [
      sentences(verdict.remark && text.remark(verdict.remark)),
      faults.length > 1 ? [causes, list] : [list, causes],
    ];
  }

  /** The one that was picked, or else the first. */
  drawing(result: QueensResult): Drawing | undefined {
    if (!result.verdict) return undefined;
    const { faults, examples } = this.findings(result);
    const first = {
      words: this.host.text.queensCheck.firstPlacement,
      case: result.verdict.case,
      queens: result.verdict.first,
    };
    const all = [...faults, ...examples, first].filter((each): each is Drawing =>
      Boolean(each?.queens),
    );
    return all.find(({ words }) => words === this.picked) ?? all[0];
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

  private pick(words: string): void {
    this.picked = words;
    this.host.requestUpdate();
  }
}
