// Steps as an animated GIF, each with its sentence under the board.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { STYLE, type Theme } from '../shell/core';
import { colourOf } from '../shell/palette';
import type { BoardPart } from '../shell/view';
import { type Subject, sceneOf } from './files';
import { bitmapOf } from './png';
import { wrapped } from './wrap';

export interface Captioned {
  board: BoardPart;
  /** Which step it is. */
  heading: string;
  caption: string;
}

// In pixels.
const BOARD_WIDTH = 560;
const MARGIN = 20;
const FONT_SIZE = 20;
const LINE_HEIGHT = 27;

const CAPTION_LINES = 3;
const FRAME_MS = 1200;
/** The last frame stays longer, so that the loop has a plain end. */
const LAST_FRAME_MS = 3600;
/** So many of a frame's commonest colours are kept exactly. A near miss would leave a ghost. */
const EXACT_COLOURS = 63;

function pictureOf({ board, heading, caption }: Captioned, theme: Theme): ImageData {
  const bitmap = bitmapOf(sceneOf(board, 1, BOARD_WIDTH), theme);
  const textTop = bitmap.height + MARGIN + LINE_HEIGHT;
  const width = BOARD_WIDTH + 2 * MARGIN;
  const height = textTop + CAPTION_LINES * LINE_HEIGHT + MARGIN;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = colourOf('backdrop', theme);
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, MARGIN, MARGIN / 2);
  context.fillStyle = colourOf('ink', theme);
  context.font = `bold ${FONT_SIZE}px ${STYLE.labelFont}`;
  context.fillText(heading, MARGIN, textTop, BOARD_WIDTH);
  // A long sentence is set smaller, since every frame has the same size.
  let [size, lines] = [FONT_SIZE + 1, [caption]];
  do {
    context.font = `${--size}px ${STYLE.labelFont}`;
    lines = wrapped(caption, context.font, BOARD_WIDTH);
  } while (lines.length > CAPTION_LINES);
  for (const [index, line] of lines.entries())
    context.fillText(line, MARGIN, textTop + (index + 1) * LINE_HEIGHT);
  return context.getImageData(0, 0, width, height);
}

function commonest(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, EXACT_COLOURS)
    .map(([pixel]) => pixel);
}

export async function gifOf(frames: AsyncIterable<Captioned>, { theme }: Subject): Promise<Blob> {
  const gif = GIFEncoder();
  let before = new Uint32Array();

  /** Only the pixels that change are stored; the rest are transparent. */
  const write = ({ data, width, height }: ImageData, delay: number): void => {
    const pixels = new Uint32Array(data.buffer);
    const places: number[] = [];
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) places.push(at);
    const changed = new Uint32Array(places.map((at) => pixels[at] ?? 0));
    const exact = commonest(changed);
    const bytes = new Uint8Array(changed.buffer);
    const channels = (pixel: number): number[] => [
      ...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3),
    ];
    const colours = [...exact.map(channels), ...quantize(bytes, 255 - EXACT_COLOURS)];
    const transparentIndex = colours.length;
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    applyPalette(bytes, colours).forEach((nearest, nth) => {
      const own = exact.indexOf(changed[nth] ?? 0);
      indices[places[nth] ?? 0] = own < 0 ? nearest : own;
    });
    const palette = [...colours, [0, 0, 0]];
    gif.writeFrame(indices, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex,
      dispose: 1,
    });
    before = pixels;
  };

  let waiting: ImageData | undefined;
  for await (const frame of frames) {
    if (waiting) write(waiting, FRAME_MS);
    waiting = pictureOf(frame, theme);
  }
  if (waiting) write(waiting, LAST_FRAME_MS);
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
