import type { Count } from '../../shell/core';
import { grouped } from '../../shell/formats';

/** `1 queen`, `5 queens`. */
export function counted(count: Count | number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${BigInt(count) === 1n ? one : many}`;
}

/** `a, b and c`. Loading `Intl.ListFormat` would hold up the first board. */
export function listed(items: string[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}
