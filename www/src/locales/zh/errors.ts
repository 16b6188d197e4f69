import type { ParamName } from '../../shell/core';
import { grouped, quoted, sizeName, squareName } from '../../shell/formats';
import type { Messages } from '..';

/** Those that have a field on the page go by its label. The rest are only ever typed in a link. */
const FIELDS: Partial<Record<ParamName, string>> = {
  n: '棋盘大小',
  m: '皇后数',
  with: '必须放皇后的方格',
  hole: '特殊方格',
  step: '步数',
  upto: '表格的最后一行',
};

const named = (name: ParamName): string => FIELDS[name] ?? `链接参数 ${name} `;

export const errors: Messages['errors'] = {
  causes: {
    empty: () => '它是空的',
    notANumber: () => '它不是数字',
    negative: () => '它是负数',
    fractional: () => '它不是整数',
    tooLarge: ({ most }) => `上限是 ${grouped(most)}`,
    tooSmall: ({ least }) => `最小是 ${grouped(least)}`,
    notOneOf: ({ allowed }) => `只能是 ${allowed.join('、')} 之一`,
    notASize: () => '它不是棋盘大小',
    boardTooLarge: ({ most }) => `上限是 ${most}×${most}`,
    notASquare: ({ text }) => `${quoted(text)}不是一个方格`,
    countedFromZero: () => '行和列都从 1 开始数',
    offBoard: ({ square, size }) => `${squareName(square)} 不在 ${sizeName(size)} 的棋盘上`,
    repeatedSquare: ({ square }) => `${squareName(square)} 出现了两次`,
    fixedWithSymmetry: () => '有固定皇后时，不能按对称去重',
    notAPlacement: () => '这些皇后不是所统计的方案之一',
    disagreesWithSize: ({ size }) => `它与 n 给出的 ${sizeName(size)} 不一致`,
    pastTheEnd: ({ last }) => `它超出了末尾，最后一步是第 ${grouped(last)} 步`,
    longerThanAnyTrace: () => '没有这么长的执行过程',
    notNQueens: () => '它要求正方形棋盘，且 M = N',
    notAPowerOfTwo: () => '这个视图需要边长为 2 的幂的正方形棋盘，例如 8',
    notAPiece: ({ text }) => `${quoted(text)}不是棋盘上的一块骨牌`,
    overlap: ({ square }) => `${squareName(square)} 被覆盖了两次，或者是特殊方格`,
    tooLargeToCount: ({ shorter, longer }) => `只能统计 ${shorter}×${longer} 以内棋盘的覆盖数`,
    notAProgram: () => '它不是分享出来的程序，或者链接被截断了',
    notAGrid: () => '它不是分享出来的网格',
  },
  allowed: (most) => ({
    n: '请输入不小于 1 的棋盘大小，例如 8 或 8x11。',
    k: `请输入 0 到 ${most} 的整数，边长为 2^k。`,
    m: `请输入 0 到 ${most} 的整数，或用 min 表示最少，用 n 表示棋盘的短边。`,
    with: '请按行列写出方格，例如 r1c1-r2c3。',
    queens: '请按行列写出方格，例如 r1c1-r2c3。',
    hole: '请输入一个方格，例如 r3c5（第 3 行第 5 列），或 none。',
    pieces: '请写出每块骨牌的拐角方格和形状，例如 r1c1s4-r3c2s2。',
    step: '请输入不小于 0 的整数。',
    panels: '请用连字符连接面板名，例如 code-tree，或写 none。',
    upto: `请输入 1 到 ${most} 的整数。`,
    zoom: '请输入百分比，100 表示显示整个棋盘。',
    at: '请输入视野中央的方格，例如 r3c5。',
  }),
  reset: (name) => `重置${named(name)}`,
  sentence: (name, value, cause) => `${named(name)}不能是${quoted(value)}：${cause}。`,
};
