// The focus is never lost when its control goes, and never kept by a figure that is out of sight.

/** Less of a part than this many pixels is not in sight. */
const LEAST_SEEN = 20;

/**
 * Call before `root` changes, and call the result afterwards. The focus goes to what the nearest
 * `data-successor` around the control selects, or else to the board or its like.
 */
export function watchFocus(root: ShadowRoot): () => void {
  const focused = root.activeElement;
  const successor = focused?.closest<HTMLElement>('[data-successor]')?.dataset.successor;
  const preventScroll = !focused?.matches(':focus-visible');
  return () => {
    if (!focused || focused.isConnected || root.activeElement) return;
    const candidates = [
      'dialog[open] button',
      successor ?? [],
      '.figure [tabindex="0"]',
      'button',
    ].flat();
    const next = candidates.map((selector) => root.querySelector<HTMLElement>(selector));
    next.find((it) => it && it.getClientRects().length > 0)?.focus({ preventScroll });
  };
}

function isInSight(part: Element): boolean {
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > LEAST_SEEN && top < innerHeight - LEAST_SEEN;
}

/** Gives a key that scrolls back to the host page, if the board and the focus are both out of sight. */
export function releaseWhenAway(event: KeyboardEvent, isFrameAway: boolean): void {
  const target = event.target as HTMLElement;
  const board = target.closest('.app')?.querySelector('.figure');
  const isTyping = target.matches('input[type=text], textarea, [contenteditable]');
  const scrolls =
    /^Page/.test(event.key) || (!isTyping && /^( |Arrow.*|Home|End)$/.test(event.key));
  if (!board || !scrolls || (!isFrameAway && [board, target].some(isInSight))) return;
  event.stopPropagation();
  target.blur();
}
