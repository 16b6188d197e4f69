// Boards and other pictures. The core draws them all; a view says only what it has marked.
import { core, type Drawable, type MarkedLink } from './core';
import type { BoardPart } from './view';

export function pictured(source: Drawable): Pick<BoardPart, 'source' | 'key' | 'scene'> {
  return { source, key: source, scene: (surface) => core.figure(source, surface).scene };
}

/** The picture and the text of `board`, to spread into a `BoardPart`. */
export function drawn(board: MarkedLink): Omit<BoardPart, 'label'> {
  return {
    ...pictured({ board }),
    text: () => core.figureText(board, false),
  };
}
