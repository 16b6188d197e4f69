import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const trominoSteps: Messages['trominoSteps'] = {
  question: (size, hole) => `分治法怎样覆盖特殊方格在 ${hole} 的 ${size} 棋盘？`,
  needsHole: '2^k 棋盘的方格数除以 3 余 1，没有特殊方格就无法覆盖，也就没有步骤可看。',
  addHole: '添加特殊方格',
  side: '边长 2^k',
  order: '顺序',
  orders: { 0: '按递归调用', 1: '逐层' },
  board: (size, laid) => `${size} 棋盘，已放 ${laid} 块骨牌。`,
  closeUp: (size, origin) => `当前显示从 ${origin} 开始的 ${size} 部分。`,
  wholeBoard: '圆圈标出各子棋盘的特殊方格，颜色表示递归深度。',
  tree: '递归树',
  treeHint: '每个结点是一次调用，数字是它放的骨牌。',
  levels: '各层',
  recurrence: (laid) => `骨牌数：已放 ${laid} 块`,
  of: (part, whole) => `${part} / ${whole}`,
  code: {
    head: 'tile(棋盘, 特殊方格):',
    small: '  if 棋盘是 2×2:',
    fill: '    放一块骨牌; return',
    split: '  把棋盘分成 4 个子棋盘',
    find: '  找出特殊方格所在的子棋盘',
    lay: '  在其余 3 个的会合处放一块骨牌',
    topLeft: '  tile(左上, 它的特殊方格)',
    topRight: '  tile(右上, 它的特殊方格)',
    bottomLeft: '  tile(左下, 它的特殊方格)',
    bottomRight: '  tile(右下, 它的特殊方格)',
  },
  levelCode: {
    head: 'boards = [整个棋盘]',
    loop: '重复 k 次:',
    split: '  把每个棋盘分成 4 个子棋盘',
    lay: '  在每个棋盘的中心放一块骨牌',
    next: '  boards = 所有子棋盘',
    end: '# 每个棋盘都只剩它的特殊方格',
  },
  quadrantNames: { topLeft: '左上', topRight: '右上', bottomLeft: '左下', bottomRight: '右下' },
  narration: ({ size, half, hole, quadrant, holeIn, boards, pieces, laid, isSmallest }) => {
    const start = `${size} 棋盘有一个特殊方格，在 ${hole}。请点击播放，或前进一步。`;
    const done = `完成：${grouped(laid)} 块骨牌覆盖了特殊方格以外的所有方格。`;
    const each = boards === '1' ? ` ${size} 棋盘` : `这 ${grouped(boards)} 个 ${size} 棋盘各自`;
    return {
      calls: {
        enter: quadrant
          ? `递归进入${quadrant}子棋盘：同样的问题，规模是 ${size}，特殊方格在 ${hole}。`
          : start,
        split: `分治：把 ${size} 棋盘分成四个 ${half} 的子棋盘。`,
        findHole: `特殊方格 ${hole} 在${holeIn}子棋盘中，其余三个子棋盘还没有特殊方格。`,
        lay: isSmallest
          ? `2×2 棋盘去掉特殊方格，正好是一块骨牌：放上第 ${grouped(laid)} 块。`
          : `在中心放第 ${grouped(laid)} 块骨牌，它在其余三个子棋盘中各占一格。现在四个子棋盘都有了特殊方格。`,
        leave: quadrant
          ? `${quadrant}的 ${size} 子棋盘已用 ${grouped(pieces)} 块骨牌盖好，返回上一层。`
          : done,
      },
      levels: {
        split: `分治：把${each}分成四个 ${half} 的子棋盘，其中只有一个含特殊方格。`,
        lay: isSmallest
          ? `一块骨牌正好盖满一个 2×2 棋盘，共 ${grouped(boards)} 块：这就是归纳法的基础。`
          : `在${each}的中心放一块骨牌。现在每个 ${half} 子棋盘都有一个特殊方格：只要它们能覆盖，原棋盘就能覆盖。`,
      },
    };
  },
};
