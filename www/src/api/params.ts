// A script's parameters, as the core reads those of a link.
import type { Params } from '../../api';
import { core, type Link, type Pair, type PuzzleName } from '../shell/core';

export function pairsOf(params: Params): Pair[] {
  // Anything else has no parameters, and would get the default's answer.
  if (Object.prototype.toString.call(params) !== '[object Object]')
    throw new TypeError('bad parameters: give an object, such as { n: 8, m: 5 }');
  return Object.entries(params)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [
      name.trim().toLowerCase(),
      `${typeof value === 'boolean' ? Number(value) : value}`,
    ]);
}

export function badValue(name: string, value: unknown, cause: string): Error {
  return new Error(`bad ${name} ${JSON.stringify(`${value}`)}: ${cause}`);
}

/** Reads `params`, or throws for the first bad value. */
export function read(params: Params, view?: string, only?: PuzzleName): Link {
  const pairs = [...pairsOf({ puzzle: only }), ...pairsOf(params), ...pairsOf({ view })];
  const link = core.readLink(pairs, ['en']);
  const { puzzle } = link.setting;
  if (only && puzzle !== only && link.error?.param.name !== 'puzzle')
    throw badValue('puzzle', puzzle, `it must be ${only}`);
  if (link.error) throw new Error(core.badValue(pairs));
  return link;
}
