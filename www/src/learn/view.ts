// `view=learn`, for either puzzle: its article from the lesson in examples/, with live figures.

import { html, render } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { fullPageOf } from '../share/addresses';
import { pictured } from '../shell/figure';
import { isPartOfQuestion, PARAMS, writeAttribute } from '../shell/params';
import { type Content, type Host, type Outcome, type Parts, View } from '../shell/view';

/** A plain line for a view's `intro`, which ends in a link to the lesson. */
export function lessonLink(host: Host, line: string, label: string): Content {
  const open = (event: Event): void => {
    event.preventDefault();
    host.set({ view: 'learn' });
  };
  return html`${line} <a href="#puzzle=${host.puzzle}&view=learn" @click=${open}>${label}</a>`;
}

export class LearnView extends View<unknown> {
  /** Kept, so that a return to the lesson does not build it again. */
  private readonly content = document.createElement('div');

  update(): void {}

  outcome(): Outcome {
    return { status: 'done' };
  }

  parts(): Parts {
    const { host } = this;
    render(unsafeHTML(this.markup()), this.content);
    const title = host.text[host.puzzle].name;
    return {
      question: title,
      answer: [],
      controls: [],
      board: { ...pictured({ picture: { kind: 'empty' } }), label: title, text: () => title },
      article: html`<article class="lesson" @click=${this.followLink} ${ref((it) => it && queueMicrotask(() => this.dress(it)))}>${this.content}</article>`,
    };
  }

  private markup(): string {
    const { host } = this;
    const [, rest = ''] = host.text.lessons.split(`<article id="${host.puzzle}">`);
    let figures = 0;
    // Their names, under which the reader's work on each is kept.
    return rest
      .slice(0, rest.indexOf('</article>'))
      .replace(/(?<=<\/?board-cover)\b/g, '-figure')
      .replace(/<board-cover-figure/g, (tag) => `${tag} id="${host.puzzle}-${++figures}"`)
      .replaceAll('<h2>', '<h2 class="question">')
      .replaceAll('page="index.html"', host.value('reveal') === '0' ? 'reveal="0"' : '')
      .replaceAll('href="index.html#', 'href="#');
  }

  /** Set on the figures as they stand, so that a change of theme keeps what the reader has done. */
  private dress(article: Element): void {
    const root = article.getRootNode();
    const page = root instanceof ShadowRoot ? fullPageOf(root.host as HTMLElement) : undefined;
    for (const figure of article.querySelectorAll('board-cover-figure')) {
      writeAttribute(figure, 'theme', this.host.theme);
      writeAttribute(figure, 'page', page?.href);
    }
  }

  /** A link to another view opens it in this element, at the link's own question. */
  private readonly followLink = (event: MouseEvent): void => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { host: element } = link.getRootNode() as ShadowRoot;
    const question = PARAMS.filter(isPartOfQuestion).map((name) => [name, undefined]);
    this.host.set(Object.fromEntries([...question, ...new URLSearchParams(link.hash.slice(1))]));
    element.scrollIntoView();
  };
}
