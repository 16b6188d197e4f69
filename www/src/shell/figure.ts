// Boards and other pictures. The core draws them all; a view says only what it has marked.
import { core, type MarkedLink, type Subject } from './core';
import type { BoardPart, Host, Picture } from './view';

/** The board on show, with `marks` of the type that its view has in the core. */
export function markedLink<Marks>(host: Host, marks: Marks): MarkedLink {
  return { params: host.shownParams, isRevealed: host.isRevealed, marks };
}

/** The picture and the text of `board`, to spread into a `BoardPart`. */
export function drawn(board: MarkedLink): Picture & Pick<BoardPart, 'text'> {
  return {
    key: board,
    scene: (surface) => core.figure(board, surface).scene,
    text: () => core.figureText(board, false),
  };
}

export function pictured(subject: Subject): Picture {
  return { key: subject, scene: (surface) => core.picture(subject, surface) };
}
