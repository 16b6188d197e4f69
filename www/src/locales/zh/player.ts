import { grouped } from '../../shell/formats';
import type { Messages } from '..';

const COMMENTS: Record<string, string> = {
  'Reads N. Counts N-queens.': '读入 N，求 N 皇后问题的解数。',
  'Reads N, up to 32. Counts N-queens.': '读入 N（最大 32），求 N 皇后的解数。',
  'Reads N and M.': '读入 N 和 M。',
  'Reads N, up to 32, and M.': '读入 N（最大 32）和 M。',
  'Reads N, up to 11, and M.': '读入 N（最大 11）和 M。',
  'skip the row': '这一行不放',
  'Square (r, c) has the number r * n + c.': '方格 (r, c) 的编号是 r * n + c。',
  'What a queen on each square controls.': '每个方格上的皇后能控制哪些方格。',
  "Reads k, then the hole's row and column from 1.": '读入 k 和特殊方格的行、列（从 1 数）。',
  'The hole of this part is board[hr][hc].': '这部分的特殊方格是 board[hr][hc]。',
  "Each quadrant's square at the centre.": '四个子棋盘各自靠中心的方格。',
};

export const player: Messages['player'] = {
  player: '播放器',
  first: '第一步',
  back: '后退一步',
  play: '播放',
  pause: '暂停',
  forward: '前进一步',
  over: '跳过这次调用',
  out: '跳出当前调用',
  last: '最后一步',
  scrubber: '执行进度',
  position: (step, last) =>
    `第 ${grouped(step)}${last === undefined ? '' : ` / ${grouped(last)}`} 步`,
  goTo: '跳到第几步',
  speed: '速度',
  perSecond: (steps) => `每秒 ${grouped(steps)} 步`,

  space: '空格',
  slower: '减速',
  faster: '加速',
  fullScreen: '全屏',
  startSmall: '从小棋盘开始',
  show: '显示',
  showEmbedded: '附带的面板',
  panels: { code: '代码', stack: '调用栈', tree: '树', lines: '标记数组', totals: '统计' },
  listings: { pseudo: '伪代码', cpp: 'C++', python: 'Python' },
  copyCode: '复制代码',
  fromZero: '代码从 0 开始数：r3c4 = board[2][3]。',
  comment: (english) => COMMENTS[english] ?? english,
  wholeTree: '整棵树',
  treeHelp: (nodes) => `整棵树，共 ${grouped(nodes)} 个结点。点击结点或用方向键，可转到那次调用。`,
  treeAs: (format) => `树存为 ${format}`,
  treeTooLarge: '整棵树最多画 2,000 个结点，这棵树超过了。请换小一些的棋盘。',
  emptyStack: '当前没有调用。',
  earlierCalls: (calls) => `… 还有 ${calls} 层`,
};
