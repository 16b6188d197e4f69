// The files that a board can be exported as.
import { core, type Scene, type Theme } from '../shell/core';
import type { BoardPart } from '../shell/view';
import { pngOf } from './png';

export interface Subject {
  board: BoardPart;
  theme: Theme;
  title: string;
  /** The board's width and height on screen, so that the same numbers and detail fit. */
  extent: [number, number];
}

/** A board on a phone is exported as it would be on a laptop. */
const LEAST_WIDTH = 560;

export async function sceneOf(
  { board, extent }: Subject,
  pixelRatio: number,
  width = Math.max(extent[0], LEAST_WIDTH),
): Promise<Scene> {
  const height = Math.round((width * extent[1]) / extent[0]);
  const surface = { width: width * pixelRatio, height: height * pixelRatio, pixelRatio };
  const scene = await (board.exportScene ?? board.scene)(surface);
  if (!scene) throw new Error('A board that is drawn late needs an exportScene.');
  return scene;
}

interface Format {
  extension: string;
  make(subject: Subject): Promise<Blob>;
}

const text = (content: string, type = 'text/plain'): Blob => new Blob([content], { type });

export const FORMATS = {
  svg: {
    extension: 'svg',
    make: async (subject) =>
      text(core.svgOf(await sceneOf(subject, 2), subject.theme, subject.title), 'image/svg+xml'),
  },
  png: {
    extension: 'png',
    make: async (subject) => pngOf(await sceneOf(subject, 2), subject.theme),
  },
  tikz: {
    extension: 'tex',
    make: async (subject) =>
      text(core.tikzOf(await sceneOf(subject, 1), subject.title), 'text/x-tex'),
  },
  text: { extension: 'txt', make: async ({ board }) => text(await board.text()) },
} satisfies Record<string, Format>;
