// What the marks on the board mean, and the four arrays of a search that goes row by row.
import { html, nothing, type TemplateResult } from 'lit';
import { type Language, textIn } from '../../locales';
import type { Arrays, LineIndices } from '../../shell/core';
import { legend } from '../../shell/displays';
import { squareName } from '../../shell/formats';
import type { Content } from '../../shell/view';

const NAMES: Record<keyof LineIndices, string> = {
  row: 'row',
  column: 'col',
  diagonal: 'diag',
  antiDiagonal: 'anti',
};
const LINES = Object.keys(NAMES) as (keyof LineIndices)[];

function array(lang: Language, arrays: Arrays, line: keyof LineIndices): TemplateResult {
  const marked = arrays[line].flatMap((isMarked, index) => (isMarked ? [index] : []));
  const entries = arrays[line].map(
    (isMarked, index) =>
      html`<i class="${isMarked ? 'marked' : ''} ${arrays.touched?.[line] === index ? 'touched' : ''}">${index}</i>`,
  );
  return html`<div role="img" aria-label=${textIn(lang).queensSteps.marked(NAMES[line], marked)}><b>${NAMES[line]}</b><span>${entries}</span></div>`;
}

function lookUp(at: LineIndices): string {
  const square = `${squareName({ row: at.row, col: at.column })} = board[${at.row}][${at.column}]`;
  return `${square} → diag[${at.diagonal}], anti[${at.antiDiagonal}]`;
}

/** The classic search has a queen in every row above, so it needs no array for the rows. */
export function markedArrays(lang: Language, arrays: Arrays, isClassic: boolean): Content {
  const text = textIn(lang).queensSteps;
  return html`<div class="arrays" role="group" aria-label=${text.arrays}>
    ${LINES.slice(isClassic ? 1 : 0).map((line) => array(lang, arrays, line))}
    <p>${arrays.touched ? lookUp(arrays.touched) : text.indexHint}</p>
  </div>`;
}

export function boardLegend(lang: Language, isPruned: boolean): Content {
  const text = textIn(lang).queensSteps;
  const mark = (name: string, glyph: Content = nothing): Content =>
    html`<i class="swatch mark-${name}" aria-hidden="true">${glyph}</i>`;
  const controlled: [Content, string] = [mark('controlled'), text.controlled];
  if (!isPruned)
    return legend([
      controlled,
      [mark('open'), text.leftOpen],
      [mark('attacked', '✕'), text.attacked],
    ]);
  return legend([
    controlled,
    [mark('open'), text.toControl],
    [mark('candidate', '●'), text.candidate],
    [mark('struck', '✕'), text.struck],
  ]);
}
