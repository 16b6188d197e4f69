import type { Argument, NoTiling } from '../../shell/core';
import { grouped, squareName, type Wording } from '../../shell/formats';
import { counted } from './grammar';

export const boardPhrase = (size: string, hole?: string) =>
  `the ${size} board${hole ? `, all but ${hole},` : ''}`;

const obstacles: Wording<NoTiling> = {
  area: ({ squares }) =>
    `Each piece covers 3 squares, and 3 does not divide the ${grouped(squares)} to be covered.`,
  sideOfOne: () => 'A piece needs two rows and two columns, and this board has a side of 1.',
  threeByOdd: () => 'A strip 3 wide fills only two lines at a time, and its length is odd.',
  badHole: () => 'The area is right, but the hole is in the wrong place.',
};

const proofs: Wording<Argument> = {
  leftOver: ({ pieces, marked }) =>
    `However they lie, ${counted(pieces, 'piece')} would leave ${counted(marked, 'square')} over, as marked ◆: too few for one more.`,
  tooFewPieces: ({ pieces, marked }) =>
    `No piece can cover two of the ${grouped(marked)} squares marked ◆, so they need ${grouped(marked)} pieces. The board has room for only ${grouped(pieces)}.`,
  cutOff: ({ beside, marked }) =>
    `The ${grouped(marked)} squares marked ◆ must be covered alone, or together with ${squareName(beside)}. But 3 divides neither ${grouped(marked)} nor ${grouped(marked + 1)}.`,
  forced: ({ beside, corner }) =>
    `Only the dashed piece covers ${squareName(beside)}, and then none fits over ${squareName(corner)}, marked ◆. Its mirror image strands the other corner in the same way.`,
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
  arguments: proofs,
  remedies: {
    noHole: 'Remove the hole',
    holeAt: (square: string) => `Put the hole on ${square}`,
    meantK: (k: number, side: number) => `Did you mean k = ${k}? Show ${side}×${side}`,
  },
};
