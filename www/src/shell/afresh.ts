// Lit's `keyed`, but letting go of the old content, which `keyed` holds on to if it has a `ref`.
import type { ChildPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { clearPart, setCommittedValue } from 'lit/directive-helpers.js';
import type { Content } from './view';

class Afresh extends Directive {
  private key: unknown;

  render(_key: unknown, content: Content): Content {
    return content;
  }

  override update(part: ChildPart, [key, content]: [unknown, Content]): Content {
    if (key !== this.key) {
      clearPart(part);
      setCommittedValue(part);
    }
    this.key = key;
    return content;
  }
}

/** Builds the content anew whenever the key changes. */
export const afresh = directive(Afresh);
