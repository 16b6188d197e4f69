// Parameters as text: in attributes, in addresses and in the `change` event. Rust judges them.
import { LANGUAGES } from '../locales';
import { core, type Link, type ParamName, PURPOSES } from './core';

export type Params = Partial<Record<ParamName, string>>;
/** `undefined` returns a parameter to its default. */
export type Changes = Partial<Record<ParamName, string | number | undefined>>;

export const PARAMS = Object.keys(PURPOSES) as ParamName[];

export function isParam(name: string): name is ParamName {
  return Object.hasOwn(PURPOSES, name);
}

export function isPartOfQuestion(name: ParamName): boolean {
  return PURPOSES[name] !== 'look';
}

export function readParams(params: Params): Link {
  return core.readLink(Object.entries(params), LANGUAGES);
}

/** The parameters that a link is written with: tidied, and without defaults. */
export function writtenIn(link: Link): Params {
  return Object.fromEntries(link.written);
}

export function changed(params: Params, changes: Changes): Params {
  const present = Object.entries({ ...params, ...changes }).filter(([, it]) => it !== undefined);
  return Object.fromEntries(present.map(([name, value]) => [name, `${value}`]));
}

/** Such as `queens solve`. */
export function viewOf({ setting }: Link): string {
  return `${setting.puzzle} ${setting.view}`;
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

/** A change is a `new` entry in the history, or has `continued` the last. */
export type HistoryStep = 'new' | 'continued';

export class ParamsChange extends CustomEvent<Params> {
  constructor(
    params: Params,
    readonly historyStep: HistoryStep,
  ) {
    super('change', { detail: params, bubbles: true });
  }
}
