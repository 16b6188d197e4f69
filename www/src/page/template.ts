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

/** The text of boardcover.js, from the source of the function that holds the whole bundle. */
export function scriptFrom(bundleSource: string): string {
  const credit =
    'Boardcover (MIT). Includes Lit (BSD-3-Clause, Google LLC), quick-lru (MIT, Sindre Sorhus) and fflate (MIT, Arjun Barrett).';
  return `/*! ${credit} */\n(${escapeSource(bundleSource)})();\n`;
}

/** A whole page that opens at `params` unless its address says otherwise. */
export function pageFrom(script: string, params: Record<string, string>): string {
  const element = `<board-cover data-page${attributeList(params)}></board-cover>`;
  const warnings = LANGUAGES.map((lang) => textIn(lang).shell.needsScripts);
  const notice = `<noscript>${warnings.join(' ')}</noscript>`;
  const body = `${element}${notice}<script>${script}</script>`;
  return template.replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/s, () => body);
}
