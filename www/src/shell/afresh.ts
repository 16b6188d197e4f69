import { repeat } from 'lit/directives/repeat.js';
import type { Content } from './view';

/** Builds `content` anew when `key` changes. Lit's `keyed` would hold on to old content with a `ref`. */
export function afresh(key: unknown, content: Content): unknown {
  return repeat(
    [content],
    () => key,
    (each) => each,
  );
}
