// <board-cover>: ties a session to attributes, events and the life of a DOM element.

import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { asQuestion } from './ask/display';
import { LANGUAGES, textIn } from './locales';
import * as puzzles from './puzzles';
import { SharePanel } from './share/panel';
import { afresh } from './shell/afresh';
import { button } from './shell/controls';
import { CoreError, compiledCore, loadCore, type ParamName } from './shell/core';
import { keepBehindDialog } from './shell/dialog';
import { notice } from './shell/displays';
import { releaseWhenAway, watchFocus } from './shell/focus';
import { FrameGate } from './shell/frame-gate';
import { Given } from './shell/given';
import { header } from './shell/header';
import { HistoryGrouper } from './shell/history-grouper';
import {
  DARK_SCHEME,
  inheritedLanguage,
  schemeProbe,
  themeAround,
  watchLanguage,
} from './shell/inherited';
import { layout } from './shell/layout';
import { unindented } from './shell/markup';
import {
  changed,
  isParam,
  isPartOfQuestion,
  PARAMS,
  type Params,
  ParamsChange,
  paramsOf,
  writeAttribute,
} from './shell/params';
import { Session, type SessionOwner } from './shell/session';
import { Stage } from './shell/stage';
import { Stale } from './shell/stale';
import { styles } from './shell/styles';
import { Transfer } from './shell/transfer';
import type { Content, Outcome } from './shell/view';
import { Work } from './shell/work';

