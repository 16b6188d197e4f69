// The table itself, whose cells open the counts that they show.
import { html, nothing } from 'lit';
import type { TableLayout, TableRow } from '../../shell/core';
import { cramping } from '../../shell/cramping';
import { grouped, sizeName, sizeParam } from '../../shell/formats';
import { ARROWS, isShortcut } from '../../shell/keys';
import { styles } from '../../shell/style-directive';
import type { Content, Host } from '../../shell/view';

/** The table is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  if (!arrow || !cell || isShortcut(event)) return;
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  const row = cell.closest('table')?.rows[rowIndex + arrow[0]];
  const buttons = [...(row?.querySelectorAll('button') ?? [])];
  // Where the rows wrap, a zero is left out.
  const shown = buttons.filter((it) => it.offsetParent);
  const from = Math.min(cell.cellIndex + arrow[1], buttons.length - 1);
  const onward = shown.find((it) => buttons.indexOf(it) >= from);
  (arrow[1] < 0 ? shown.findLast((it) => buttons.indexOf(it) <= from) : onward)?.focus();
  event.preventDefault();
}

function countCell(host: Host, row: TableRow, queens: number, isBlank: boolean): Content {
  if (queens > Math.max(row.side, row.counts.length)) return html`<td></td>`;
  const count = row.counts[queens - 1];
  const isFewest = queens === row.fewest;
  const label = host.text.queensTable.cell(sizeName(row.problem.size), queens, count, isFewest);
  const open = (): void => host.set({ view: 'solve', n: sizeParam(row.problem.size), m: queens });
  const kind = isFewest ? 'fewest' : count && count !== '0' ? '' : 'faint';
  const unknown = row.isDone || isBlank ? '?' : '…';
  return html`<td class=${count === '0' ? 'zero' : nothing} data-heading="M=${queens}"><button type="button" class=${kind} tabindex="-1" aria-label=${label} @click=${open}>${count ? grouped(count) : unknown}</button></td>`;
}

export function triangle(
  host: Host,
  { rows, columns }: TableLayout,
  chosen: TableRow | undefined,
  { hasSums, isBlank }: { hasSums: boolean; isBlank: boolean },
): Content {
  const text = host.text.queensTable;
  const amounts = Array.from({ length: columns }, (_, index) => index + 1);
  const line = (row: TableRow): Content => {
    const isChosen = row === chosen;
    const { size } = row.problem;
    return html`<tr class=${isChosen ? 'chosen' : ''}>
      <th scope="row"><button type="button" tabindex=${isChosen ? 0 : -1} aria-pressed=${isChosen}
        aria-label=${text.showRow(sizeName(size))} @click=${() => host.set({ n: sizeParam(size) })}
      >${size.rows === size.cols ? row.side : sizeName(size)}</button></th>
      ${amounts.map((queens) => countCell(host, row, queens, isBlank))}
      ${hasSums ? html`<td class="sum" data-heading=${text.sum}>${row.sum ? grouped(row.sum) : nothing}</td>` : nothing}
    </tr>`;
  };
  // The type shrinks to fit, by the digits of each column's longest count.
  const digits = [
    (row: TableRow) => row.sum,
    ...amounts.map((m) => (row: TableRow) => row.counts[m - 1]),
  ]
    .map((cell) => Math.max(2, ...rows.map((row) => grouped(cell(row) ?? 0).length)))
    .reduce((sum, length) => sum + length + 1.3, 5);
  return html`<div class="triangle" ${styles({ '--digits': digits })} ${cramping(digits)}><table aria-label=${text.table} @keydown=${moveFocus}>
    <thead><tr><th scope="col">N \\ M</th>${amounts.map((queens) => html`<th scope="col">${queens}</th>`)}
      ${hasSums ? html`<th scope="col" class="sum">${text.sum}</th>` : nothing}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table></div>`;
}
