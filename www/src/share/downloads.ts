// The buttons that save the page or the script, and the names of all saved files.
import { sceneOf } from '../export/files';
import { bitmapOf } from '../export/png';
import { type Bundle, pageFrom, scriptFrom } from '../page/template';
import { button } from '../shell/controls';
import { attributeList, escapeMarkup } from '../shell/markup';
import type { Params } from '../shell/params';
import type { Session } from '../shell/session';
import type { BoardPart, Content } from '../shell/view';

const STILL_WIDTH = 480;

/** The function that the build wraps around all this code, and its two arguments. */
declare function boardcoverProgram(): void;
declare const boardcoverWasm: string;
declare const boardcoverSource: string | undefined;

/** A script cannot fetch itself under `file://`. The page's, which no bundler sees, reads itself. */
function ownBundle(): Bundle {
  return { program: boardcoverSource ?? `${boardcoverProgram}`, wasm: boardcoverWasm };
}

export function fileName(
  session: Session,
  extension: string,
  kind = session.isRevealed ? '' : 'question',
): string {
  const naming = session.reading.params.filter((param) => param.namesFiles);
  const words = naming
    .map(({ name }) => session.value(name))
    .join(' ')
    .match(/\w+/g);
  return `${words?.join('-')}${kind && `-${kind}`}.${extension}`;
}

/** What a saved page shows where scripts do not run, as in the iPhone's Files app. */
function still(session: Session, title: string, board: BoardPart | undefined): string {
  const scene = board && sceneOf(board, 2, STILL_WIDTH);
  const src = scene && bitmapOf(scene, 'light').toDataURL();
  const picture = src ? `<img${attributeList({ src, alt: board.label, width: '100%' })}>` : '';
  const style = `font:17px/1.5 system-ui,sans-serif;max-width:${STILL_WIDTH}px;margin:auto;padding:1em`;
  const advice = escapeMarkup(session.text.share.howToOpen);
  return `<div${attributeList({ lang: session.lang, style })}><p><b>${escapeMarkup(title)}</b></p>${picture}<p>${advice}</p></div>`;
}

/** The text of one HTML file that opens at `attributes`. */
export function savedPage(
  session: Session,
  attributes: Record<string, string>,
  title: string,
  board?: BoardPart,
): string {
  return pageFrom(ownBundle(), attributes, still(session, title, board));
}

export function offlineFiles(
  session: Session,
  link: Params,
  page: (link: Params) => string,
): Content {
  const name = fileName(session, 'html', link.ask || link.reveal ? 'question' : '');
  const savePage = (): void =>
    session.download(name, new Blob([page(link)], { type: 'text/html' }));
  const saveScript = (): void =>
    session.download(
      'boardcover.js',
      new Blob([scriptFrom(ownBundle())], { type: 'text/javascript' }),
    );
  return [
    button(session.text.share.savePage, savePage, { icon: 'download' }),
    button('boardcover.js', saveScript, { icon: 'download' }),
  ];
}
