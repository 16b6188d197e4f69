import { grouped } from '../../shell/formats';
import type { Messages } from '..';
import { boardPhrase } from './tromino';

export const trominoSolve: Messages['trominoSolve'] = {
  intro: '一块骨牌是连成 L 形的三格；除特殊方格外，每格恰好盖一次。',
  learn: '学习用分治法覆盖',
  tile: (size, hole) => `用 L 型骨牌覆盖 ${boardPhrase(size, hole)}。`,
  howMany: (size, hole) => `用 L 型骨牌覆盖 ${boardPhrase(size, hole)}，有多少种方法？`,
  pieces: () => '块骨牌',
  tilings: () => '种覆盖',
  noTiling: '无法覆盖',
  divided: (k) => `用分治法，k = ${k}。`,
  bricked: '先切成几个矩形，再主要用两块骨牌拼成的 2×3 砖块铺满。',

  countingHoles: '正在统计每个特殊方格',
  cannotCount: (cause) => `棋盘太大：${cause}。`,
  showOne: '显示一种覆盖',
  noHeatMap: '按特殊方格的热力图只适用于 14×14 以内的棋盘。',
  show: '显示',
  modes: { '0': '一种覆盖', '1': '统计全部' },
  colour: '着色',
  colourings: { shape: '形状', depth: '递归深度', order: '顺序', neighbours: '相邻异色' },
  part: '分块',
  numbers: '编号',
  numberings: { on: '从 1 开始', exercise: '同原题', off: '不显示' },
  piece: '骨牌',
  neighboursDiffer: '相邻的骨牌颜色不同。',
  parts: ['2×3 砖块', '3×2 砖块', '搜索得到的小块'],
  goodHoles: '特殊方格放在这里就能覆盖',
  tilingsByHole: '各位置的覆盖数',
  lockHole: '锁定特殊方格，点击时只查看',
  hint: '点击或拖动，移动特殊方格。',
  pointHint: '指向一块骨牌，查看它的编号。',
  panHint: '拖动或用双指移动视野。',
  largePieces: (scale) => `缩略图：每个 L 的宽度是骨牌的 ${grouped(scale)} 倍，里面铺满了骨牌。`,
  largeBricks: (scale) => `缩略图：每个框里有 ${scale}×${scale} 个砖块。`,
  isHole: (square) => `${square} 是特殊方格。`,
  pieceOn: (square, number, depth) =>
    `${square}：第 ${grouped(number)} 号骨牌${depth === undefined ? '' : `，深度 ${depth}`}`,
  tilingsWithHole: (square, count) => `特殊方格在 ${square} 时有 ${grouped(count)} 种覆盖`,
  board: (size, hole) => `${size} 棋盘${hole ? `，特殊方格在 ${hole}` : ''}。`,
  keys: '方向键移动特殊方格，按住 Shift 则查看方格。',
};
