import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const boardPhrase = (size: string, hole?: string) =>
  `${size} 的棋盘${hole ? `（${hole} 除外）` : ''}`;

export const tromino: Messages['tromino'] = {
  name: '棋盘覆盖',
  controls: { size: '棋盘（边长或 5x8）', hole: '特殊方格' },
  camera: {
    zoomIn: '放大',
    zoomOut: '缩小',
    fit: '显示整个棋盘',
    goToHole: '转到特殊方格',
    keys: '+ 和 − 缩放，W A S D 平移，0 显示整个棋盘，H 转到特殊方格。也可以用 Ctrl+滚轮或双指缩放。',
  },
  obstacles: {
    area: ({ squares }) => `每块骨牌覆盖 3 格，而要覆盖的 ${grouped(squares)} 格不是 3 的倍数。`,
    sideOfOne: () => '一块骨牌要占两行两列，而这个棋盘有一边长为 1。',
    threeByOdd: () => '宽为 3 的长条只能两格两格地向前铺，而它的长度是奇数。',
    badHole: () => '特殊方格在这里时，总有方格无法覆盖。',
  },
  remedies: {
    noHole: '去掉特殊方格',
    holeAt: (square) => `把特殊方格放在 ${square}`,
    meantK: (k, side) => `是指 k = ${k} 吗？显示 ${side}×${side}`,
  },
};
