// The methods' totals, side by side.
import { html, nothing } from 'lit';
import { panel } from '../../player/panels';
import { button } from '../../shell/controls';
import { core, type Method, type Search } from '../../shell/core';
import { jobProgress } from '../../shell/displays';
import { grouped } from '../../shell/formats';
import { styles } from '../../shell/style-directive';
import type { Content, Host } from '../../shell/view';
import type { TraceTotals } from './totals';

export function comparison(host: Host, totals: TraceTotals, search: Search): Content {
  const text = host.text.queensSteps;
  const usable = core.traceMethods(search.problem, search.queens);
  const methods = [...new Set<Method>(['exercise', 'textbook', 'pruned', ...usable])];
  const nodesOf = (method: Method): number =>
    Number(totals.progress(method)?.bookmark.counters.nodes ?? 0);
  const most = Math.max(1, ...methods.map(nodesOf));
  const bars = methods.map((method) => {
    const slice = totals.progress(method);
    const counters = slice?.bookmark.counters;
    const total = counters ? `${slice.last ? '' : '> '}${grouped(counters.nodes)}` : '?';
    const bar = html`<i ${styles({ width: `${(100 * nodesOf(method)) / most}%` })}></i><span>${total}</span>`;
    return html`<dt aria-current=${method === search.method}>${text.methods[method]}</dt>
      <dd title=${slice?.last && counters ? text.totals(counters) : nothing}>${usable.includes(method) ? bar : html`<small>${text.notApplicable}</small>`}</dd>`;
  });
  const offer = html`<div class="toolbar">${button(text.countAll, () => totals.start())}<small>${text.mayTakeLong}</small></div>`;
  return panel(text.comparison, 'comparison', [
    html`<dl>${bars}</dl>`,
    usable.includes('classic') ? html`<small>${text.prunedLoses}</small>` : nothing,
    html`<div class="note">${totals.walking.status === 'idle' ? offer : jobProgress(host, totals.walking)}</div>`,
  ]);
}
