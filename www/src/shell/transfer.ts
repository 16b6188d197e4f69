// Copying and downloading, and showing the text instead where a sandbox or an app blocks them.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Language, type Messages, textIn } from '../locales';
import { dialog } from './dialog';
import { icon } from './icons';
import type { Content } from './view';

const CONFIRMATION_MS = 2000;
/** Long enough for the browser to have read the file. */
const OBJECT_URL_LIFE_MS = 60_000;

/** Chat apps whose own browsers may drop a download: WeChat, QQ, DingTalk, Feishu, and any Android web view. */
const IN_APP = /MicroMessenger|\bQQ\/|DingTalk|Lark\/|; wv\)/;

interface Offer {
  explain(text: Messages['transfer']): string;
  text?: string;
  imageUrl?: string;
}

function selectAll(area: Element | undefined): void {
  // Once the dialog has opened and taken the focus.
  if (area instanceof HTMLTextAreaElement) requestAnimationFrame(() => area.select());
}

export class Transfer {
  private hasJustCopied = false;
  private offer: Offer | undefined;

  constructor(private readonly redraw: () => void) {}

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.confirm(true);
      setTimeout(() => this.confirm(false), CONFIRMATION_MS);
    } catch {
      this.show({ explain: (words) => words.clipboardBlocked, text });
    }
  }

  async download(name: string, content: Blob): Promise<void> {
    const url = URL.createObjectURL(content);
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), OBJECT_URL_LIFE_MS);
    // A sandbox drops a download without a sign, and a frame cannot tell that it is in one.
    if (window === window.top && !IN_APP.test(navigator.userAgent)) return;
    if (/^image\/(png|gif)$/.test(content.type)) {
      // WeChat saves a picture that is held down only if its address holds it.
      const reader = new FileReader();
      reader.onload = () =>
        this.show({ explain: (words) => words.imageBlocked(name), imageUrl: `${reader.result}` });
      reader.readAsDataURL(content);
    } else if (/^text\/|\+xml/.test(content.type)) {
      this.show({ explain: (words) => words.textBlocked(name), text: await content.text() });
    } else {
      this.show({ explain: (words) => words.fileBlocked(name) });
    }
  }

  /** The brief word that a copy worked. */
  confirmation(lang: Language): Content {
    return html`<div class="toast" role="status">${this.hasJustCopied ? html`<p>${icon('tick')}${textIn(lang).transfer.copied}</p>` : nothing}</div>`;
  }

  fallback(lang: Language): Content {
    const { offer } = this;
    if (!offer) return nothing;
    const words = textIn(lang).transfer;
    const body = html`<p>${offer.explain(words)}</p>
      ${offer.text === undefined ? nothing : html`<textarea readonly autofocus rows="6" aria-label=${words.title} .value=${offer.text} ${ref(selectAll)}></textarea>`}
      ${offer.imageUrl ? html`<img src=${offer.imageUrl} alt=${words.title}>` : nothing}`;
    return dialog(lang, words.title, body, () => this.show(undefined));
  }

  private confirm(hasJustCopied: boolean): void {
    this.hasJustCopied = hasJustCopied;
    this.redraw();
  }

  private show(offer: Offer | undefined): void {
    this.offer = offer;
    this.redraw();
  }
}
