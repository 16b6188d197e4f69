// The Share panel, and the buttons that lead to it.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { sceneOf } from '../export/files';
import { bitmapOf } from '../export/png';
import type { Messages } from '../locales';
import { button, toolbar } from '../shell/controls';
import { dialog } from '../shell/dialog';
import { notice } from '../shell/displays';
import { icon } from '../shell/icons';
import { linkTo } from '../shell/params';
import type { Session } from '../shell/session';
import { keep, stored } from '../shell/storage';
import type { BoardPart, Content, Parts } from '../shell/view';
import { fullPageOf, isLocal, typedAddress } from './addresses';
import { offlineFiles, savedPage } from './downloads';
import { Pictures, subjectOf } from './pictures';
import { sessions } from './preview';
import { QuestionChoice } from './question';
import { ScormExport } from './scorm';
import { elementSnippet, iframeSnippet } from './snippets';
import { StepExport } from './step-export';

const FALLBACK_WIDTH = 360;

/** As typed, and shared by every figure on the page. */
let publicAddress: string | undefined;

function typedText(): string {
  return publicAddress ?? stored('localStorage', 'public address');
}

export class SharePanel {
  isOpen = false;
  private readonly question: QuestionChoice;
  private readonly pictures: Pictures;
  private readonly scorm: ScormExport;
  private fallback = { key: '', picture: '' };
  private readonly stepExport: StepExport;

  constructor(
    private readonly element: HTMLElement,
    private readonly session: Session,
  ) {
    this.stepExport = new StepExport(session);
    this.question = new QuestionChoice(session);
    this.pictures = new Pictures(session);
    this.scorm = new ScormExport(session);
    sessions.set(element, session);
  }

  /** For the header. */
  buttons({ unshared }: Parts): Content {
    return [
      this.copyButton(unshared),
      button(this.text.share, () => this.open(), { icon: 'share' }),
    ];
  }

  /** For a compact figure, which has no header. */
  linkOut({ unshared }: Parts): Content {
    const { fullLink } = this;
    if (!fullLink) return nothing;
    const onClick = (event: Event): void => {
      if (!unshared) return;
      event.preventDefault();
      this.open();
    };
    return html`<a href=${fullLink} target="_blank" rel="noopener" @click=${onClick}>${this.text.fullPage}${icon('external')}</a>${this.copyButton(unshared)}`;
  }

  /** `confirmation` says that something was copied, which must be seen above the dialog. */
  dialog(parts: Parts, confirmation: Content): Content {
    if (!this.isOpen) return nothing;
    const { session, text, page, question, scorm } = this;
    const { steps, unshared = nothing, sharing = nothing, article, question: heading } = parts;
    const choice = question.render(!article);
    const { link, preview, isTicked } = question;
    const title = preview.session?.view.parts().question || heading || 'Boardcover';
    // Where scripts do not run, a file shows the picture of its link, and of nothing else on screen.
    const linked = link.ask || link.reveal ? preview.session?.view.parts() : parts;
    const still = article || session.error ? undefined : (linked?.linkedBoard ?? linked?.board);
    const pageOf = (attributes: Record<string, string>): string =>
      savedPage(session, attributes, title, still);
    const group = (name: string, content: Content): Content =>
      html`<div class="share-group"><h3>${name}</h3>${content}</div>`;
    const pictures = session.error
      ? text.mendFirst
      : this.pictures.render(
          isTicked ? preview.session : session,
          isTicked && link.ask ? link : undefined,
        );
    const body: Content = [
      page ? this.copyable('link', linkTo(page.href, link)) : nothing,
      link.ask ? nothing : unshared,
      this.isHosted ? nothing : this.addressField(),
      choice,
      group(text.files, [
        toolbar(
          offlineFiles(session, link, pageOf),
          link.ask ? scorm.button(link, title, pageOf) : nothing,
        ),
        scorm.complaint(),
      ]),
      article ? nothing : group(text.pictures, [pictures, isTicked ? nothing : sharing]),
      isTicked ? nothing : this.stepExport.render(steps, subjectOf(session)),
      page ? this.copyable('iframe', iframeSnippet(page, link, title)) : nothing,
      session.error
        ? nothing
        : this.copyable(
            'element',
            elementSnippet(
              page && !isLocal(page) ? page : undefined,
              link,
              title,
              still ? this.fallbackPicture(still) : '',
            ),
          ),
      confirmation,
    ];
    return dialog(session.lang, text.title, body, () => {
      this.isOpen = false;
      for (const part of [this.stepExport, this.pictures, question]) part.reset();
      session.requestUpdate();
    });
  }

  private open(): void {
    this.isOpen = true;
    this.session.view.pause?.();
    this.session.requestUpdate();
  }

  private get isHosted(): boolean {
    const own = fullPageOf(this.element);
    return own !== undefined && !isLocal(own);
  }

  private get text(): Messages['share'] {
    return this.session.text.share;
  }

  private get page(): URL | undefined {
    return (!this.isHosted && typedAddress(typedText())) || fullPageOf(this.element);
  }

  /** A link to the full page at what is on screen. */
  private get fullLink(): string | undefined {
    const { embed: _, ...params } = this.question.link;
    return this.page && linkTo(this.page.href, params);
  }

  copyLink(): void {
    if (this.fullLink) this.session.copy(this.fullLink);
  }

  /** A link that would leave something out goes by way of the panel, which says so. */
  private copyButton(unshared: Content | undefined): Content {
    if (!(fullPageOf(this.element) ?? this.page)) return nothing;
    const copy = (): void => (unshared ? this.open() : this.copyLink());
    return button(this.text.copyLink, copy, { icon: 'link', iconOnly: true });
  }

  private addressField(): Content {
    const { text, page } = this;
    const typed = typedText();
    const isBad = typed.trim() !== '' && !typedAddress(typed);
    const advice = page ? isLocal(page) && text.isLocal : text.hasNoAddress;
    const onInput = (event: Event): void => {
      publicAddress = (event.target as HTMLInputElement).value;
      if (!publicAddress || typedAddress(publicAddress))
        keep('localStorage', 'public address', publicAddress);
      this.session.requestUpdate();
    };
    return html`<div class="share-group">
      <label class="field"><span>${text.publicAddress}</span>
        <input type="text" inputmode="url" autocapitalize="off" spellcheck="false" placeholder="https://"
          aria-invalid=${isBad} .value=${live(typed)} @input=${onInput}></label>
      <div role="status">${isBad ? notice(text.badAddress, 'bad') : advice ? notice(advice) : nothing}</div>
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
  private fallbackPicture(board: BoardPart): string {
    const key = JSON.stringify(board.key);
    if (key !== this.fallback.key) {
      const picture = bitmapOf(sceneOf(board, 1, FALLBACK_WIDTH), 'light').toDataURL();
      Object.assign(this.fallback, { key, picture });
    }
    return this.fallback.picture;
  }
}
