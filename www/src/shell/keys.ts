// What every keyboard handler needs to know about a key.

/** Rows down and columns right, by `KeyboardEvent.key`. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** With Alt, Ctrl or ⌘, a key belongs to the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}
