import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const queensSolve: Messages['queensSolve'] = {
  intro: '皇后控制她所在的行、列和斜线，并攻击这些线上的其他皇后。',
  learn: '学习用回溯法计数',
  ways: () => '种',
  fewest: (_queens, count) => `个皇后${count ? `，有 ${grouped(count)} 种放法` : ''}`,

  looking: '正在寻找方案',
  numbering: '正在查找该方案',
  takesDays: '至少需要几天',
  tryQuicker: (size, queens) =>
    queens === undefined ? `改为 ${size}` : `改为在 ${size} 上放 ${queens} 个皇后`,
  noneFound: '搜索排除了所有的放法。',

  freeQueens: '取消固定的皇后',
  previous: '上一个方案',
  next: '下一个方案',
  random: '随机方案',
  number: '方案编号',
  of: (count) => `/ ${grouped(count)}`,
  badNumber: (count) =>
    count ? `请输入 1 到 ${grouped(count)} 的整数。` : '请输入不小于 1 的整数。',
  pastTheEnd: '没有这个编号的方案。',
  lines: '显示皇后的控制线',
  openInPlay: '动手摆一摆',
  gallery: '方案一览',
  classes: '每类一个代表，及该类的方案数',
  earlier: '前面的方案',
  later: '后面的方案',
  thumbnail: (squares) => `皇后位于 ${squares.join('、')}`,
  classSize: (size) => `该类有 ${size} 个方案`,
  pointHint: '指向一个皇后或方格，查看控制线。',
  examplesHeading: '值得一看',
  examples: {
    elevenByEleven: {
      title: '11×11 上的五个皇后',
      why: '8×8 需要五个皇后；方格多了近一倍，五个仍然够用，但只是刚好。',
    },
    smallerBoard: { title: '棋盘更小，皇后更多', why: '11×8 需要的皇后比 11×9 还多。加一列试试。' },
    fiveQueens: { title: '五皇后问题', why: '经典的问法：允许皇后互相攻击。' },
    eightQueens: {
      title: '八皇后的本质解',
      why: 'M = N 时就是 N 皇后问题。其中有一类的方案数只有其他类的一半。',
    },
    corner: { title: '角上的皇后', why: '皇后在角上控制的方格最少。另外四个能补上吗？' },
    tenMillion: { title: '一千万种方案', why: '当场算完，输入编号就能看到其中任何一种。' },
  },
};
