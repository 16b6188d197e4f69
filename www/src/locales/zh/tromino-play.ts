import type { Messages } from '..';
import { boardPhrase } from './tromino';

export const trominoPlay: Messages['trominoPlay'] = {
  question: (size, hole) => `你能用 L 型骨牌覆盖 ${boardPhrase(size, hole)}吗？`,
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
  keys: '拖动可以移动骨牌（触屏上先按住），按 R 或右键可以旋转。在棋盘上，方向键移动，Enter 放下或拿起，Ctrl+Z 撤销。',
  wouldCover: (square, squares) => `${square}：把骨牌放在 ${squares.join('、')}`,
  isCovered: (square) => `${square}：拿起这块骨牌，或旋转它`,
  isHole: (square) => `${square} 是特殊方格`,
  noRoom: (square) => `${square}：这里放不下骨牌`,
  board: (size, pieces) => `${size} 的棋盘，已放 ${pieces} 块骨牌。`,
};
