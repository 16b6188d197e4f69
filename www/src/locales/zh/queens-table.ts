import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const queensTable: Messages['queensTable'] = {
  inAll: (size) => `种，${size} 的总和`,
  atFewest: (size, queens) => `种，${size} 用 ${queens} 个皇后`,
  noRows: '这么小的棋盘放不下固定的皇后。请加大表格。',
  counting: (size, later) => `${size} 这一行${later > 0 ? `，之后还有 ${later} 行` : ''}`,
  unfinished: (size) => `表格还没有算完，CSV 不含 ${size} 及以后的行。`,
  pastTheEnd: (size, upto) => `表格只到 N = ${upto}，不含 ${size}。`,
  extend: (upto) => `算到 ${upto}`,
  upto: '最大的 N',
  table: '各棋盘、各皇后数的方案数',

  sum: '总和',
  showRow: (size) => `画出 ${size} 这一行`,
  cell: (size, queens, count, isFewest) =>
    `${count === undefined ? '计算' : `${grouped(count)}：`}${size}，${queens} 个皇后${isFewest ? '，最少' : ''}`,
  fewest: '最少的皇后数',
  howTo: '点击数字查看方案，点击 N 查看该行的图表。',
  attacksNote:
    '允许互相攻击时方案数增长极快，所以较大的棋盘只算前几项，也不求总和。点击 ? 可以单独计算。',
  chart: (size) => `${size} 按 M 的分布（对数刻度）`,
  copyCsv: '复制 CSV',
  downloadCsv: '下载 CSV',
  judge: '评测数据',
  judgeNote: (cases) =>
    `共 ${cases} 个测试点，每个非零的数及与它相邻的 0 各一个：可下载编号的 .in 和 .out 文件，或每行一个测试点的两个文件。`,
  zip: '测试点压缩包',
  inputs: '输入',
  outputs: '期望输出',
  sequences: 'OEIS 中的数列',
  noSequences: '只有正方形且没有固定皇后的棋盘才列出对应的数列。',
  kinds: {
    sum: '每行的总和',
    fewest: '最少的皇后数',
    atFewest: '皇后最少时的方案数',
    diagonal: 'M = N，即 N 皇后问题',
  },
};
