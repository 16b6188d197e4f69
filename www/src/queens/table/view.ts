// Queens, `view=table`: the triangle of counts, filled in smallest first.

import { html, nothing } from 'lit';
import { pictureOf } from '../../shell/canvas';
import { button, field, toolbar } from '../../shell/controls';
import type { TableMarks } from '../../shell/core';
import {
  type Count,
  core,
  type QueensTable,
  type Size,
  type TableLayout,
  type TableRow,
} from '../../shell/core';
import { bigAnswer, jobProgress, legend, notice, PENDING } from '../../shell/displays';
import { drawn, pictured } from '../../shell/figure';
import { grouped, sizeName } from '../../shell/formats';
import { type Content, type Outcome, outcomeOf, type Parts, View } from '../../shell/view';
import { hasVariations, sizeField, variationOptions } from '../controls';
import { countPlacements } from '../counting';
import { csvButtons, judgeData } from './files';
import { triangle } from './triangle';

const COMPACT_ASPECT = 1.2;

/** `N×N`, or such as `N×(N+3)`. */
function boardsName({ rows, cols }: Size): string {
  const side = (excess: number): string => (excess > 0 ? `(N+${excess})` : 'N');
  return `${side(rows - cols)}×${side(cols - rows)}`;
}

export class QueensTableView extends View<QueensTable> {
  private readonly filling = this.host.job<void>();
  private counts: Count[][] = [];
  private unfinished: TableRow[] = [];
  private found: TableLayout | undefined;
  /** What was found, or else a blank table. */
  private layout: TableLayout = core.tableLayout({ ...this.state, counts: [] });

  update(): void {
    const { host, state } = this;
    const counts = this.rememberedCounts();
    const layout = core.tableLayout({ ...state, counts });
    const { next, rows } = layout;
    this.counts = counts;
    this.unfinished = rows.filter((row) => !row.isDone);
    this.found = host.unlessHidden(layout);
    this.layout = this.found ?? core.tableLayout({ ...state, counts: [] });
    if (!next) {
      this.filling.cancel();
      return;
    }
    // A job for each count, so that extending the table or choosing a row does not restart one.
    this.filling.start(next, async (run) => {
      const { count, parts } = await countPlacements(run, next.problem, next.goal);
      while (counts.length < next.side) counts.push([]);
      counts[next.side - 1]?.push(...(parts.length > 0 ? parts : [count]));
      // A count may end just after Stop, which then holds for the next one.
      const isStopped = this.filling.status === 'stopped';
      this.update();
      if (isStopped) this.filling.stop();
      host.requestUpdate();
    });
  }

  outcome(): Outcome {
    return this.filling.status === 'idle' ? { status: 'done' } : outcomeOf(this.filling);
  }

  parts(): Parts {
    const { host, layout, chosen, found } = this;
    const { problem, upto } = this.state;
    const { size, attacks } = problem;
    const text = host.text.queensTable;
    const { isCompact } = host;
    const question = host.text.queens.question(problem, boardsName(size), 'M');
    const step = (by: number): number => upto + by;
    return {
      layout: 'wide',
      question,
      answer: this.answer(),
      note: this.note(),
      board: {
        ...drawn(host.board<TableMarks>({ counts: this.counts })),
        label: text.table,
        aspect: isCompact ? COMPACT_ASPECT : 1,
      },
      // A compact figure may not scroll, so it shows the picture, which shrinks to fit.
      stage: isCompact
        ? undefined
        : triangle(host, layout, chosen, { hasSums: !attacks, isBlank: !found }),
      underBoard: found ? this.underTable() : nothing,
      controls: [sizeField(host, problem), field(host, 'upto', { label: text.upto, step })],
      options: variationOptions(host),
      areOptionsInUse: hasVariations(problem),
      side:
        found && chosen
          ? [this.chart(chosen), judgeData(host, problem, layout.cases, question)]
          : nothing,
    };
  }

  /** The row of the board `n`, or the last one if the table stops short of it. */
  private get chosen(): TableRow | undefined {
    const name = sizeName(this.state.problem.size);
    const { rows } = this.layout;
    return rows.find((row) => sizeName(row.problem.size) === name) ?? rows.at(-1);
  }

  private rememberedCounts(): Count[][] {
    const { problem } = this.state;
    const boards = JSON.stringify({ ...problem, size: boardsName(problem.size) });
    return this.host.work.open(`table ${boards}`, () => []);
  }

  private answer(): Content {
    const { chosen } = this;
    const text = this.host.text.queensTable;
    if (!chosen) return nothing;
    const { sum, fewest, counts } = chosen;
    const size = sizeName(chosen.problem.size);
    if (sum) return bigAnswer(grouped(sum), text.inAll(size));
    if (fewest) return bigAnswer(grouped(counts[fewest - 1] ?? 0), text.atFewest(size, fewest));
    return PENDING;
  }

  private note(): Content {
    const { host } = this;
    const text = host.text.queensTable;
    if (!this.chosen) return notice(text.noRows);
    const { size } = this.state.problem;
    const [row, ...later] = this.unfinished;
    if (row)
      return jobProgress(
        host,
        this.filling,
        text.counting(sizeName(row.problem.size), later.length),
      );
    const upto = Math.min(size.rows, size.cols);
    // A link that names no board has not asked for the default one's row.
    if (upto <= this.state.upto || host.isCompact || !host.link.n) return nothing;
    const extend = button(text.extend(upto), () => host.set({ upto }));
    return notice(text.pastTheEnd(sizeName(size), this.state.upto), undefined, extend);
  }

  private underTable(): Content {
    const { host } = this;
    const text = host.text.queensTable;
    const key = legend([[html`<i class="swatch fewest"></i>`, text.fewest]]);
    if (host.isCompact) return key;
    const unfinished = this.layout.next;
    const caption = this.state.problem.attacks ? text.attacksNote : text.howTo;
    return [
      key,
      html`<p class="caption">${caption}</p>`,
      toolbar(csvButtons(host, this.state.problem, this.layout.csv)),
      unfinished
        ? html`<p class="caption">${text.unfinished(sizeName(unfinished.problem.size))}</p>`
        : nothing,
      this.sequences(),
    ];
  }

  private chart(row: TableRow): Content {
    const { host, state, counts } = this;
    const title = host.text.queensTable.chart(sizeName(row.problem.size));
    const picture = pictureOf(
      {
        ...pictured({ picture: { kind: 'chart', table: { ...state, counts }, side: row.side } }),
        key: row,
      },
      host.theme,
    );
    return html`<div class="row-chart"><h3>${title}</h3><div role="img" aria-label=${title}>${picture}</div></div>`;
  }

  private sequences(): Content {
    const text = this.host.text.queensTable;
    const items = this.layout.sequences.map(
      ({ id, kind, terms }) => html`<li>
        <a href="https://oeis.org/${id}" target="_blank" rel="noopener">${id}</a>
        <span>${text.kinds[kind]} <small>${[...terms, '…'].join(', ')}</small></span>
      </li>`,
    );
    return html`<div class="sequences"><h3>${text.sequences}</h3>
      ${items.length > 0 ? html`<ul>${items}</ul>` : html`<p class="quiet">${text.noSequences}</p>`}</div>`;
  }
}
