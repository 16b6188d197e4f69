// <board-cover>: ties a session to attributes, events and the life of a DOM element.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { LANGUAGES, textIn } from '../locales';
import { SharePanel } from '../share/panel';
import { compiledCore, loadCore, type Param } from './core';
import { notice } from './displays';
import { header } from './header';
import { layout } from './layout';
import {
  isParam,
  isPartOfQuestion,
  PARAMS,
  type Params,
  type ParamsChange,
  paramsOf,
  writeAttribute,
} from './params';
import { pool } from './pool';
import { DARK_SCHEME, Session, type Surroundings } from './session';
import { Stage } from './stage';
import { styles } from './styles';
import { Transfer } from './transfer';
import type { Outcome, Registry } from './view';

/** The nearest `lang` around `element`, through any shadow roots. */
function inheritedLanguage(element: Element): string | undefined {
  const root = element.getRootNode();
  const outside =
    root instanceof ShadowRoot
      ? root.host.getAttribute('lang') || inheritedLanguage(root.host)
      : undefined;
  return element.parentElement?.closest('[lang]')?.getAttribute('lang') || outside;
}

export class BoardCover extends LitElement {
  static registry: Registry;
  static override styles = styles;

  static override get observedAttributes(): string[] {
    // Lit counts on this getter to prepare the styles.
    BoardCover.finalize();
    return [...PARAMS, 'page'];
  }

  #session: Session | undefined;
  #share: SharePanel | undefined;
  #hasNoWasm = false;
  #announcement = '';
  #isReflecting = false;
  #connection = new AbortController();
  readonly #written = new Set<Param>();
  readonly #redraw = (): void => this.requestUpdate();
  readonly #stage = new Stage(this.#redraw);
  readonly #transfer = new Transfer(this.#redraw);
  readonly #visibility = new IntersectionObserver((entries) => {
    if (!this.#session || !entries.some((entry) => entry.isIntersecting)) return;
    this.#session.hasBeenSeen = true;
    pool.deal();
  });
  readonly #surroundings: Surroundings = {
    registry: BoardCover.registry,
    transfer: this.#transfer,
    memory: new Map(),
    // The full page's own `lang` follows this element, so it cannot also lead it.
    languageTag: () =>
      (!this.hasAttribute('data-page') && inheritedLanguage(this)) || navigator.language,
    reflect: (params, change) => this.#reflect(params, change),
    requestUpdate: this.#redraw,
    announce: (text) => {
      this.#announcement = text;
      this.requestUpdate();
    },
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#report({ status: 'working' });
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    matchMedia(DARK_SCHEME).addEventListener('change', this.#redraw, { signal });
    void loadCore().then(() => signal.aborted || this.#begin());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#visibility.disconnect();
    this.#session?.end();
    this.#session = this.#share = undefined;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.#isReflecting) return;
    if (isParam(name)) {
      this.#written.add(name);
      // Here and not in the update, which would leave the old answer readable until it ran.
      if (old !== value && isPartOfQuestion(name)) this.#report({ status: 'working' });
    }
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (this.#written.size === 0) return;
    const written = [...this.#written];
    this.#written.clear();
    this.#session?.setFromPage(paramsOf(this), written);
  }

  protected override render(): TemplateResult {
    const [session, share] = [this.#session, this.#share];
    if (!session || !share) {
      // The core picks the language, so without it all are given.
      const blocked = LANGUAGES.map(
        (lang) => html`<div lang=${lang}>${notice(textIn(lang).shell.wasmBlocked, 'bad')}</div>`,
      );
      return html`<div class="app waiting">${this.#hasNoWasm ? html`<div role="alert">${blocked}</div>` : nothing}</div>`;
    }
    const { lang, isCompact } = session;
    const parts = session.view.parts();
    return html`<div class="app ${isCompact ? 'compact' : 'full'}" lang=${lang} data-theme=${session.theme} @keydown=${this.#onKey}>
      ${isCompact ? nothing : header(session, BoardCover.registry.puzzles, share.buttons(parts))}
      ${layout(session, parts, this.#stage, isCompact ? share.linkOut() : nothing)}
      ${share.dialog(parts)}
      <div class="visually-hidden" role="status">${this.#announcement}</div>
      ${this.#transfer.confirmation(lang)}${this.#transfer.fallback(lang)}
    </div>`;
  }

  protected override updated(): void {
    // After the canvas's own update, which may start the job that draws it.
    queueMicrotask(() => {
      if (this.#hasNoWasm) this.#report({ status: 'error' });
      else if (this.#session && !this.isUpdatePending) this.#report(this.#session.outcome());
    });
  }

  #begin(): void {
    this.#hasNoWasm = !compiledCore();
    this.#written.clear();
    if (!this.#hasNoWasm) {
      this.#session = new Session(this.#surroundings, paramsOf(this));
      this.#share = new SharePanel(this, this.#session);
      this.#visibility.observe(this);
    }
    this.requestUpdate();
  }

  #report(outcome: Outcome): void {
    const count = outcome.status === 'done' ? outcome.count : undefined;
    if (this.dataset.count !== count) writeAttribute(this, 'data-count', count);
    if (this.dataset.status !== outcome.status) this.dataset.status = outcome.status;
  }

  #reflect(params: Params, change?: ParamsChange): void {
    this.#isReflecting = true;
    for (const name of PARAMS) {
      if ((this.getAttribute(name) ?? undefined) !== params[name])
        writeAttribute(this, name, params[name]);
    }
    this.#isReflecting = false;
    if (!change || !this.#session) return;
    // A listener must not find the last question's answer.
    this.#report({ status: 'working' });
    this.dispatchEvent(change);
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTyping = target.matches(
      'input[type=text], input[type=number], textarea, select, dialog *',
    );
    const isPressing =
      target.matches('button, summary, input, a') && (event.key === ' ' || event.key === 'Enter');
    const isOwn = event.defaultPrevented || isTyping || isPressing;
    if (!isOwn && !this.#session?.error && this.#session?.view.key?.(event)) event.preventDefault();
    // Slide shows and notebooks cannot see a field in a shadow root, and would act on its keys.
    if (isOwn || event.defaultPrevented) event.stopPropagation();
  }
}
