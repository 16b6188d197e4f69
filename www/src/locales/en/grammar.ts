import type { Count } from '../../shell/core';
import { grouped } from '../../shell/formats';

/** `1 queen`, `5 queens`. */
export function counted(count: Count | number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${BigInt(count) === 1n ? one : many}`;
}

let listFormat: Intl.ListFormat | undefined;

/** `a, b and c`: British, so with no comma before `and`. */
export function listed(items: string[]): string {
  listFormat ??= new Intl.ListFormat('en-GB');
  return listFormat.format(items);
}
