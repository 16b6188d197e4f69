// The files that a board can be exported as.
import { core, type FigureFormat, type Scene, type Surface, type Theme } from '../shell/core';
import type { BoardPart } from '../shell/view';
import { pngOf } from './png';

export interface Subject {
  board: BoardPart;
  theme: Theme;
  title: string;
}

async function sceneOn(board: BoardPart, surface: Surface): Promise<Scene> {
  const drawn = await (board.exportScene ?? board.scene)(surface);
  if (!drawn) throw new Error('A board that is drawn late needs an exportScene.');
  return drawn;
}

/** At one size whatever the screen, so that the module and the command draw the same. */
function exported({ board }: Subject, format: FigureFormat): Promise<Scene> {
  return sceneOn(board, core.exportSurface(format, board.aspect ?? 1));
}

async function written(subject: Subject, format: FigureFormat): Promise<string> {
  return core.sceneFile(await exported(subject, format), format, subject.theme, subject.title);
}

/** In the same proportions, and `width` CSS pixels across. */
export function sceneOf(board: BoardPart, pixelRatio: number, width: number): Promise<Scene> {
  const full = core.exportSurface('svg', board.aspect ?? 1);
  const height = Math.round((width * full.height) / full.width);
  return sceneOn(board, { width: width * pixelRatio, height: height * pixelRatio, pixelRatio });
}

interface Format {
  extension: string;
  make(subject: Subject): Promise<Blob>;
}

const text = (content: string, type = 'text/plain'): Blob => new Blob([content], { type });

export const FORMATS = {
  svg: {
    extension: 'svg',
    make: async (subject) => text(await written(subject, 'svg'), 'image/svg+xml'),
  },
  png: {
    extension: 'png',
    make: async (subject) => pngOf(await exported(subject, 'svg'), subject.theme),
  },
  tikz: {
    extension: 'tex',
    make: async (subject) => text(await written(subject, 'tikz'), 'text/x-tex'),
  },
  text: {
    extension: 'txt',
    make: async ({ board }) => text(board.exportText?.() ?? (await board.text())),
  },
} satisfies Record<string, Format>;
