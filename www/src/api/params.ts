// A script's parameters, as the core reads those of a link.
import { closest } from 'fastest-levenshtein';
import type { Params } from '../../api';
import { PURPOSES } from '../../generated/constants';
import { core, type Link, type Pair, type PuzzleName } from '../shell/core';

const NAMES = Object.keys(PURPOSES);

/** A link passes over a name that it does not know, which in a script would hide a typo. */
function knownName(key: string): string {
  const name = key.trim().toLowerCase();
  if (NAMES.includes(name)) return name;
  throw new Error(`bad parameter ${JSON.stringify(key)}: the nearest is "${closest(name, NAMES)}"`);
}

export function pairsOf(params: Params): Pair[] {
  // Anything else has no parameters, and would get the default's answer.
  if (Object.prototype.toString.call(params) !== '[object Object]')
    throw new TypeError('bad parameters: give an object, such as { n: 8, m: 5 }');
  return Object.entries(params)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [
      knownName(key),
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
