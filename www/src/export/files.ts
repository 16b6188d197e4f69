// The files that a board can be exported as.
import { core, type FigureFormat, type Scene, type Surface, type Theme } from '../shell/core';
import type { BoardPart } from '../shell/view';
import { pngOf } from './png';

export interface Subject {
  board: BoardPart;
  theme: Theme;
  title: string;
}

/** In the proportions of an export, and `width` CSS pixels across. */
export function surfaceOf(board: BoardPart, pixelRatio: number, width: number): Surface {
  const full = core.exportSurface('svg', board.aspect ?? 1);
  const height = Math.round((width * full.height) / full.width);
  return { width: width * pixelRatio, height: height * pixelRatio, pixelRatio };
}

export function sceneOf(board: BoardPart, pixelRatio: number, width: number): Scene {
  return core.figure(board.source, surfaceOf(board, pixelRatio, width)).scene;
}

/** At one size whatever the screen, so that the module and the command draw the same. */
function written({ board, theme, title }: Subject, format: FigureFormat): string {
  const surface = core.exportSurface(format, board.aspect ?? 1);
  return core.figureFile(board.source, surface, format, theme, title);
}

interface Format {
  extension: string;
  make(subject: Subject): Promise<Blob>;
}

const text = (content: string, type = 'text/plain'): Blob => new Blob([content], { type });

export const FORMATS = {
  svg: {
    extension: 'svg',
    make: async (subject) => text(written(subject, 'svg'), 'image/svg+xml'),
  },
  png: {
    extension: 'png',
    make: ({ board, theme }) =>
      pngOf(core.figure(board.source, core.exportSurface('svg', board.aspect ?? 1)).scene, theme),
  },
  tikz: {
    extension: 'tex',
    make: async (subject) => text(written(subject, 'tikz'), 'text/x-tex'),
  },
  text: {
    extension: 'txt',
    make: async ({ board }) => text(board.exportText?.() ?? (await board.text())),
  },
} satisfies Record<string, Format>;
