import { grouped, squareName } from '../../shell/formats';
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
    badHole: () => '面积没有问题，但特殊方格的位置不行。',
  },
  arguments: {
    leftOver: ({ pieces, marked }) =>
      `无论怎样放，${grouped(pieces)} 块骨牌都会剩下 ${marked} 格（如 ◆ 所示），不够再放一块。`,
    tooFewPieces: ({ pieces, marked }) =>
      `一块骨牌最多盖住一个 ◆，所以 ${grouped(marked)} 个 ◆ 需要 ${grouped(marked)} 块骨牌，而棋盘只放得下 ${grouped(pieces)} 块。`,
    cutOff: ({ beside, marked }) =>
      `标有 ◆ 的 ${grouped(marked)} 格只能单独覆盖，或连同 ${squareName(beside)} 一起覆盖，而 ${grouped(marked)} 和 ${grouped(marked + 1)} 都不是 3 的倍数。`,
    forced: ({ beside, corner }) =>
      `${squareName(beside)} 只能用虚线处的骨牌覆盖，之后 ${squareName(corner)}（◆）就盖不住了。换成它的镜像，另一个角同样盖不住。`,
  },
  remedies: {
    noHole: '去掉特殊方格',
    holeAt: (square) => `把特殊方格放在 ${square}`,
    meantK: (k, side) => `是指 k = ${k} 吗？显示 ${side}×${side}`,
  },
};
