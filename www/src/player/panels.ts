// What stands beside the board in every trace: the sentence, the pseudocode and the call stack.

import { html, nothing, type TemplateResult } from 'lit';
import { type Language, textIn } from '../locales';
import { clamp } from '../shell/clamp';
import { styles } from '../shell/style-directive';
import type { Content } from '../shell/view';

const MOST_STACK_ROWS = 11;

export function sentence(text: string, tone?: 'good' | 'bad'): TemplateResult {
  return html`<p class="sentence ${tone ?? ''}">${text}</p>`;
}

export function panel(title: string, name: string, content: Content): TemplateResult {
  return html`<section class=${name}><h3>${title}</h3>${content}</section>`;
}

/** `lines` in order, by name. A `#` starts a comment. */
export function pseudocode(
  lang: Language,
  lines: Record<string, string>,
  current: string[],
): TemplateResult {
  const items = Object.entries(lines).map(([name, line]) => {
    const [code, comment] = line.split('#');
    return html`<li aria-current=${current.includes(name) ? 'step' : nothing}>${code}${comment ? html`<i>#${comment}</i>` : nothing}</li>`;
  });
  return panel(textIn(lang).player.code, 'code', html`<ol class="listing">${items}</ol>`);
}

/**
 * Each call with its arguments, and what it is doing; the first call first. The panel has room for
 * the `deepest` stack, so that nothing moves as it grows.
 */
export function callStack(
  lang: Language,
  calls: [call: string, state: string][],
  deepest: number,
  title = textIn(lang).player.stack,
): TemplateResult {
  const text = textIn(lang).player;
  const rows = clamp(deepest, 1, MOST_STACK_ROWS);
  const hidden = calls.length > rows ? calls.length - rows + 1 : 0;
  const items = calls
    .slice(hidden)
    .map(
      ([call, state], index, shown) =>
        html`<li aria-current=${index === shown.length - 1 ? 'step' : nothing}><span>${call}</span><i>${state}</i></li>`,
    );
  const remark = hidden > 0 ? text.earlierCalls(hidden) : calls.length === 0 && text.emptyStack;
  return panel(
    title,
    'stack',
    html`<ol class="listing" ${styles({ '--rows': rows })}>${remark ? html`<li><i>${remark}</i></li>` : nothing}${items}</ol>`,
  );
}

/** Numbers that change with every step, each under its name. */
export function tallies(entries: [name: string, value: string][]): TemplateResult {
  return html`<dl class="tallies">${entries.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** The panels of a trace in two columns, where there is room. */
export function workings(left: Content, right: Content): TemplateResult {
  return html`<div class="workings"><div>${left}</div><div>${right}</div></div>`;
}
