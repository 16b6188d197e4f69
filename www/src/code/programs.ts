// The programs that come with the page, and the ways from other views into Code.
import { html, nothing } from 'lit';
import { button, choice } from '../shell/controls';
import type { ProgramLanguage } from '../shell/core';
import type { Content, Host } from '../shell/view';

const FILES = import.meta.glob<string>('../../../examples/{programs,starters}/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const EXTENSIONS = { cpp: 'cpp', python: 'py' };
const COMMENT = /(?<=(?:#|\/\/) ).*/g;
const HANDED = 'program for Code';

/** A file in examples/, such as `programs/queens-pruned`. */
export function fileOf(name: string, language: ProgramLanguage): string {
  return (FILES[`../../../examples/${name}.${EXTENSIONS[language]}`] as string).replaceAll(
    '\r',
    '',
  );
}

/** `code` with its comments in the reader's language. */
export function translated(host: Host, code: string): string {
  return code.replace(COMMENT, host.text.player.comment);
}

export function sourceOf(host: Host, name: string, language: ProgramLanguage): string {
  return translated(host, fileOf(name, language));
}

/** The language that `source` is plainly in, if it is plainly in one. */
export function languageOf(source: string): ProgramLanguage | undefined {
  if (/^\s*#\s*include\s*[<"]|^\s*(int|void|signed)\s+main\s*\(/m.test(source)) return 'cpp';
  return /^\s*(def|for|while|if) [^;{]*:\s*$|^(import|from) [\w.]+( |$)|\binput\(|^print\(/m.test(
    source,
  )
    ? 'python'
    : undefined;
}

/** A button that opens `source` in Code. A figure with no tabs has none, since there is no way back. */
export function openInCode(host: Host, label: string, source: string): Content {
  const open = (): void => {
    host.work.set(HANDED, source);
    host.set({ view: 'code', listing: languageOf(source) });
  };
  return host.quiz || host.isCompact ? nothing : button(label, open);
}

/** The program that another view has handed over, once. */
export function takeHanded(host: Host): string | undefined {
  const source = host.work.get<string>(HANDED);
  host.work.set(HANDED, undefined);
  return source;
}

/** Code and Check share a tab, and this chooses between them. */
export function waysToCheck(host: Host): Content {
  const text = host.text.code;
  return html`<div class="ways-to-check">${choice(host, 'view', text.ways, text.wayNames)}</div>`;
}
