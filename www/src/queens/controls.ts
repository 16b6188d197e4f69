// The controls that ask the question, shared by every queens view.
import { catalogue, sizeParam } from '../shell/catalogue';
import { checkbox, field, toggle } from '../shell/controls';
import type { Amount, Problem } from '../shell/core';
import type { Content, Host } from '../shell/view';
import { givenQueens } from './amount';

const messages = catalogue(
  {
    size: 'Board, N',
    queens: 'Queens, M',
    fewest: 'As few queens as possible',
    attacks: 'Queens may attack each other',
    unique: 'Count rotations and reflections once',
    fixed: 'Squares that must hold a queen',
    fixedExample: 'such as r1c1-r2c3',
  },
  {
    size: '棋盘 N',
    queens: '皇后数 M',
    fewest: '皇后尽可能少',
    attacks: '允许皇后互相攻击',
    unique: '旋转、翻转后相同的只算一次',
    fixed: '必须放皇后的方格',
    fixedExample: '例如 r1c1-r2c3',
  },
);

export function sizeField(host: Host, { size: { rows, cols } }: Problem): Content {
  const step = (by: number): string => sizeParam({ rows: rows + by, cols: cols + by });
  return field(host, 'n', { label: messages[host.lang].size, step });
}

/** M as a number. One that a search for the fewest has `found` is an answer, and may be hidden. */
function knownQueens(host: Host, amount: Amount, found: number | undefined): number | undefined {
  return host.isRevealed ? found : givenQueens(amount);
}

export function amountField(host: Host, amount: Amount, found: number | undefined): Content {
  const queens = knownQueens(host, amount, found);
  const step = (by: number): number | undefined => (queens === undefined ? undefined : queens + by);
  return field(host, 'm', { label: messages[host.lang].queens, step });
}

export function fewestOption(host: Host, amount: Amount, found: number | undefined): Content {
  return checkbox(messages[host.lang].fewest, amount === 'fewest', (isOn) =>
    host.set({ m: isOn ? 'min' : knownQueens(host, amount, found) }),
  );
}

/** Attacks allowed, up to symmetry, and fixed queens. */
export function variationOptions(host: Host): Content {
  const text = messages[host.lang];
  return [
    toggle(host, 'attacks', text.attacks),
    toggle(host, 'unique', text.unique),
    field(host, 'with', {
      label: text.fixed,
      placeholder: text.fixedExample,
      optional: true,
      wide: true,
    }),
  ];
}

export function hasVariations({ attacks, unique, fixed }: Problem): boolean {
  return attacks || unique || fixed.length > 0;
}
