// Questions worth a click.
import { html } from 'lit';
import { type Catalogue, catalogue } from '../../shell/catalogue';
import type { Changes } from '../../shell/params';
import type { Content, Host } from '../../shell/view';

const heading = catalogue('Worth a look', '值得一看');

const EXAMPLES: [Changes, Catalogue<[title: string, why: string]>][] = [
  [
    { n: 11, m: 5 },
    catalogue(
      [
        'Five queens on 11×11',
        'The five that a chessboard needs still suffice for nearly twice the squares, but only just.',
      ],
      ['11×11 上的五个皇后', '8×8 需要五个皇后；方格多了近一倍，五个仍然够用，但只是刚好。'],
    ),
  ],
  [
    { n: '11x8', m: 'min' },
    catalogue(
      ['A smaller board, more queens', '11×8 needs more queens than 11×9. Add a column and see.'],
      ['棋盘更小，皇后更多', '11×8 需要的皇后比 11×9 还多。加一列试试。'],
    ),
  ],
  [
    { m: 5, attacks: 1 },
    catalogue(
      ['The five-queens puzzle', 'The classic form, in which the queens may attack each other.'],
      ['五皇后问题', '经典的问法：允许皇后互相攻击。'],
    ),
  ],
  [
    { m: 8, unique: 1 },
    catalogue(
      [
        'Eight queens, up to symmetry',
        'With M = N this is the N-queens problem. One class is half the size of the rest.',
      ],
      ['八皇后的本质解', 'M = N 时就是 N 皇后问题。其中有一类的方案数只有其他类的一半。'],
    ),
  ],
  [
    { m: 5, with: 'r1c1' },
    catalogue(
      [
        'A queen in the corner',
        'She controls the fewest squares there. Can four more make up for it?',
      ],
      ['角上的皇后', '皇后在角上控制的方格最少。另外四个能补上吗？'],
    ),
  ],
  [
    { n: 12, m: 10 },
    catalogue(
      ['Ten million placements', 'Counted as you watch, and any of them is a number away.'],
      ['一千万种方案', '当场算完，输入编号就能看到其中任何一种。'],
    ),
  ],
];

const DEFAULTS: Changes = {
  n: undefined,
  with: undefined,
  attacks: undefined,
  unique: undefined,
  queens: undefined,
};

export function examples(host: Host): Content {
  const cards = EXAMPLES.map(([question, words]) => {
    const [title, why] = words[host.lang];
    const open = (event: Event): void => {
      host.set({ ...DEFAULTS, ...question });
      (event.currentTarget as Element)
        .closest('.layout')
        ?.querySelector('.summary')
        ?.scrollIntoView({ block: 'nearest' });
    };
    return html`<button type="button" @click=${open}><strong>${title}</strong><small>${why}</small></button>`;
  });
  return html`<div class="examples"><h3>${heading[host.lang]}</h3>${cards}</div>`;
}
