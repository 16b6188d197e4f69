// Scrolls a box to its current line or node. `scrollIntoView` would move the page too.
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

export function showCurrent(box: Element): void {
  const current = [...box.querySelectorAll('[aria-current]')].at(-1);
  if (!current) return;
  const [outer, inner] = [box.getBoundingClientRect(), current.getBoundingClientRect()];
  // With a line to spare, for a step that runs two.
  if (inner.top < outer.top + inner.height || inner.bottom > outer.bottom - inner.height)
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  if (inner.left < outer.left || inner.right > outer.right)
    box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}

class Following extends Directive {
  private key: string | undefined;
  private observer: ResizeObserver | undefined;

  render(_key: string): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [key]: [string]): unknown {
    this.observer ??= new ResizeObserver(() => showCurrent(element));
    this.observer.observe(element);
    // Once the box has its new content.
    if (key !== this.key) queueMicrotask(() => showCurrent(element));
    this.key = key;
    return noChange;
  }
}

/** Among a box's attributes. While `key` stays the same, the reader may scroll elsewhere. */
export const following = directive(Following);
