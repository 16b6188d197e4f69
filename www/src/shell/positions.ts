// A position (a game, a step, a zoom) lasts only as long as the question that it belongs to.
import type { Param, Reading } from './core';
import { type Params, readParams } from './params';
import type { Positions } from './view';

/**
 * `params` without the positions that they have made stale, of those that `mayDrop` allows.
 * `before` is the last reading that the view took up.
 */
export function withoutStale(
  positions: Positions,
  before: Reading,
  params: Params,
  mayDrop: (name: Param) => boolean,
): Params {
  const held = (Object.keys(positions) as Param[]).filter(
    (name) => name in params && mayDrop(name),
  );
  if (held.length === 0) return params;
  const without = (names: Param[]): Params =>
    Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name as Param)));

  const after = readParams(without(held));
  if (after.state.kind !== before.state.kind) return without(held);
  // A slip in typing must not cost the reader a position.
  if (after.error) return params;
  const [old, now] = [before, after].map(({ values }) => Object.fromEntries(values));
  const hasChanged = (name: Param): boolean => old?.[name] !== now?.[name];
  return without(held.filter((name) => positions[name]?.some(hasChanged)));
}

/** The positions in `left`, the parameters that a view was left with, that still hold in `params`. */
export function stillFresh(positions: Positions, left: Params, params: Params): Params {
  const fresh = Object.entries(left).filter(([name]) =>
    positions[name as Param]?.every((basis) => left[basis] === params[basis]),
  );
  return Object.fromEntries(fresh);
}
