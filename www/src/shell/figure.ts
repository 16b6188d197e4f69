// A link's own board, for a view that adds no marks to it. Such a view needs no bindings.
import { core, type Figure, type Room } from './core';
import type { Params } from './params';
import type { BoardPart } from './view';

/** The board of `params`, which must be good and need no long search. */
export function linkedBoard(params: Params): Pick<BoardPart, 'key' | 'scene'> & { text(): string } {
  const figure = (room: Room): Figure => {
    const drawn = core.figureSlice(Object.entries(params), room, undefined);
    if ('done' in drawn) return drawn.done;
    throw new Error('refused' in drawn ? drawn.refused : 'This board needs a search.');
  };
  return {
    key: params,
    scene: (screen) => figure({ screen }).scene,
    text: () => figure({ export: 1 }).text,
  };
}
