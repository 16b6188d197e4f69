// The search tree around the current path. Only one node of a level is ever open, so each level
// is a row of siblings under it.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { type Language, textIn } from '../../locales';
import { following } from '../../player/following';
import { clamp } from '../../shell/clamp';
import type { Place, Target, TreeNode } from '../../shell/core';
import { legend } from '../../shell/displays';
import { squareName } from '../../shell/formats';
import { icon } from '../../shell/icons';
import { ARROWS } from '../../shell/keys';
import { styles } from '../../shell/style-directive';
import type { Content } from '../../shell/view';

/** Enough for every branch and every level of a 10×10 board. */
const MOST_SIBLINGS = 11;
const MOST_LEVELS = 10;
/** A candidate is named by its row as well as its column, so fewer of them fit. */
const MOST_CANDIDATES = 8;

export const STAR = 'm12 4 2.4 5.2 5.6.7-4.2 3.8 1.1 5.6-4.9-2.8-4.9 2.8 1.1-5.6L4 9.9l5.6-.7z';
const MARKS = {
  solution: STAR,
  deadEnd: 'M12 5v13M5 18h14',
  cut: 'M8 15 18 4M16 15 6 4M8.5 17.5a2.5 2.5 0 1 0 0 .1M20.5 17.5a2.5 2.5 0 1 0 0 .1',
  attacked: 'm7 7 10 10M17 7 7 17',
};
type Mark = keyof typeof MARKS;

const compact = (count: bigint): string => count.toLocaleString('en', { notation: 'compact' });

/** How a branch ended, if it went no further than one node. */
function markOf({ choice, visit, totals }: TreeNode): Mark | undefined {
  if (choice.kind === 'attacked') return visit === 'ahead' ? undefined : 'attacked';
  if (totals?.nodes !== '1') return undefined;
  return totals.solutions === '1' ? 'solution' : totals.cuts === '1' ? 'cut' : 'deadEnd';
}

/** Arrow keys move between the nodes, so that the whole tree is one stop of the Tab key. */
function moveFocus(event: KeyboardEvent): void {
  const [down, right] = ARROWS[event.key] ?? [0, 0];
  if (!down && !right) return;
  event.preventDefault();
  const from = event.target as HTMLElement;
  const levels = [...(event.currentTarget as HTMLElement).children];
  const level = levels[levels.findIndex((level) => level.contains(from)) + down];
  const nodes = [...(level?.querySelectorAll('button') ?? [])];
  const onPath = nodes.find((node) => node.ariaCurrent) ?? nodes[0];
  (down ? onPath : nodes[nodes.indexOf(from as HTMLButtonElement) + right])?.focus();
}

export function markLegend(lang: Language, isWhole: boolean): Content {
  const text = textIn(lang).queensSteps;
  const entry = (mark: Mark): [Content, string] => [
    html`<span class=${mark}>${icon({ path: MARKS[mark] })}</span>`,
    text[mark],
  ];
  const endings = [entry('solution'), entry('deadEnd'), entry('cut')];
  if (isWhole) return legend(endings);
  return legend([
    ...endings,
    entry('attacked'),
    [html`<b><var>n</var></b>`, text.subtreeNodes],
    [html`<sup><var>s</var></sup>`, text.subtreeSolutions],
  ]);
}

/** Unless it `isOpen`, siblings and levels that do not fit are left behind buttons that `open` it. */
export function pathTree(
  lang: Language,
  place: Place,
  go: (target: Target) => void,
  isOpen: boolean,
  open: () => void,
): Content {
  const text = textIn(lang).queensSteps;
  const { search, snapshot } = place;
  const { size } = search.problem;
  const isPruned = search.method === 'pruned';
  const slots = isPruned ? MOST_CANDIDATES : Math.min(size.cols + 1, MOST_SIBLINGS);
  const height = clamp(
    isPruned ? Math.min(search.queens, size.rows * size.cols) : size.rows,
    1,
    MOST_LEVELS,
  );
  const across = (slot: number): string => `${(100 * (slot + 0.5)) / slots}%`;

  const drawNode = (node: TreeNode, slot: number): TemplateResult => {
    const { choice, visit, totals, target } = node;
    const mark = markOf(node);
    const name = choice.kind === 'skip' ? text.skip : squareName(choice.square);
    const label = [name, mark ? text[mark] : totals && text.totals(totals)]
      .filter(Boolean)
      .join(': ');
    const folded = totals ? compact(BigInt(totals.nodes)) : visit === 'finished' ? '…' : '';
    const solutions = mark || !totals ? 0n : BigInt(totals.solutions);
    return html`<button type="button" tabindex="-1" class="${visit} ${mark ?? ''}" title=${label} 
      aria-current=${visit === 'current' ? 'step' : nothing} ${styles({ '--across': across(slot) })}
      @click=${() => target && go(target)}
    ><span>${isPruned ? name : name.replace(/^r\d+/, '')}</span>${mark ? icon({ path: MARKS[mark] }) : html`<b>${folded}</b>`}${solutions > 0n ? html`<sup>${compact(solutions)}</sup>` : nothing}</button>`;
  };

  const more = (count: number, slot = 0): Content =>
    html`<button type="button" tabindex="-1" class="more" title=${text.showHidden(count)} ${styles({ '--across': across(slot) })} @click=${open}>+${count}</button>`;

  let parent = (slots - 1) / 2;
  const hidden = isOpen ? 0 : Math.max(0, snapshot.tree.length - height);
  const levels = snapshot.tree.slice(hidden).map((siblings) => {
    if (isOpen) return html`<div class="level open">${siblings.map(drawNode)}</div>`;
    const latest = siblings.filter(({ visit }) => visit !== 'ahead').length - 1;
    const first = clamp(latest - Math.floor(slots / 2), 0, Math.max(0, siblings.length - slots));
    const shown = siblings.slice(first, first + slots);
    const start = clamp(parent - (shown.length - 1) / 2, 0, slots - shown.length);
    const edges = shown.map(
      ({ visit }, index) =>
        svg`<line class=${visit} x1=${across(parent)} x2=${across(start + index)} y2="100%"/>`,
    );
    const after = siblings.length - first - shown.length;
    parent = start + latest - first;
    // A button stands in the last slot on its side, so it hides that sibling too.
    const nodes = shown.map((node, index) => {
      const beyond = index === 0 ? first : index === shown.length - 1 ? after : 0;
      return beyond > 0 ? more(beyond + 1, start + index) : drawNode(node, start + index);
    });
    return html`<div class="level"><svg aria-hidden="true">${edges}</svg>${nodes}</div>`;
  });

  return html`<div class="levels" role="toolbar" aria-label=${text.tree} ${styles({ '--slots': slots, '--levels': height })}
    ${following(snapshot.counters.step)} @keydown=${moveFocus}>
    <div class="root"><button type="button" @click=${() => go({ step: '0' })}>${text.root}</button>${hidden > 0 ? more(hidden) : nothing}</div>${levels}
  </div>`;
}
