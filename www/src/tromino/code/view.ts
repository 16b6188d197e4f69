// Trominoes, `view=code`: write a program, and have it judged.
import { nothing } from 'lit';
import { matchCard, sentences } from '../../check/findings';
import type { Yardstick } from '../../code/growth';
import { CodeView } from '../../code/view';
import {
  core,
  type GridMarks,
  type Inspected,
  type Size,
  type Square,
  type TestCase,
  type TrominoCode,
  type TrominoSolve,
} from '../../shell/core';
import { squareName } from '../../shell/formats';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import type { Content, Host } from '../../shell/view';
import { findings } from '../check/verdict';

const YARDSTICK: Yardstick = {
  isCharted(_: TestCase, isFirst: boolean): boolean {
    return isFirst;
  },

  /** Our recursion lays one piece in each call. */
  async ourCalls(_: Run, { side }: TestCase): Promise<[string, number][]> {
    const { summary } = core.readLink(
      [
        ['puzzle', 'tromino'],
        ['n', `${side}`],
      ],
      ['en'],
    ).state as TrominoSolve;
    return [['tromino-calls', Number(summary.pieces)]];
  },
};

export class TrominoCodeView extends CodeView<TrominoCode, GridMarks> {
  private picked: { of: Inspected; words: string; squares: Square[] } | undefined;

  constructor(host: Host, state: TrominoCode) {
    super(host, state, YARDSTICK);
  }

  protected examples(): [string, string][] {
    const { calls, levels } = this.host.text.code.trominoExamples;
    return [
      [calls, 'tromino-calls'],
      [levels, 'tromino-levels'],
    ];
  }

  protected get linkedSize(): Size {
    return this.state.board.size;
  }

  protected paramsFor({ side, hole }: TestCase): Changes {
    return { n: side, k: undefined, hole: hole && squareName(hole) };
  }

  protected findings(inspected: Inspected): Content {
    const { host, picked } = this;
    const { judged, unreadable } = inspected.tiling ?? {};
    if (!judged)
      return unreadable ? sentences(host.text.trominoCheck.readError(unreadable)) : nothing;
    return findings(host, judged, (words, squares) => ({
      words,
      isPicked: picked?.of === inspected && picked.words === words,
      pick: () => {
        this.picked = { of: inspected, words, squares };
        host.requestUpdate();
      },
    }));
  }

  protected causes({ tiling }: Inspected): Content {
    const { host } = this;
    const { verdict, code } = tiling?.judged ?? {};
    return (
      verdict?.mistakes.map((mistake, index) =>
        matchCard(host, host.text.trominoCheck.mistake(mistake), code?.[index]),
      ) ?? nothing
    );
  }

  protected marks(inspected: Inspected | undefined): GridMarks {
    const judged = inspected?.tiling?.judged;
    return judged
      ? { marked: judged.marked, picked: this.picked?.of === inspected ? this.picked.squares : [] }
      : {};
  }
}
