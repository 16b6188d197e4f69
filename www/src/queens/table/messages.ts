import { catalogue, counted, grouped } from '../../shell/catalogue';
import type { RowReading } from '../../shell/core';

export const tableText = catalogue(
  {
    inAll: (size: string) => `in all on ${size}`,
    atFewest: (size: string, queens: number) => `on ${size}, with ${counted(queens, 'queen')}`,
    noRows: 'No board this small holds the fixed queens. Extend the table.',
    counting: (size: string) => `Counting ${size}`,
    upto: 'Up to N',
    table: 'Placements by board and number of queens',

    sum: 'Sum',
    showRow: (size: string) => `Chart ${size}`,
    cell: (size: string, queens: number, count: string | undefined, isFewest: boolean) =>
      `${count === undefined ? 'Count' : `${grouped(count)}:`} ${size}, ${counted(queens, 'queen')}${isFewest ? ', the fewest' : ''}`,
    fewest: 'the fewest queens',
    howTo: 'Click a count to open it, or an N to chart it.',
    attacksNote:
      'With attacks allowed the counts explode, so each row stops one queen past its fewest and has no sum.',
    chart: (size: string) => `${size} by M, on a log scale`,
    copyCsv: 'Copy CSV',
    downloadCsv: 'Download CSV',
    judge: 'Test data for a judge',
    judgeNote: (cases: number) =>
      `${counted(cases, 'case')}, one for each count: as numbered .in and .out files, or a line each in two files.`,
    zip: 'Zip of cases',
    inputs: 'Inputs',
    outputs: 'Expected outputs',
    sequences: 'In the OEIS',
    noSequences: 'The table names sequences only for square boards without fixed queens.',
    readings: {
      sum: 'Row sums',
      fewest: 'The fewest queens',
      atFewest: 'Placements of the fewest',
      diagonal: 'M = N, the N-queens problem',
    } satisfies Record<RowReading, string>,
  },
  {
    inAll: (size) => `种，${size} 的总和`,
    atFewest: (size, queens) => `种，${size} 用 ${queens} 个皇后`,
    noRows: '这么小的棋盘放不下固定的皇后。请加大表格。',
    counting: (size) => `正在计算 ${size}`,
    upto: '最大的 N',
    table: '各棋盘、各皇后数的方案数',

    sum: '总和',
    showRow: (size) => `画出 ${size} 这一行`,
    cell: (size, queens, count, isFewest) =>
      `${count === undefined ? '计算' : `${grouped(count)}：`}${size}，${queens} 个皇后${isFewest ? '，最少' : ''}`,
    fewest: '最少的皇后数',
    howTo: '点击数字查看方案，点击 N 查看该行的图表。',
    attacksNote: '允许互相攻击时方案数增长极快，所以每行只算到比最少多一个皇后，也不求总和。',
    chart: (size) => `${size} 按 M 的分布（对数刻度）`,
    copyCsv: '复制 CSV',
    downloadCsv: '下载 CSV',
    judge: '评测数据',
    judgeNote: (cases) =>
      `共 ${cases} 个测试点，每个数字一个：可下载编号的 .in 和 .out 文件，或每行一个测试点的两个文件。`,
    zip: '测试点压缩包',
    inputs: '输入',
    outputs: '期望输出',
    sequences: 'OEIS 中的数列',
    noSequences: '只有正方形且没有固定皇后的棋盘才列出对应的数列。',
    readings: {
      sum: '每行的总和',
      fewest: '最少的皇后数',
      atFewest: '皇后最少时的方案数',
      diagonal: 'M = N，即 N 皇后问题',
    },
  },
);
