// When the control that has the focus goes, the focus moves on instead of being lost.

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
    const candidates = [successor ?? [], '.figure [tabindex="0"]', 'button'].flat();
    const next = candidates.map((selector) => root.querySelector<HTMLElement>(selector));
    next.find(Boolean)?.focus({ preventScroll });
  };
}
