// The bar that is the same in every view: puzzles, views, language, theme and sharing.
import { html, nothing, type TemplateResult } from 'lit';
import { nextLanguage, textIn } from '../locales';
import { button } from './controls';
import { type PuzzleName, VIEWS, type ViewName } from './core';
import type { Session } from './session';
import type { Content } from './view';

function tab(label: string, isCurrent: boolean, open: () => void): TemplateResult {
  return html`<button type="button" aria-pressed=${isCurrent} @click=${open}>${label}</button>`;
}

export function header(session: Session, sharing: Content): TemplateResult {
  const { lang, theme } = session;
  const { puzzle, view } = session.reading.setting;
  const text = session.text.shell;
  const otherLang = nextLanguage(lang);
  const puzzleTabs = (Object.keys(VIEWS) as PuzzleName[]).map((name) =>
    tab(session.text[name].name, name === puzzle, () => session.switchPuzzle(name)),
  );
  // Check is a part of Code's tab.
  const shownTab = view === 'check' ? 'code' : view;
  const views: readonly ViewName[] = VIEWS[puzzle];
  const viewTabs = [
    'learn' as const,
    ...views.filter((name) => name !== 'check' && name !== 'learn'),
  ].map((name) => tab(text.viewNames[name], name === shownTab, () => session.switchView(name)));
  const switchTheme = (): void => session.set({ theme: theme === 'dark' ? 'light' : 'dark' });
  const tabs = html`<div class="puzzle-tabs" role="group" aria-label=${text.puzzles}>${puzzleTabs}</div>
    <div class="view-tabs" role="group" aria-label=${text.views}>${viewTabs}</div>`;
  return html`<div class="header ${session.quiz ? 'locked' : ''}">
    <div class="brand" role="heading" aria-level="1"><svg viewBox="0 0 16 16" aria-hidden="true"><path d="M1 1h6.5v7.5H15V15H1z"/><circle cx="12" cy="4" r="3"/></svg><span>Boardcover</span></div>
    ${session.quiz ? nothing : tabs}
    <div class="preferences">
      <button type="button" class="button" lang=${otherLang} @click=${() => session.set({ lang: otherLang })}>${textIn(otherLang).shell.languageName}</button>
      ${button(text.darkTheme, switchTheme, { icon: 'moon', iconOnly: true, pressed: theme === 'dark' })}
    </div>
    <div class="sharing">${sharing}</div>
  </div>`;
}
