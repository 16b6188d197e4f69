// Each folder here is a language, named by its code. To add one, copy zh/ and translate it.
import type english from './en';

/** Every language has the messages that English has, or the type check names what is missing. */
export type Messages = typeof english;

/** One of `LANGUAGES`. */
export type Language = string;

const folders = import.meta.glob<Messages>('./*/index.ts', { eager: true, import: 'default' });

/** English comes first, and serves a reader whose own language is missing. */
export const LANGUAGES: Language[] = [
  ...new Set(['en', ...Object.keys(folders).map((path) => path.split('/')[1] as Language)]),
];

/** A view has its own language's as `host.text`. */
export function textIn(lang: Language): Messages {
  return folders[`./${lang}/index.ts`] as Messages;
}

/** The language that the header's button offers in place of `lang`. */
export function nextLanguage(lang: Language): Language {
  return LANGUAGES[(LANGUAGES.indexOf(lang) + 1) % LANGUAGES.length] as Language;
}
