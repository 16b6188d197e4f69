// The buttons that save the page, the script or a picture of the board.
import { FORMATS, type Subject } from '../export/files';
import { pageFrom, scriptFrom } from '../page/template';
import { button, toolbar } from '../shell/controls';
import type { Session } from '../shell/session';
import type { Content } from '../shell/view';

/** The function that the build wraps around the whole bundle. */
declare function boardcoverBundle(): void;

function fileName(session: Session, extension: string): string {
  const naming = session.reading.params.filter((param) => param.namesFiles);
  const words = naming
    .map(({ name }) => session.value(name))
    .join(' ')
    .match(/\w+/g);
  return `${words?.join('-')}.${extension}`;
}

export function offlineFiles(session: Session): Content {
  const script = (): string => scriptFrom(boardcoverBundle.toString());
  const savePage = (): void =>
    session.download(
      fileName(session, 'html'),
      new Blob([pageFrom(script(), session.link)], { type: 'text/html' }),
    );
  const saveScript = (): void =>
    session.download('boardcover.js', new Blob([script()], { type: 'text/javascript' }));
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
      session.download(fileName(session, extension), await make(subject));
    return button(session.text.share.formats[name], save, { icon: 'download' });
  });
  return toolbar(buttons);
}
