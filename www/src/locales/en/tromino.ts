import type { NoTiling } from '../../shell/core';
import { grouped, type Wording } from '../../shell/formats';

export const boardPhrase = (size: string, hole?: string) =>
  `the ${size} board${hole ? `, all but ${hole},` : ''}`;

const obstacles: Wording<NoTiling> = {
  area: ({ squares }) =>
    `Each piece covers 3 squares, and 3 does not divide the ${grouped(squares)} to be covered.`,
  sideOfOne: () => 'A piece needs two rows and two columns, and this board has a side of 1.',
  threeByOdd: () => 'A strip 3 wide fills only two lines at a time, and its length is odd.',
  badHole: () => 'This hole leaves squares that no pieces can cover.',
};

export const tromino = {
  name: 'Trominoes',
  controls: { size: 'Board (side, or 5x8)', hole: 'Hole' },
  camera: {
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit the whole board',
    goToHole: 'Go to the hole',
    keys: '+ and − zoom, W A S D pan, 0 fits the board and H goes to the hole. Ctrl+wheel and a pinch zoom too.',
  },
  obstacles,
  remedies: {
    noHole: 'Remove the hole',
    holeAt: (square: string) => `Put the hole on ${square}`,
    meantK: (k: number, side: number) => `Did you mean k = ${k}? Show ${side}×${side}`,
  },
};
