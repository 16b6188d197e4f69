import type { Count, DeadEnd, Shape } from '../../shell/core';
import { counted } from './grammar';
import { boardPhrase } from './tromino';

export const trominoPlay = {
  question: (size: string, hole?: string) =>
    `Can you cover ${boardPhrase(size, hole)} with L‑shaped pieces?`,
  yes: 'Yes',
  canBeFinished: 'it can still be finished',
  no: 'No',
  deadEnd: 'this is a dead end',
  impossible: 'this board has no tiling',
  state: (laid: number, needed: Count) => `${laid} of ${counted(needed, 'piece')} laid`,

  wonByHand: (pieces: Count) => `Well done: ${counted(pieces, 'piece')}, and no square left.`,
  wonWithHelp: (pieces: Count) => `${counted(pieces, 'piece')}, and no square left.`,

  hinted: (squares: string[]) => `Try a piece on ${squares.join(', ')}.`,
  layHint: 'Lay it',

  startAgain: 'Start again',
  forced: (pieces: number) => ` The dashed ${pieces === 1 ? 'piece is' : 'pieces are'} forced.`,
  deadEnds: {
    unreachable: (square: string) => `No piece fits over ${square}.`,
    area: (square: string, squares: number) =>
      `${squares} squares are cut off at ${square}, and 3 does not divide ${squares}.`,
    exhausted: (square: string, squares: number) =>
      `Every way to cover the ${squares} marked squares from ${square} fails.`,
  } satisfies Record<DeadEnd, (square: string, squares: number) => string>,
  inHand: 'Shape in hand',
  shapes: {
    topLeft: 'Open at the top left',
    topRight: 'Open at the top right',
    bottomLeft: 'Open at the bottom left',
    bottomRight: 'Open at the bottom right',
  } satisfies Record<Shape, string>,
  turn: 'Turn',
  cannotTurn: 'There is no room to turn this piece.',
  howTo: 'Pick a square to lay a piece, and again to lift it.',
  keys: 'Drag a piece to move it; a finger holds it first. R or a right click turns it. On the board, arrow keys move, Enter lays or lifts, and Ctrl+Z undoes.',
  wouldCover: (square: string, squares: string[]) =>
    `${square}: lay a piece on ${squares.join(', ')}`,
  isCovered: (square: string) => `${square}: lift this piece, or turn it`,
  isHole: (square: string) => `${square} is the hole`,
  noRoom: (square: string) => `${square}: no piece fits here`,
  board: (size: string, pieces: number) => `${size} board with ${counted(pieces, 'piece')} laid.`,
};
