// The controls that ask the question, shared by every queens view.

import { checkbox, field, toggle } from '../shell/controls';
import type { Amount, Problem } from '../shell/core';
import { sizeParam } from '../shell/formats';
import type { Content, Host } from '../shell/view';
import { givenQueens } from './amount';

export function sizeField(host: Host, { size: { rows, cols } }: Problem): Content {
  const step = (by: number): string => sizeParam({ rows: rows + by, cols: cols + by });
  return field(host, 'n', { label: host.text.queens.controls.size, step });
}

/** `found` is M as a search for the fewest gave it. */
export function amountField(host: Host, amount: Amount, found: number | undefined): Content {
  const queens = found ?? givenQueens(amount);
  const step = (by: number): number | undefined => (queens === undefined ? undefined : queens + by);
  return field(host, 'm', { label: host.text.queens.controls.queens, step });
}

/** The two values of M that are not numbers. */
export function amountOptions(host: Host, amount: Amount, found: number | undefined): Content {
  const text = host.text.queens.controls;
  const option = (label: string, m: string): Content =>
    checkbox(label, host.value('m') === m, (isOn) =>
      host.set({ m: isOn ? m : (found ?? givenQueens(amount)) }),
    );
  return [option(text.fewest, 'min'), option(text.nQueens, 'n')];
}

/** Attacks allowed, up to symmetry, and fixed queens. */
export function variationOptions(host: Host): Content {
  const text = host.text.queens.controls;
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
