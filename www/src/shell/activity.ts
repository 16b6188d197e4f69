// What the reader is doing when a parameter changes, which decides its place in the history.

/** Changes of one kind, close together, make one entry in the history. */
export interface Ongoing {
  kind: 'typing' | 'playing' | 'stepping' | 'scrubbing' | 'movingOnBoard';
  /** The field that is typed in. Each has its own entries. */
  field?: string;
  /** Makes a new entry, however soon it follows the last change. */
  startsEntry?: boolean;
}

/** `undo` and `redo` go over old entries again. */
export type Activity = Ongoing | { kind: 'undo' } | { kind: 'redo' };
