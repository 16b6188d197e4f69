// The files that a board can be exported as.
import {
  core,
  type Drawable,
  type FigureFormat,
  type Scene,
  STYLE,
  type Surface,
  type Theme,
} from '../shell/core';
import type { BoardPart } from '../shell/view';
import { pngOf } from './png';
import { wrapped } from './wrap';

/** The core sets a caption's type at a thirtieth of the width. The rest is for margins, and other fonts. */
const CAPTION_EMS = 27;

export interface Subject {
  board: BoardPart;
  theme: Theme;
  title: string;
  /** A question's sentence, or its key, to go with the board. */
  words?: string;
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

function sourceOf({ board: { source }, words }: Subject): Drawable {
  if (!words || !('board' in source)) return source;
  return {
    captioned: [source.board, wrapped(words, `100px ${STYLE.labelFont}`, 100 * CAPTION_EMS)],
  };
}

/** At one size whatever the screen, so that the module and the command draw the same. */
function written(subject: Subject, format: FigureFormat): string {
  const { board, theme, title } = subject;
  const surface = core.exportSurface(format, board.aspect ?? 1);
  return core.figureFile(sourceOf(subject), surface, format, theme, title);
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
    make: (subject) =>
      pngOf(
        core.figure(sourceOf(subject), core.exportSurface('svg', subject.board.aspect ?? 1)).scene,
        subject.theme,
      ),
  },
  tikz: {
    extension: 'tex',
    make: async (subject) => text(written(subject, 'tikz'), 'text/x-tex'),
  },
  text: {
    extension: 'txt',
    make: async ({ board, words }) =>
      text(`${words ? `${words}\n\n` : ''}${board.exportText?.() ?? (await board.text())}`),
  },
} satisfies Record<string, Format>;