export class BoardCover extends LitElement {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    // Lit counts on this getter to prepare the styles.
    BoardCover.finalize();
    return [...PARAMS, 'page'];
  }

  #session: Session | undefined;
  #share: SharePanel | undefined;
  #hasNoWasm = false;
  /** What is on show in place of the view, once a bug has ended it. */
  #bug: Content | undefined;
  #isInSight = true;
  #isReflecting = false;
  /** What the pointer last clicked. The focus that it gets that way is no request for Space. */
  #clicked: Node | undefined;
  #connection = new AbortController();
  readonly #given = new Given();
  readonly #stale = new Stale();
  readonly #written = new Set<ParamName>();
  readonly #gate = new FrameGate(
    () => this.#written.size === 0 && this.#session?.outcome().status === 'working',
  );
  readonly #redraw = (): void => {
    this.requestUpdate();
    this.#gate.recheck();
  };
  readonly #stage = new Stage(this.#redraw);
  readonly #transfer = new Transfer(this.#redraw);
  readonly #probe = schemeProbe(this.#redraw);
  readonly #visibility = new IntersectionObserver((entries) => {
    this.#isInSight = entries.at(-1)?.isIntersecting ?? true;
    if (!this.#session || !entries.some((entry) => entry.isIntersecting)) return;
    this.#session.pacing.markSeen();
    // A hidden probe misses a change of scheme.
    if (this.#session.reading.setting.followsHost) this.requestUpdate();
  });
  readonly #owner: SessionOwner = {
    registry: puzzles,
    transfer: this.#transfer,
    grouper: new HistoryGrouper(),
    work: () => Work.of(this),
    report: ({ score, verdict }) => this.#emit('answer', { score, verdict }),
    emit: (type, detail) => this.#emit(type, detail),
    startingText: () => unindented(this.querySelector('pre')?.textContent),
    // The full page's own `lang` follows this element, so it cannot also lead it.
    languageTag: () => (!this.#isPage && inheritedLanguage(this)) || navigator.language,
    hostTheme: () => themeAround(this.#probe),
    copyLink: () => this.#share?.copyLink(),
    reflect: (params, change) => this.#reflect(params, change),
    requestUpdate: this.#redraw,
  };

  get #isPage(): boolean {
    return this.hasAttribute('data-page');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#report({ status: 'working' });
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    matchMedia(DARK_SCHEME).addEventListener('change', this.#redraw, { signal });
    watchLanguage(this, this.#redraw, signal);
    this.renderRoot.append(this.#probe);
    for (const type of ['keydown', 'keyup', 'pointerdown'])
      this.shadowRoot?.addEventListener(type, this.#owner.grouper, { signal, capture: true });
    this.renderRoot.addEventListener('keydown', this.#onAnyKey, { signal, capture: true });
    this.renderRoot.addEventListener('beforeinput', keepBehindDialog, { signal, capture: true });
    addEventListener('error', this.#onError, { signal });
    void loadCore().then(() => signal.aborted || this.#begin());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#end();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.#isReflecting) return;
    if (isParam(name)) {
      this.#written.add(name);
      this.#given.write({ [name]: value ?? undefined });
      // Here and not in the update, which would leave the old answer readable until it ran.
      if (old !== value && isPartOfQuestion(name)) this.#report({ status: 'working' });
    }
    this.#redraw();
  }

  protected override async scheduleUpdate(): Promise<void> {
    try {
      this.#takeAttributes();
      const frame = this.#gate.wait();
      if (frame) await frame;
    } catch (error) {
      this.#fail(error);
    }
    super.scheduleUpdate();
  }

  protected override performUpdate(): void {
    const keepFocus = this.shadowRoot && watchFocus(this.shadowRoot);
    try {
      super.performUpdate();
      keepFocus?.();
    } catch (error) {
      this.#fail(error);
    }
  }

  protected override willUpdate(): void {
    this.#takeAttributes();
  }

  #takeAttributes(): void {
    if (this.#written.size === 0) return;
    if (this.#bug) this.#begin();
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
      return html`<div class="app waiting">${this.#hasNoWasm ? html`<div role="alert">${blocked}</div>` : (this.#bug ?? nothing)}</div>`;
    }
    const { lang, isCompact } = session;
    const parts = this.#stale.partsOf(session);
    const confirmation = this.#transfer.confirmation(lang);
    // Afresh, so that one view's listeners and last picture do not outlive it.
    return html`<div class="app ${isCompact ? 'compact' : 'full'}" lang=${lang} data-theme=${session.theme} tabindex="-1" @keydown=${this.#onKey} @click=${this.#onClick}>
      ${isCompact ? nothing : header(session, share.buttons(parts))}
      ${afresh(session.view, layout(session, asQuestion(session, parts), this.#stage, this.#footer(session, isCompact ? share.linkOut(parts) : nothing)))}
      ${share.dialog(parts, confirmation)}
      ${share.isOpen ? nothing : confirmation}${this.#transfer.fallback(lang)}
    </div>`;
  }

  #footer(session: Session, links: Content): Content {
    if (this.#isPage || session.quiz)
      return links === nothing ? nothing : html`<div class="link-out">${links}</div>`;
    const reset = button(session.text.shell.reset, () => this.#reset(session), {
      disabled: !this.#given.changesIn(session.work),
    });
    return html`<div class="link-out">${reset}${links}</div>`;
  }

  #reset(session: Session): void {
    const { params } = this.#given;
    session.setFromPage(params, PARAMS);
    this.#reflect(params, new ParamsChange(session.link, 'new'));
  }

  protected override updated(): void {
    // After the canvas's own update, which may start the job that draws it.
    queueMicrotask(() => {
      if (this.#hasNoWasm || this.#bug) this.#report({ status: 'error' });
      else if (this.#session && !this.isUpdatePending) this.#settle(this.#session);
    });
  }

  #settle(session: Session): void {
    if (session.quiz) session.view.exercise?.mark?.(session.quiz);
    if (!this.isUpdatePending) this.#report(session.outcome());
  }

  #begin(): void {
    this.#hasNoWasm = !compiledCore();
    this.#bug = undefined;
    this.#written.clear();
    this.requestUpdate();
    if (this.#hasNoWasm) return;
    try {
      const [shown, left = {}] = [paramsOf(this), this.#given.changesIn(Work.of(this))];
      const params = changed(shown, left);
      this.#session = new Session(this.#owner, params, Object.keys(left) as ParamName[]);
      this.#share = new SharePanel(this, this.#session);
      this.#visibility.observe(this);
      if (PARAMS.some((name) => params[name] !== shown[name]))
        this.#reflect(params, new ParamsChange(this.#session.link, 'new'));
    } catch (error) {
      this.#fail(error);
    }
  }

  #end(): void {
    this.#visibility.disconnect();
    this.#session?.end();
    this.#session = this.#share = undefined;
  }

  /** An error in a click's or a key's handler names no element, so the one in use takes it. */
  readonly #onError = (event: ErrorEvent): void => {
    const isInUse = event.error instanceof CoreError && this.matches(':hover, :focus-within');
    if (isInUse || (event.error && event.composedPath().includes(this))) this.#fail(event.error);
  };

  #fail(error: unknown): void {
    console.error(error);
    const text = (this.#session?.text ?? textIn('en')).shell;
    const retry = button(text.retry, () => this.#begin());
    this.#bug = html`<div role="alert">${notice(text.bug((error as Error).message), 'bad', retry)}</div>`;
    this.#end();
    this.requestUpdate();
  }

  /** A listener must find the attributes up to date. */
  #emit(type: string, detail: object): void {
    this.#report(this.#session?.outcome() ?? { status: 'working' });
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  #report(outcome: Outcome): void {
    const attempt = this.#session?.quiz?.attempt;
    const isTold = outcome.status === 'done' && attempt?.isOver !== false;
    const data = {
      count: isTold ? outcome.count : undefined,
      score: attempt?.score?.toString(),
      verdict: (attempt ?? outcome).verdict,
      status: outcome.status,
    };
    for (const [name, value] of Object.entries(data)) {
      if (this.dataset[name] !== value) writeAttribute(this, `data-${name}`, value);
    }
  }

  #reflect(params: Params, change?: ParamsChange): void {
    this.#isReflecting = true;
    for (const name of PARAMS) {
      if ((this.getAttribute(name) ?? undefined) !== params[name])
        writeAttribute(this, name, params[name]);
    }
    this.#isReflecting = false;
    if (!this.#session?.isSetByHost) this.#gate.hurry();
    if (!change || !this.#session) return;
    if (!this.#isPage) this.#given.keep(this.#session.work, params);
    // A listener must not find the last question's answer.
    this.#report({ status: 'working' });
    this.dispatchEvent(change);
  }

  #onClick({ detail, target }: MouseEvent): void {
    if (detail > 0) this.#clicked = (target as Element).closest('button, summary') ?? undefined;
  }

  readonly #onAnyKey = (event: Event): void => {
    if (!this.#isPage || !this.#isInSight)
      releaseWhenAway(event as KeyboardEvent, !this.#isInSight);
  };

  #onKey(event: KeyboardEvent): void {
    // Wherever the focus is, the board behind a dialog takes no key.
    if (this.renderRoot.querySelector('dialog[open]')) {
      event.stopPropagation();
      return;
    }
    const target = event.target as Element;
    if (event.key === 'Tab') this.#clicked = undefined;
    const isTyping = target.matches(
      'input[type=text], input[type=number], textarea, select, [contenteditable]',
    );
    const isPressing =
      target.matches('button, summary, input, a') && (event.key === ' ' || event.key === 'Enter');
    const isOwn = event.defaultPrevented || isTyping || isPressing;
    // A presenter's remote sends these, and they must work whichever control was used last.
    const isRemote =
      /^Page(Up|Down)$/.test(event.key) || (event.key === ' ' && target === this.#clicked);
    const isSubmitting = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    const isOffered =
      !isOwn ||
      isSubmitting ||
      (isRemote && !event.defaultPrevented && !target.matches('textarea'));
    if (isOffered && !this.#session?.error && this.#session?.view.key?.(event))
      event.preventDefault();
    // Slide shows and notebooks cannot see a field in a shadow root, and would act on its keys.
    if (isOwn || event.defaultPrevented) event.stopPropagation();
  }
}
