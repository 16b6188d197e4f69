// What stays on screen, dimmed, while a value is bad: the figure as it was before the typing began.
// The last good one may be of a half-typed value, such as the 3 of 32.
import type { Session } from './session';
import type { Parts, View } from './view';

export class Stale {
  private before: { view: View<unknown>; parts: Parts } | undefined;

  partsOf({ view, draft, error }: Session): Parts {
    const parts = view.parts();
    if (view !== this.before?.view || !(draft || error)) this.before = { view, parts };
    if (!error) return parts;
    const { stage, underBoard, workings, below } = this.before.parts;
    return { ...parts, stage, underBoard, workings, below };
  }
}
