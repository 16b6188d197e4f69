// What an element takes from the page around it: its language, and with `theme=host` its colours.
import { LANGUAGES, type Language } from '../locales';
import { core, type Theme } from './core';

export const DARK_SCHEME = '(prefers-color-scheme: dark)';

/** A render asks for the language many times, and each call to the core costs. */
const languages = new Map<string, Language>();

export function languageFor(tag: string): Language {
  const language = languages.get(tag) ?? core.languageFor(tag, LANGUAGES);
  languages.set(tag, language);
  return language;
}

/** The nearest `lang` around `element`, through any shadow roots. */
export function inheritedLanguage(element: Element): string | undefined {
  const root = element.getRootNode();
  const outside =
    root instanceof ShadowRoot
      ? root.host.getAttribute('lang') || inheritedLanguage(root.host)
      : undefined;
  return element.parentElement?.closest('[lang]')?.getAttribute('lang') || outside;
}

/** Calls `onChange` whenever that language may have changed, until `signal` is aborted. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  const watch = (root: Node): void => {
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    if (root instanceof ShadowRoot) watch(root.host.getRootNode());
  };
  watch(element.getRootNode());
  signal.addEventListener('abort', () => observer.disconnect());
}

/**
 * No event says that an inherited `color-scheme` has changed. But the colour of this unseen mark
 * depends on it and has a transition, which does fire one.
 */
export function schemeProbe(onChange: () => void): HTMLElement {
  const probe = Object.assign(document.createElement('i'), { className: 'scheme-probe' });
  probe.addEventListener('transitionend', onChange);
  return probe;
}

/** The scheme in use around a probe: dark if plain text is light. */
export function themeAround(probe: HTMLElement): Theme {
  return Number(getComputedStyle(probe).color.match(/\d+/)?.[0]) > 127 ? 'dark' : 'light';
}
