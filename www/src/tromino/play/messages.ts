import { catalogue, counted } from '../../shell/catalogue';
import type { Count, DeadEnd, Shape } from '../../shell/core';
import { boardPhrase } from '../wording';

export const playText = catalogue(
  {
    question: (size: string, hole?: string) =>
      `Can you cover ${boardPhrase.en(size, hole)} with L‑shaped pieces?`,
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
    howTo: 'Click to lay a piece, and again to lift it.',
    keys: 'Drag a piece to move it. R or a right click turns it. On the board, arrow keys move, Enter lays or lifts, and Ctrl+Z undoes.',
    wouldCover: (square: string, squares: string[]) =>
      `${square}: lay a piece on ${squares.join(', ')}`,
    isCovered: (square: string) => `${square}: lift this piece, or turn it with R`,
    isHole: (square: string) => `${square} is the hole`,
    noRoom: (square: string) => `${square}: no piece fits here`,
    board: (size: string, pieces: number) => `${size} board with ${counted(pieces, 'piece')} laid.`,
  },
  {
    question: (size, hole) => `你能用 L 型骨牌覆盖 ${boardPhrase.zh(size, hole)}吗？`,
    yes: '可以',
    canBeFinished: '还能完成',
    no: '不行',
    deadEnd: '这是死路',
    impossible: '这个棋盘无法覆盖',
    state: (laid, needed) => `已放 ${laid} 块，共 ${needed} 块`,

    wonByHand: (pieces) => `做得好：${pieces} 块骨牌，一格不剩。`,
    wonWithHelp: (pieces) => `${pieces} 块骨牌，一格不剩。`,

    hinted: (squares) => `试试把骨牌放在 ${squares.join('、')}。`,
    layHint: '放上去',

    startAgain: '重新开始',
    forced: () => '虚线处的骨牌只能这样放。',
    deadEnds: {
      unreachable: (square) => `没有骨牌能覆盖 ${square}。`,
      area: (square, squares) =>
        `从 ${square} 起标出的 ${squares} 格自成一片，而 ${squares} 不是 3 的倍数。`,
      exhausted: (square, squares) => `从 ${square} 起标出的 ${squares} 格，无论怎样放都无法覆盖。`,
    },
    inHand: '手中的形状',
    shapes: {
      topLeft: '缺左上角',
      topRight: '缺右上角',
      bottomLeft: '缺左下角',
      bottomRight: '缺右下角',
    },
    turn: '旋转',
    cannotTurn: '没有空间旋转这块骨牌。',
    howTo: '点击放下骨牌，再点一次拿起。',
    keys: '拖动可以移动骨牌，按 R 或右键可以旋转。在棋盘上，方向键移动，Enter 放下或拿起，Ctrl+Z 撤销。',
    wouldCover: (square, squares) => `${square}：把骨牌放在 ${squares.join('、')}`,
    isCovered: (square) => `${square}：拿起这块骨牌，或按 R 旋转`,
    isHole: (square) => `${square} 是特殊方格`,
    noRoom: (square) => `${square}：这里放不下骨牌`,
    board: (size, pieces) => `${size} 的棋盘，已放 ${pieces} 块骨牌。`,
  },
);
