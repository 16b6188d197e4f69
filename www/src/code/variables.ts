// A program's variables by their own names: numbers in a line, and arrays as strips and grids.
import { html, nothing } from 'lit';
import type { ShownVariable } from '../shell/core';
import type { Content } from '../shell/view';

const BRIEF: Record<string, string> = { true: 'T', false: 'F' };

function cell([text, isNew]: [string, boolean]): Content {
  return html`<td>${isNew ? html`<mark>${BRIEF[text] ?? text}</mark>` : (BRIEF[text] ?? text)}</td>`;
}

function table({ shape, rows }: ShownVariable): Content {
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0) return shape === 'bag' ? '{}' : '[]';
  const indices = Array.from({ length: width }, (_, index) => html`<th scope="col">${index}</th>`);
  const isGrid = shape === 'grid';
  return html`<table data-shape=${shape}>
    ${shape === 'bag' ? nothing : html`<tr>${isGrid ? html`<td></td>` : nothing}${indices}</tr>`}
    ${rows.map((row, index) => html`<tr>${isGrid ? html`<th scope="row">${index}</th>` : nothing}${row.map(cell)}</tr>`)}
  </table>`;
}

export function variableList(variables: ShownVariable[]): Content {
  const single = ({ name, rows }: ShownVariable): Content => {
    const [text, isNew] = rows[0]?.[0] ?? [];
    return html`<span>${name}=${isNew ? html`<mark>${text}</mark>` : text}</span> `;
  };
  const arrays = variables.filter(({ shape }) => shape !== 'single');
  return html`<div tabindex="0" role="group" aria-label=${variables.map(({ name }) => name).join(', ')}>
    <p>${variables.filter(({ shape }) => shape === 'single').map(single)}</p>
    <dl>${arrays.map((each) => html`<dt>${each.name}</dt><dd>${table(each)}</dd>`)}</dl>
  </div>`;
}
