// The one template of both dist/index.html and a saved page.
import template from '../../index.html?raw';
import { LANGUAGES, textIn } from '../locales';
import { attributeList } from '../shell/markup';

/** Makes source safe inside a script element, and in a host page of any encoding. */
function escapeSource(source: string): string {
  return source.replace(/<(?=\/script|!--)|[\u007f-\uffff]/gi, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Boardcover, in the two parts that each of its files is made from. */
export interface Bundle {
  /** The source of a function that takes the wasm and, if it is given, that same source. */
  program: string;
  /** Gzipped, in base64. */
  wasm: string;
}

const CREDIT =
  '/*! Boardcover (MIT). Includes Lit (BSD-3-Clause, Google LLC), CodeMirror and Lezer (MIT, Marijn Haverbeke and others), devalue (MIT, its contributors), Papa Parse (MIT, Matthew Holt), tlds (MIT, Stephen Mathieson), fflate (MIT, Arjun Barrett) and gifenc (MIT, Matt DesLauriers). */';

/**
 * The text of boardcover.js, which does nothing on a server. A site's bundler may rewrite the
 * function, so its source also goes in as a string, to save pages from.
 */
export function scriptFrom({ program, wasm }: Bundle): string {
  const source = escapeSource(program);
  const isBrowser = 'typeof document=="object"&&typeof customElements=="object"';
  return `${CREDIT}\nif(${isBrowser})(${source})("${wasm}",${JSON.stringify(source)});\n`;
}

/**
 * A whole page that opens at `params` unless its address says otherwise. `fallback` is markup to
 * show where scripts do not run.
 */
export function pageFrom(
  { program, wasm }: Bundle,
  params: Record<string, string>,
  fallback?: string,
): string {
  const warnings = LANGUAGES.map((lang) => textIn(lang).shell.needsScripts);
  const children = fallback ?? `<noscript>${warnings.join(' ')}</noscript>`;
  const element = `<board-cover data-page${attributeList(params)}>${children}</board-cover>`;
  const script = `<script>${CREDIT}\n(${escapeSource(program)})("${wasm}")</script>`;
  return template.replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/s, () => element + script);
}
