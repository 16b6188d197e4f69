// Keeps the address bar and the page's element in step.
import { core, loadCore } from '../shell/core';
import { shellText } from '../shell/messages';
import { PALETTES } from '../shell/palette';
import {
  isParam,
  linkTo,
  PARAMS,
  type Params,
  ParamsChange,
  paramsOf,
  readParams,
  writeAttribute,
} from '../shell/params';

/** Safari throws after 100 history writes in 30 seconds. */
const REWRITE_INTERVAL_MS = 350;

function paramsInAddress(): Params | undefined {
  const pairs = [location.search, location.hash].flatMap((part) => [
    ...new URLSearchParams(part.slice(1)),
  ]);
  const ours = pairs
    .map(([name, value]) => [name.trim().toLowerCase(), value] as const)
    .filter(([name]) => isParam(name));
  return ours.length > 0 ? Object.fromEntries(ours) : undefined;
}

function writeAddress(params: Params, method: 'pushState' | 'replaceState'): void {
  const address = linkTo(location.href, params);
  try {
    if (address !== location.href) history[method](null, '', address);
  } catch {
    // A sandboxed or srcdoc frame may not write its history, and shows no address anyway.
  }
}

/** Gives the document the language, title and backdrop of what it shows. */
function dressDocument(params: Params): void {
  const { setting } = readParams(params);
  const lang = setting.lang ?? core.languageFor(navigator.language);
  const { style } = document.documentElement;
  document.documentElement.lang = lang;
  document.title = shellText[lang].title;
  style.colorScheme = setting.theme ?? '';
  style.background = setting.theme ? PALETTES[setting.theme].paper : '';
}

export function followAddress(element: HTMLElement): void {
  const saved = paramsOf(element);
  let pendingRewrite: Params | undefined;

  const rewrite = (): void => {
    if (pendingRewrite) writeAddress(pendingRewrite, 'replaceState');
    pendingRewrite = undefined;
  };

  const open = async (): Promise<void> => {
    pendingRewrite = undefined;
    const params = paramsInAddress() ?? saved;
    for (const name of PARAMS) writeAttribute(element, name, params[name]);
    if (await loadCore()) return;
    dressDocument(params);
    writeAddress(Object.fromEntries(readParams(params).link), 'replaceState');
  };

  element.addEventListener('change', (event: Event) => {
    if (!(event instanceof ParamsChange)) return;
    dressDocument(event.detail);
    if (event.continuesGesture) {
      if (!pendingRewrite) setTimeout(rewrite, REWRITE_INTERVAL_MS);
      pendingRewrite = event.detail;
    } else {
      rewrite();
      writeAddress(event.detail, 'pushState');
    }
  });
  addEventListener('hashchange', open);
  void open();
}
