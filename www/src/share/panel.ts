// The Share panel, and the buttons that lead to it.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Subject, sceneOf } from '../export/files';
import { bitmapOf } from '../export/png';
import type { Messages } from '../locales';
import { button, checkbox } from '../shell/controls';
import { dialog } from '../shell/dialog';
import { notice } from '../shell/displays';
import { icon } from '../shell/icons';
import { linkTo } from '../shell/params';
import type { Session } from '../shell/session';
import type { BoardPart, Content, Parts } from '../shell/view';
import { fullPageOf, isLocal, typedAddress } from './addresses';
import { exportedFiles, offlineFiles } from './downloads';
import { elementSnippet, iframeSnippet } from './snippets';

const FALLBACK_WIDTH = 360;

/** As typed, and shared by every figure on the page. */
let publicAddress = '';

export class SharePanel {
  private isOpen = false;
  private fallback = { key: '', picture: '' };

  constructor(
    private readonly element: HTMLElement,
    private readonly session: Session,
  ) {}

  /** For the header. */
  buttons({ unshared }: Parts): Content {
    const open = (): void => {
      this.isOpen = true;
      // An exercise must be shared blank, even after its author has looked at the answer.
      this.session.setRevealed(false);
    };
    // A link that would leave something out goes by way of the panel, which says so.
    return [
      this.copyButton(unshared ? open : undefined),
      button(this.text.share, open, { icon: 'share' }),
    ];
  }

  /** For a compact figure, which has no header. */
  linkOut(): Content {
    const { fullLink } = this;
    if (!fullLink) return nothing;
    return html`<div class="link-out">
      <a href=${fullLink} target="_blank" rel="noopener">${this.text.fullPage}${icon('external')}</a>${this.copyButton()}
    </div>`;
  }

  dialog({ board, unshared = nothing }: Parts): Content {
    if (!this.isOpen) return nothing;
    const { session, text, page } = this;
    const { link } = session;
    const subject = this.subject(board);
    const { title } = subject;
    const setExercise = (isOn: boolean): void => session.set({ reveal: isOn ? 0 : undefined });
    const body: Content = [
      unshared,
      checkbox(text.exercise, !session.reading.setting.reveal, setExercise),
      this.addressField(),
      page ? this.copyable('link', linkTo(page.href, link)) : nothing,
      page ? this.copyable('iframe', iframeSnippet(page, link, title)) : nothing,
      session.error
        ? nothing
        : this.copyable(
            'element',
            elementSnippet(
              page && !isLocal(page) ? page : undefined,
              link,
              title,
              this.fallbackPicture(subject),
            ),
          ),
      html`<div class="share-group"><h3>${text.files}</h3>${offlineFiles(session)}</div>`,
      html`<div class="share-group"><h3>${text.pictures}</h3>${session.error ? text.mendFirst : exportedFiles(session, subject)}</div>`,
    ];
    return dialog(session.lang, text.title, body, () => {
      this.isOpen = false;
      session.requestUpdate();
    });
  }

  private get text(): Messages['share'] {
    return this.session.text.share;
  }

  private get page(): URL | undefined {
    return typedAddress(publicAddress) ?? fullPageOf(this.element);
  }

  private subject(board: BoardPart): Subject {
    const root = this.element.shadowRoot;
    const stage = root?.querySelector('.stage');
    return {
      board,
      theme: this.session.theme,
      title:
        root?.querySelector('.question')?.textContent?.trim().replace(/\s+/g, ' ') ?? 'Boardcover',
      extent: stage?.clientHeight
        ? [stage.clientWidth, stage.clientHeight]
        : [board.aspect ?? 1, 1],
    };
  }

  /** A link to the full page at what is on screen. */
  private get fullLink(): string | undefined {
    const { embed: _, ...params } = this.session.link;
    return this.page && linkTo(this.page.href, params);
  }

  private copyButton(instead?: () => void): Content {
    const { fullLink } = this;
    if (!fullLink) return nothing;
    const copy = (): void => this.session.copy(fullLink);
    return button(this.text.copyLink, instead ?? copy, { icon: 'link', iconOnly: true });
  }

  private addressField(): Content {
    const { text, page } = this;
    const own = fullPageOf(this.element);
    if (own && !isLocal(own) && !publicAddress) return nothing;
    const isBad = publicAddress.trim() !== '' && !typedAddress(publicAddress);
    const warning = isBad
      ? text.badAddress
      : page
        ? isLocal(page) && text.isLocal
        : text.hasNoAddress;
    const onInput = (event: Event): void => {
      publicAddress = (event.target as HTMLInputElement).value;
      this.session.requestUpdate();
    };
    return html`<div class="share-group">
      <label class="field"><span>${text.publicAddress}</span>
        <input type="text" inputmode="url" autocapitalize="off" spellcheck="false" placeholder="https://"
          aria-invalid=${isBad} .value=${live(publicAddress)} @input=${onInput}></label>
      <div role="status">${warning ? notice(warning, 'bad') : nothing}</div>
    </div>`;
  }

  private copyable(what: 'link' | 'iframe' | 'element', content: string): Content {
    const { text } = this;
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`<div class="field"><label for="share-${what}">${text[what]}</label><div class="joined">
      <textarea id="share-${what}" readonly rows="2" .value=${content} @focus=${selectAll}></textarea>
      <button type="button" class="button" aria-label=${text.copyOf(text[what])} @click=${() => this.session.copy(content)}>${text.copy}</button>
    </div></div>`;
  }

  /** The latest picture, made again whenever the board changes. */
  private fallbackPicture(subject: Subject): string {
    const key = JSON.stringify([subject.board.key, this.session.isRevealed]);
    if (key !== this.fallback.key) {
      this.fallback.key = key;
      void sceneOf(subject, 1, FALLBACK_WIDTH).then((scene) => {
        if (key === this.fallback.key) this.fallback.picture = bitmapOf(scene, 'light').toDataURL();
        this.session.requestUpdate();
      });
    }
    return this.fallback.picture;
  }
}
