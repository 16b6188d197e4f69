// Questions worth a click.
import { html } from 'lit';
import type { Messages } from '../../locales';
import type { Changes } from '../../shell/params';
import type { Content, Host } from '../../shell/view';

const EXAMPLES: [keyof Messages['queensSolve']['examples'], Changes][] = [
  ['elevenByEleven', { n: 11, m: 5 }],
  ['smallerBoard', { n: '11x8', m: 'min' }],
  ['fiveQueens', { m: 5, attacks: 1 }],
  ['eightQueens', { m: 8, unique: 1 }],
  ['corner', { m: 5, with: 'r1c1' }],
  ['tenMillion', { n: 12, m: 10 }],
];

const DEFAULTS: Changes = {
  n: undefined,
  with: undefined,
  attacks: undefined,
  unique: undefined,
  queens: undefined,
};

export function examples(host: Host): Content {
  const cards = EXAMPLES.map(([name, question]) => {
    const { title, why } = host.text.queensSolve.examples[name];
    const open = (event: Event): void => {
      host.set({ ...DEFAULTS, ...question });
      (event.currentTarget as Element)
        .closest('.layout')
        ?.querySelector('.summary')
        ?.scrollIntoView({ block: 'nearest' });
    };
    return html`<button type="button" @click=${open}><strong>${title}</strong><small>${why}</small></button>`;
  });
  return html`<div class="examples"><h3>${host.text.queensSolve.examplesHeading}</h3>${cards}</div>`;
}
