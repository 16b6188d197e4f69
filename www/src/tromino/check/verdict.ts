// A verdict on the page: in a word or a number, and then fault by fault.
import { html, nothing } from 'lit';
import { type Language, textIn } from '../../locales';
import type { Fault, Judged, Square } from '../../shell/core';
import { bigAnswer } from '../../shell/displays';
import { grouped, sizeName, squareName } from '../../shell/formats';
import type { Content } from '../../shell/view';
import { describeFault, describeRemark } from './faults';

export function headline(lang: Language, { verdict }: Judged): Content {
  const { size, hole, pieces, faults, faultCount } = verdict;
  const text = textIn(lang).trominoCheck;
  return faults.length === 0
    ? bigAnswer(text.valid, text.facts(sizeName(size), pieces, hole && squareName(hole)), 'good')
    : bigAnswer(grouped(faultCount), text.faults(faultCount, sizeName(size)), 'bad');
}

export function findings(
  lang: Language,
  { verdict }: Judged,
  picked: Fault | undefined,
  pick: (fault: Fault) => void,
): Content {
  const { faults, faultCount, divideAndConquer, remark } = verdict;
  const text = textIn(lang).trominoCheck;
  const item = (fault: Fault): Content =>
    html`<li><button type="button" aria-pressed=${fault === picked} @click=${() => pick(fault)}
      >${describeFault(lang, fault)}</button></li>`;
  const sentences = [
    faultCount !== `${faults.length}` && text.moreFaults(faults.length),
    divideAndConquer !== undefined && (divideAndConquer ? text.divided : text.notDivided),
    remark && describeRemark(lang, remark),
  ];
  return [
    faults.length > 0 ? html`<ol class="faults">${faults.map(item)}</ol>` : nothing,
    sentences.map((sentence) => (sentence ? html`<p>${sentence}</p>` : nothing)),
  ];
}

/** The squares to ring for a fault: its own, and the one that it refers to. */
export function squaresOf({ cause, squares }: Fault): Square[] {
  const other = cause.kind === 'stray' ? cause.piece : cause.kind === 'wrongHole' && cause.asked;
  return other ? [...squares, other] : squares;
}
