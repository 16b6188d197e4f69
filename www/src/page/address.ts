// Keeps the address bar and the page's element in step.

import { withLatestMoves } from '../game/undo';
import { textIn } from '../locales';
import { compiledCore, type Link, loadCore } from '../shell/core';
import { languageFor } from '../shell/inherited';
import { colourOf } from '../shell/palette';
import {
  isParam,
  linkTo,
  PARAMS,
  type Params,
  ParamsChange,
  paramsOf,
  readParams,
  writeAttribute,
  writtenIn,
} from '../shell/params';
import { Work } from '../shell/work';
import { keepScroll } from './scroll';

/** Safari throws after 100 history writes in 30 seconds, so a long run of rewrites is slowed. */
const BURST_REWRITES = 30;
const BURST_WINDOW_MS = 30_000;
const SLOW_REWRITE_MS = 600;

function paramsInAddress(): Params | undefined {
  const pairs = [location.search, location.hash].flatMap((part) => [
    ...new URLSearchParams(part.slice(1)),
  ]);
  const ours = pairs
    .map(([name, value]) => [name.trim().toLowerCase(), value] as const)
    .filter(([name]) => isParam(name));
  return ours.length > 0 ? Object.fromEntries(ours) : undefined;
}

/** Each entry that the page has written is marked, which tells Back from an address that is typed. */
function writeAddress(address: string, isNewEntry: boolean): void {
  // A frame's entries would be its host's, and stand between the reader and the way out.
  const method = isNewEntry && window === window.top ? 'pushState' : 'replaceState';
  try {
    if (address !== location.href || history.state === null) history[method]({}, '', address);
  } catch {
    // A sandboxed or srcdoc frame may not write its history, and shows no address anyway.
  }
}

/** Gives the document the language, title and backdrop of what it shows. */
function dressDocument({ setting }: Link): void {
  const lang = setting.lang ?? languageFor(navigator.language);
  const { style } = document.documentElement;
  document.documentElement.lang = lang;
  document.title = textIn(lang).shell.title;
  style.colorScheme = setting.theme ?? '';
  style.background = setting.theme ? colourOf('paper', setting.theme) : '';
}

export function followAddress(element: HTMLElement): void {
  const saved = paramsOf(element);
  let pendingRewrite: Params | undefined;
  let rewriteTimes: number[] = [];

  const rewrite = (): void => {
    if (!pendingRewrite) return;
    const address = linkTo(location.href, pendingRewrite);
    if (address !== location.href) rewriteTimes.push(performance.now());
    writeAddress(address, false);
    pendingRewrite = undefined;
  };

  /** Whoever changed the attributes, the current entry in the history takes them up. */
  const followAttributes = (): void => {
    if (!compiledCore()) return;
    const link = readParams(paramsOf(element));
    dressDocument(link);
    rewriteTimes = rewriteTimes.filter((time) => performance.now() - time < BURST_WINDOW_MS);
    const isScheduled = pendingRewrite !== undefined;
    pendingRewrite = writtenIn(link);
    if (rewriteTimes.length < BURST_REWRITES) rewrite();
    else if (!isScheduled) setTimeout(rewrite, SLOW_REWRITE_MS);
  };

  const open = (params: Params): void => {
    pendingRewrite = undefined;
    for (const name of PARAMS) writeAttribute(element, name, params[name]);
    void loadCore().then(followAttributes);
  };

  element.addEventListener('change', (event: Event) => {
    if (!(event instanceof ParamsChange) || event.historyStep === 'continued') return;
    rewrite();
    writeAddress(linkTo(location.href, event.detail), true);
  });
  new MutationObserver(followAttributes).observe(element, { attributeFilter: [...PARAMS] });
  const restoreScroll = keepScroll(element);
  addEventListener('popstate', ({ state }) => {
    const params = paramsInAddress() ?? saved;
    const isReturn = state !== null && compiledCore();
    open(isReturn ? withLatestMoves(Work.of(element), params) : params);
    if (isReturn) restoreScroll();
  });
  open(paramsInAddress() ?? saved);
  restoreScroll();
}
