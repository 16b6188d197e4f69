// Marks a box with `data-cramped` while its content would not fit, so that its style can give way.
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

function measure(box: Element): void {
  box.removeAttribute('data-cramped');
  const excess = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
  box.toggleAttribute('data-cramped', excess > 1);
}

class Cramping extends Directive {
  private key: unknown;
  private observer: ResizeObserver | undefined;

  render(_key: unknown): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [key]: [unknown]): unknown {
    // In the next frame, since the answer may change the box's size again.
    this.observer ??= new ResizeObserver(() => requestAnimationFrame(() => measure(element)));
    if (key !== this.key) {
      this.observer.observe(element);
      queueMicrotask(() => measure(element));
    }
    this.key = key;
    return noChange;
  }
}

/** Among a box's attributes. `key` changes whenever the size of its content does. */
export const cramping = directive(Cramping);
