// Sharing a figure as a question: how much of it to give away, and a preview of the result.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox } from '../shell/controls';
import { changed, type Params, readParams, writtenIn } from '../shell/params';
import type { Session } from '../shell/session';
import type { Content, Starts } from '../shell/view';
import { Preview } from './preview';

const AS_IT_IS: Starts = { all: [['', {}]], usual: 0 };

export class QuestionChoice {
  isTicked = false;
  /** Shows `link` as a student would first see it. */
  readonly preview: Preview;
  private start: number | undefined;

  constructor(private readonly session: Session) {
    this.preview = new Preview(session);
  }

  /** A figure that came as a question is passed on as one, so that Share is no way round it. */
  private get isSet(): boolean {
    return !this.session.reading.setting.reveal;
  }

  private get starts(): Starts {
    const { quiz, view, error } = this.session;
    return (!quiz && !error && view.exercise?.starts?.()) || AS_IT_IS;
  }

  /** The parameters to share. */
  get link(): Params {
    const shared = this.session.view.sharedParams?.();
    const link = shared
      ? writtenIn(readParams(changed(this.session.link, shared)))
      : this.session.link;
    if (!this.isSet && !this.isTicked) return link;
    const { all, usual } = this.starts;
    const start = changed(link, all[this.start ?? usual]?.[1] ?? {});
    const asked = readParams(this.isSet ? start : { ...start, ask: '1' });
    const isHidden = !asked.error && !asked.setting.reveal;
    return writtenIn(isHidden ? asked : readParams({ ...start, reveal: '0' }));
  }

  /** As the panel closes. */
  reset(): void {
    this.isTicked = false;
    this.start = undefined;
    this.preview.hide();
  }

  render(hasBoard: boolean): Content {
    const { session, isTicked } = this;
    const text = session.text.share;
    const tick = (isOn: boolean): void => {
      this.isTicked = isOn;
      session.requestUpdate();
    };
    const box = this.isSet ? nothing : checkbox(text.asQuestion, isTicked, tick);
    const isShown = hasBoard && !session.error && (isTicked || this.isSet);
    if (!isShown) this.preview.hide();
    const preview = isShown
      ? html`${isTicked ? this.startSlider() : nothing}
        <div class="share-group" role="group" aria-label=${text.preview}><h3>${text.preview}</h3>${this.preview.show(this.link)}</div>`
      : nothing;
    return html`${box}${preview}`;
  }

  private startSlider(): Content {
    const { all, usual } = this.starts;
    const chosen = this.start ?? usual;
    const onInput = (event: Event): void => {
      this.start = (event.target as HTMLInputElement).valueAsNumber;
      this.session.requestUpdate();
    };
    return all.length < 2
      ? nothing
      : html`<label class="field"><span>${all[chosen]?.[0]}</span>
        <input type="range" max=${all.length - 1} .value=${live(`${chosen}`)} @input=${onInput}></label>`;
  }
}
