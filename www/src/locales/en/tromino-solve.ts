import type { Colouring, Count, Numbering } from '../../shell/core';
import { grouped } from '../../shell/formats';
import { boardPhrase } from './tromino';

export const trominoSolve = {
  intro: 'A tromino is three squares in an L. A tiling covers every square but the hole, once.',
  learn: 'Learn to tile by divide and conquer',
  tile: (size: string, hole?: string) => `Cover ${boardPhrase(size, hole)} with L‑shaped pieces.`,
  howMany: (size: string, hole?: string) =>
    `In how many ways can you cover ${boardPhrase(size, hole)} with L‑shaped pieces?`,
  pieces: (count: Count): string => (count === '1' ? 'piece' : 'pieces'),
  tilings: (count: Count): string => (count === '1' ? 'tiling' : 'tilings'),
  noTiling: 'No tiling',
  divided: (k: number) => `By divide and conquer, with k = ${k}.`,
  bricked: 'Cut into rectangles, and filled mostly with 2×3 bricks of two pieces.',

  countingHoles: 'Counting for every hole',
  cannotCount: (cause: string) => `This board is too large: ${cause}.`,
  showOne: 'Show one tiling',
  noHeatMap: 'The heat map by hole is for boards up to 14×14.',
  show: 'Show',
  modes: { '0': 'One tiling', '1': 'Count them all' },
  colour: 'Colour by',
  colourings: {
    shape: 'Shape',
    depth: 'Depth',
    order: 'Order',
    neighbours: 'Neighbours',
  } satisfies Record<Colouring, string>,
  part: 'Part',
  numbers: 'Numbers',
  numberings: { on: 'From 1', exercise: 'From 2, hole 1', off: 'None' } satisfies Record<
    Numbering,
    string
  >,
  piece: 'Piece',
  neighboursDiffer: 'Pieces that touch differ in colour.',
  parts: ['2×3 bricks', '3×2 bricks', 'Patch, by search'],
  goodHoles: 'A hole here leaves a tiling',
  tilingsByHole: 'Tilings by hole',
  lockHole: 'Lock the hole, to point without moving it',
  hint: 'Pick a square for the hole, or drag it.',
  pointHint: 'Point at a piece for its number.',
  panHint: 'Drag, or use two fingers, to look around.',
  largePieces: (scale: number) =>
    `Zoomed out: each L is ${grouped(scale)} times a piece’s width, and full of pieces.`,
  largeBricks: (scale: number) => `Zoomed out: each box holds ${scale}×${scale} bricks.`,
  cropped: (first: string, last: string) =>
    `The Text export holds only ${first} to ${last}: the squares in sight, up to 1024 each way. `,
  wholeGrid: (command: string) => `For the whole grid, use the command line: ${command}`,
  noWholeGrid: 'The command line prints whole grids, but only up to 4096×4096.',
  isHole: (square: string) => `${square} is the hole.`,
  pieceOn: (square: string, number: Count, depth?: number) =>
    `${square}: piece ${grouped(number)}${depth === undefined ? '' : `, depth ${depth}`}`,
  tilingsWithHole: (square: string, count: Count) =>
    `Tilings with the hole on ${square}: ${grouped(count)}`,
  board: (size: string, hole?: string) =>
    `${size} board${hole ? ` with the hole on ${hole}` : ''}.`,
  keys: 'Arrow keys move the hole, and with Shift they point at squares.',
};
