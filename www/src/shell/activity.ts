// What the reader is doing when a parameter changes, which decides its place in the history.

/** Changes of one kind, close together, make one entry in the history. */
export interface Activity {
  kind: 'typing' | 'playing' | 'stepping' | 'scrubbing' | 'movingOnBoard';
  /** The field that is typed in. Each has its own entries. */
  field?: string;
  /** Makes a new entry, however soon it follows the last change. */
  startsEntry?: boolean;
}
