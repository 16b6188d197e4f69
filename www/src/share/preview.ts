// A picture of what a link opens: a figure of its own, which takes no clicks and keeps nothing.
import { type Params, writeAttribute } from '../shell/params';
import type { Session } from '../shell/session';

/** Each element's, so that a preview's board can be exported. */
export const sessions = new WeakMap<Element, Session>();

export class Preview {
  private element: HTMLElement | undefined;
  private shown = '';

  constructor(private readonly owner: Session) {}

  /** Once it has loaded. */
  get session(): Session | undefined {
    return this.element && sessions.get(this.element);
  }

  get isReady(): boolean {
    return this.element?.dataset.status === 'done';
  }

  show(link: Params): HTMLElement {
    const { lang, theme } = this.owner;
    const attributes = { ...link, lang, theme };
    if (this.element && this.shown === JSON.stringify(attributes)) return this.element;
    this.shown = JSON.stringify(attributes);
    const element = Object.assign(document.createElement('board-cover-figure'), { inert: true });
    element.dataset.preview = '';
    for (const [name, value] of Object.entries(attributes)) writeAttribute(element, name, value);
    const observer = new MutationObserver(() => this.owner.requestUpdate());
    observer.observe(element, { attributeFilter: ['data-status'] });
    // It has a shadow root only once it is in the page.
    queueMicrotask(
      () =>
        element.shadowRoot &&
        observer.observe(element.shadowRoot, {
          subtree: true,
          childList: true,
          characterData: true,
        }),
    );
    this.element = element;
    return element;
  }

  hide(): void {
    this.element = undefined;
  }
}
