// A position (a game, a step, a zoom) lasts only as long as the question that it belongs to.
import type { Link, ParamName } from './core';
import { type Params, readParams } from './params';

/** Each position that a view has, with the parameters whose change makes it stale. */
export function positionsOf({ params }: Link): Partial<Record<ParamName, ParamName[]>> {
  return Object.fromEntries(
    params.flatMap(({ name, purpose }) =>
      purpose.kind === 'position' ? [[name, purpose.of]] : [],
    ),
  );
}

/** Such as `queens solve`. */
export function viewOf({ setting }: Link): string {
  return `${setting.puzzle} ${setting.view}`;
}

/**
 * `params` without the positions that they have made stale, of those that `mayDrop` allows.
 * `before` is the last reading that the view took up.
 */
export function withoutStale(
  before: Link,
  params: Params,
  mayDrop: (name: ParamName) => boolean,
): Params {
  const positions = positionsOf(before);
  const held = (Object.keys(positions) as ParamName[]).filter(
    (name) => name in params && mayDrop(name),
  );
  if (held.length === 0) return params;
  const without = (names: ParamName[]): Params =>
    Object.fromEntries(
      Object.entries(params).filter(([name]) => !names.includes(name as ParamName)),
    );

  const after = readParams(without(held));
  if (viewOf(after) !== viewOf(before)) return without(held);
  // A slip in typing must not cost the reader a position.
  if (after.error) return params;
  const [old, now] = [before, after].map(({ values }) => Object.fromEntries(values));
  const hasChanged = (name: ParamName): boolean => old?.[name] !== now?.[name];
  return without(held.filter((name) => positions[name]?.some(hasChanged)));
}

/** The positions in `left`, the parameters that a view was left with, that still hold in `params`. */
export function stillFresh(left: Params, params: Params): Params {
  const positions = positionsOf(readParams(left));
  const fresh = Object.entries(left).filter(([name]) =>
    positions[name as ParamName]?.every((basis) => left[basis] === params[basis]),
  );
  return Object.fromEntries(fresh);
}
