// Parameters as text: in attributes, in addresses and in the `change` event. Rust judges them.
import { core, type Param, type Reading } from './core';

export type Params = Partial<Record<Param, string>>;
/** `undefined` returns a parameter to its default. */
export type Changes = Partial<Record<Param, string | number | undefined>>;

/** Needed before the wasm has loaded; the type keeps it in step with the core's list. */
const SCOPES: Record<Param, 'question' | 'presentation'> = {
  puzzle: 'question',
  view: 'question',
  n: 'question',
  k: 'question',
  m: 'question',
  with: 'question',
  attacks: 'question',
  unique: 'question',
  queens: 'question',
  hole: 'question',
  pieces: 'question',
  grid: 'question',
  method: 'question',
  levels: 'question',
  step: 'question',
  upto: 'question',
  colour: 'presentation',
  numbers: 'presentation',
  zoom: 'question',
  at: 'question',
  count: 'question',
  lang: 'presentation',
  theme: 'presentation',
  reveal: 'presentation',
  embed: 'presentation',
};

export const PARAMS = Object.keys(SCOPES) as Param[];

export function isParam(name: string): name is Param {
  return Object.hasOwn(SCOPES, name);
}

export function isPartOfQuestion(name: Param): boolean {
  return SCOPES[name] === 'question';
}

export function readParams(params: Params): Reading {
  return core.readParams(Object.keys(params), Object.values(params));
}

export function paramsOf(element: Element): Params {
  const present = PARAMS.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name)]));
}

export function writeAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** `page` with `params` as its fragment, and none of our parameters left in its query. */
export function linkTo(page: string, params: Params): string {
  const url = new URL(page);
  for (const name of [...url.searchParams.keys()]) {
    if (isParam(name.trim().toLowerCase())) url.searchParams.delete(name);
  }
  url.hash = new URLSearchParams(params).toString();
  return url.href;
}

export class ParamsChange extends CustomEvent<Params> {
  /** @param continuesGesture It is part of the drag or playback that made the last change. */
  constructor(
    params: Params,
    readonly continuesGesture: boolean,
  ) {
    super('change', { detail: params, bubbles: true });
  }
}
