// What stands beside the board in every trace: the sentence, and the panels that are chosen.

import { html, nothing, type TemplateResult } from 'lit';
import { type Language, textIn } from '../locales';
import { clamp } from '../shell/clamp';
import { checkbox } from '../shell/controls';
import type { Panel, Workings } from '../shell/core';
import type { Changes, Params } from '../shell/params';
import { styles } from '../shell/style-directive';
import type { Content, Host, Parts } from '../shell/view';
import { following } from './following';

const MOST_STACK_ROWS = 11;
const COLUMNS = 2;

export function sentence(text: string, tone?: 'good' | 'bad'): TemplateResult {
  return html`<p class="sentence ${tone ?? ''}">${text}</p>`;
}

export function panel(
  title: string,
  name: string,
  content: Content,
  tools: Content = nothing,
): TemplateResult {
  return html`<section class=${name}><header><h3>${title}</h3>${tools}</header>${content}</section>`;
}

/**
 * Each call with its arguments, and what it is doing; the first call first. The panel has room for
 * the `deepest` stack, so that nothing moves as it grows.
 */
export function callStack(
  lang: Language,
  calls: [call: string, state: string][],
  deepest: number,
  title = textIn(lang).player.panels.stack,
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
    html`<ol class="listing" tabindex="0" aria-label=${title} ${following(`${calls}`)} ${styles({ '--rows': rows })}>${remark ? html`<li><i>${remark}</i></li>` : nothing}${items}</ol>`,
  );
}

/** Numbers that change with every step, each under its name. */
export function tallies(entries: [name: string, value: string][]): TemplateResult {
  return html`<dl class="tallies">${entries.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** The panels that the Steps tab opens with, unless the reader has chosen others. */
export function firstPanels({ panels }: Params): Changes {
  return panels ? {} : { panels: 'code-tree' };
}

function panelChoice(host: Host, offered: Panel[], chosen = offered): Content {
  const text = host.text.player;
  const set = (name: Panel, isOn: boolean): void => {
    const list = offered.filter((it) => (it === name ? isOn : chosen.includes(it)));
    host.set({ panels: list.join('-') || 'none' });
  };
  const boxes = offered.map((name) =>
    checkbox(text.panels[name], chosen.includes(name), (isOn) => set(name, isOn)),
  );
  return html`<div class="panel-choice" role="group" aria-label=${text.show}><span aria-hidden="true">${text.show}</span>${boxes}</div>`;
}

export function isShown(host: Host, { panels }: Workings, name: Panel): boolean {
  return panels?.includes(name) ?? !host.isCompact;
}

/**
 * The chosen panels, of those that a trace can make, and the controls that choose them, with more `beside`.
 * `groups` are the two columns, and then perhaps a row under both.
 */
export function panelParts(
  host: Host,
  workings: Workings,
  groups: Panel[][],
  makers: Partial<Record<Panel, () => Content | false | undefined>>,
  beside: Content,
): Pick<Parts, 'layout' | 'workings' | 'side'> {
  const offered = Object.keys(makers) as Panel[];
  const made = (names: Panel[]): Content[] =>
    names.flatMap((name) => (isShown(host, workings, name) && makers[name]?.()) || []);
  const filled = groups
    .map(made)
    .flatMap((group, index) =>
      group.length > 0 ? html`<div ?data-across=${index >= COLUMNS}>${group}</div>` : [],
    );
  const lines = made(['lines']);
  const isBare = host.isCompact && filled.length + lines.length === 0;
  return {
    layout: 'narrated',
    workings: isBare
      ? undefined
      : html`<div class="workings" data-groups=${filled.length}>${filled}</div>${lines}`,
    side: [panelChoice(host, offered, workings.panels), beside],
  };
}
