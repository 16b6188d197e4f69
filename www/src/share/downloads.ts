// The buttons that save the page, the script or a picture of the board.
import { FORMATS, type Subject, sceneOf } from '../export/files';
import { bitmapOf } from '../export/png';
import { type Bundle, pageFrom, scriptFrom } from '../page/template';
import { button, toolbar } from '../shell/controls';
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
  isExercise = !session.isRevealed,
): string {
  const naming = session.reading.params.filter((param) => param.namesFiles);
  const words = naming
    .map(({ name }) => session.value(name))
    .join(' ')
    .match(/\w+/g);
  return `${words?.join('-')}${isExercise ? '-exercise' : ''}.${extension}`;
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

export function offlineFiles(
  session: Session,
  link: Params,
  title: string,
  board?: BoardPart,
): Content {
  const savePage = (): void =>
    session.download(
      fileName(session, 'html', 'ask' in link || 'reveal' in link),
      new Blob([pageFrom(ownBundle(), link, still(session, title, board))], {
        type: 'text/html',
      }),
    );
  const saveScript = (): void =>
    session.download(
      'boardcover.js',
      new Blob([scriptFrom(ownBundle())], { type: 'text/javascript' }),
    );
  return toolbar(
    button(session.text.share.savePage, savePage, { icon: 'download' }),
    button('boardcover.js', saveScript, { icon: 'download' }),
  );
}

export function exportedFiles(session: Session, subject: Subject): Content {
  const names = Object.keys(FORMATS) as (keyof typeof FORMATS)[];
  const buttons = names.map((name) => {
    const { extension, make } = FORMATS[name];
    const save = async (): Promise<void> =>
      session.download(
        fileName(session, extension),
        await make({ ...subject, title: session.reading.title }),
      );
    return button(session.text.share.formats[name], save, { icon: 'download' });
  });
  return toolbar(buttons);
}
