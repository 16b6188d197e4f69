// Queens, `view=code`: write a program, and have it judged.
import { nothing } from 'lit';
import { matchCard, sentences } from '../../check/findings';
import type { Yardstick } from '../../code/growth';
import { CodeView } from '../../code/view';
import type {
  FaultMarks,
  Inspected,
  Method,
  QueensCode,
  QueensFindings,
  Size,
  TestCase,
} from '../../shell/core';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import { untilDone } from '../../shell/tasks';
import type { Content, Host } from '../../shell/view';
import { problemOf, type QueensResult } from '../check/checking';
import { FaultList } from '../check/faults';

const LEAST_CHARTED_SIDE = 4;

const resultOf = ({ causes, ...rest }: QueensFindings): QueensResult => ({ ...rest, ...causes });

const YARDSTICK: Yardstick = {
  /** Two thirds of N is about where the placements, and the work, are most. */
  isCharted({ side, queens }: TestCase): boolean {
    return side >= LEAST_CHARTED_SIDE && (queens === side || queens === Math.ceil((2 * side) / 3));
  },

  async ourCalls(run: Run, { side, queens = side }: TestCase): Promise<[string, number][]> {
    const problem = problemOf({ size: { rows: side, cols: side }, attacks: false });
    const methods: Method[] = [queens === side ? 'classic' : 'textbook', 'pruned'];
    return Promise.all(
      methods.map(async (method): Promise<[string, number]> => {
        const { bookmark } = await untilDone(run, 'trace', {
          search: { problem, queens, method },
          target: 'end',
        });
        return [`queens-${method}`, Number(bookmark.counters.nodes)];
      }),
    );
  },
};

export class QueensCodeView extends CodeView<QueensCode, FaultMarks> {
  private readonly faults = new FaultList(this.host);

  constructor(host: Host, state: QueensCode) {
    super(host, state, YARDSTICK);
  }

  protected examples(): [string, string][] {
    const plainest: Method[] =
      this.state.code.exercise === 'nQueens' ? ['classic', 'textbook'] : ['textbook', 'classic'];
    const methods: Method[] = [...plainest, 'exercise', 'pruned'];
    return methods.map((method) => [
      this.host.text.queensSteps.methods[method],
      `queens-${method}`,
    ]);
  }

  protected get linkedSize(): Size {
    return this.state.size;
  }

  protected paramsFor({ side, queens }: TestCase): Changes {
    return { n: side, m: queens === side ? 'n' : queens };
  }

  protected findings({ queens }: Inspected): Content {
    if (!queens) return nothing;
    const unread = queens.unreadable && this.host.text.queensCheck.readError(queens.unreadable);
    return unread ? sentences(unread) : this.faults.render(resultOf(queens), nothing);
  }

  protected causes({ queens }: Inspected): Content {
    const { host } = this;
    const { diagnosis, code } = queens?.causes ?? {};
    return (
      diagnosis?.matches.map(({ mistake }, index) =>
        matchCard(host, host.text.queensCheck.mistake(mistake), code?.[index]),
      ) ?? nothing
    );
  }

  protected marks(inspected: Inspected | undefined): FaultMarks {
    const drawing = inspected?.queens && this.faults.drawing(resultOf(inspected.queens));
    return { drawn: drawing && [drawing.case, drawing.queens] };
  }
}
