// The parts of a verdict that both puzzles have.
import { html, nothing } from 'lit';
import type { CodeLines } from '../shell/core';
import type { Content, Host } from '../shell/view';

/** A sentence that shows what it speaks of on the board, if it has a `pick`. */
export interface Finding {
  words: string;
  isPicked?: boolean;
  isWarning?: boolean;
  pick?(): void;
}

function finding({ words, isPicked, isWarning, pick }: Finding): Content {
  const kind = `finding ${isWarning ? 'warning' : ''}`;
  return pick
    ? html`<button type="button" class=${kind} aria-pressed=${isPicked ?? nothing} @click=${pick}>${words}</button>`
    : html`<p class=${kind}>${words}</p>`;
}

export function findingList(findings: Finding[]): Content {
  return findings.length > 0
    ? html`<ol class="faults">${findings.map((each) => html`<li>${finding(each)}</li>`)}</ol>`
    : nothing;
}

/** A mistake that gives the answer, with the textbook's line of code, with and without it. */
export function matchCard(
  host: Host,
  sentence: string,
  code?: CodeLines,
  example?: Finding,
): Content {
  const text = host.text.check;
  return html`<div class="match">
    <p><strong>${text.matches}</strong>${sentence}</p>
    <p class="quiet">${text.textbookCode}</p>
    <dl><dt class="faulty">${text.faulty}</dt><dd><code>${code?.faulty}</code></dd>
      <dt>${text.mended}</dt><dd><code>${code?.right}</code></dd></dl>
    ${example ? finding(example) : nothing}
  </div>`;
}

export function sentences(...all: (string | false | undefined)[]): Content {
  return all.map((sentence) => (sentence ? html`<p>${sentence}</p>` : nothing));
}
