import { grouped, squareName } from '../../shell/formats';
import type { Messages } from '..';

export const queensPlay: Messages['queensPlay'] = {
  question: (size, queens, attacks) =>
    `用${queens === undefined ? '尽可能少的' : ` ${queens} 个`}${attacks ? '可以互相攻击的' : '互不攻击的'}皇后控制整个 ${size} 棋盘。`,
  ways: () => '种完成方法',

  wonWith: (queens) => `${queens} 个皇后控制了所有方格。`,
  state: (placed, queens, open) =>
    `已放 ${placed}${queens === undefined || placed > queens ? '' : ` / ${queens}`} 个 · ${open} 个方格未被控制`,
  countingLive: '可以完成。正在计数',

  lookingBack: '正在寻找退路',
  deadEnd: '种完成方法：死路',
  noCompletion: '没有任何方案包含这些皇后。',
  noPlacement: '即使从空棋盘开始也没有方案。',

  takeBack: (queens) => `拿走 ${queens} 个皇后`,

  bestHint: (square, count) => `试试 ${square}：放在这里还有 ${grouped(count)} 种方法，是最多的。`,
  anyHint: (square) => `试试 ${square}：放在这里仍然可以完成。`,
  howTo: '点击方格放上或拿走皇后，也可以拖动。',
  keys: '在棋盘上，方向键移动，Enter 放上或拿走皇后，Shift 加方向键带着皇后移动。Ctrl+Z 撤销。',
  isFixed: (square) => `${square} 的皇后是固定的。`,
  through: (count) => `放在这里还有 ${grouped(count)} 种方法。`,
  open: '未被控制',
  cover: '被控制的次数',
  heat: '放在这里的方法数',
  shortHeat: '方法数',
  notUnique: '动手模式把旋转、翻转后相同的方案分开计数。',
  textKey: 'Q 是皇后，点是未被控制的方格，数字是控制该方格的皇后数。',
  heatKey: '再往下是在每个方格放皇后的完成方法数。',
  ownObstacles: {
    fixedConflict: ({ first, second }) =>
      `${squareName(first)} 和 ${squareName(second)} 互相攻击。`,
    tooManyFixed: ({ fixed }) => `已经放了 ${fixed} 个皇后，比 M 还多。`,
    fixedLeaveOpen: ({ open }) => `皇后已经用完，还有 ${open} 个方格未被控制。`,
    noRoom: ({ room }) => (room === 0 ? '已经没有安全的方格。' : `最多还能放 ${room} 个皇后。`),
  },
};
