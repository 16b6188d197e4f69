// Sets an element's style through the CSSOM. Lit's `styleMap` writes a `style` attribute, which a
// Content Security Policy without 'unsafe-inline' blocks.
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Properties = Record<string, string | number>;

class Styles extends Directive {
  render(_properties: Properties): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [properties]: [Properties]): unknown {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, `${value}`);
    return noChange;
  }
}

/** Written among an element's attributes: `<i ${styles({ width })}>`. */
export const styles = directive(Styles);
