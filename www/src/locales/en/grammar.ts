import type { Count } from '../../shell/core';
import { grouped } from '../../shell/formats';

/** `1 queen`, `5 queens`. */
export function counted(count: Count | number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${BigInt(count) === 1n ? one : many}`;
}

/** `a, b and c`. */
export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
