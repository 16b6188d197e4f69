// The part of the Share panel that exports the board: as it is, as a question, or as its key.
import { html, nothing } from 'lit';
import { onPaper } from '../ask/display';
import { FORMATS, type Subject } from '../export/files';
import { button, checkbox, toolbar } from '../shell/controls';
import type { Params } from '../shell/params';
import type { Session } from '../shell/session';
import type { Content } from '../shell/view';
import { fileName } from './downloads';
import { Preview } from './preview';

export function subjectOf(session: Session): Subject {
  const { board, question: title } = session.view.parts();
  const words = session.quiz && [title, onPaper(session)].filter(Boolean).join(' ');
  return { board, title, words, theme: session.theme };
}

export class Pictures {
  private wantsKey = false;
  /** The question once more, given up. */
  private readonly key: Preview;

  constructor(private readonly session: Session) {
    this.key = new Preview(session);
  }

  reset(): void {
    this.wantsKey = false;
    this.key.hide();
  }

  /** `question` is the link of one that the reader is setting, and may therefore have the key of. */
  render(shown: Session | undefined, question: Params | undefined): Content {
    const { session, key } = this;
    const text = session.text.share;
    const tick = (isOn: boolean): void => {
      this.wantsKey = isOn;
      session.requestUpdate();
    };
    const figure = question && this.wantsKey ? key.show(question) : undefined;
    if (!figure) key.hide();
    queueMicrotask(() => key.session?.quiz?.giveUp());
    const isKeyReady =
      key.isReady && key.session?.quiz?.wasShown && onPaper(key.session) !== undefined;
    const exported = figure ? (isKeyReady ? key.session : undefined) : shown;
    const buttons = Object.entries(FORMATS).map(([name, { extension, make }]) => {
      const save = async (): Promise<void> => {
        if (!exported) return;
        const file = await make({ ...subjectOf(exported), title: exported.reading.title });
        session.download(fileName(exported, extension, figure && 'key'), file);
      };
      return button(text.formats[name as keyof typeof FORMATS], save, {
        icon: 'download',
        disabled: !exported,
      });
    });
    return html`${toolbar(buttons)}${question ? checkbox(text.key, this.wantsKey, tick) : nothing}${figure}`;
  }
}
