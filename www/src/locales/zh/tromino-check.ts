import type { Cause, Fault, Form, Mistake, Remark, Unreadable } from '../../shell/core';
import { grouped, sizeName, squareName, type Wording, word } from '../../shell/formats';
import type { Messages } from '..';
import { isSource } from './check';
import { errors } from './errors';

const forms: Record<Form, string> = {
  spaces: '以空格分隔的网格',
  tabs: '以制表符分隔的网格',
  commas: '以逗号分隔的网格',
  semicolons: '以分号分隔的网格',
  table: '表格',
  lists: '各行的列表',
  characters: '每格一个字符的网格',
  columns: '各列等宽的网格',
  pieces: '“行 列 形状”，骨牌按出现的顺序编号',
};

const mistakes: Record<Mistake, string> = {
  swapped: '行和列写反了。',
  fromZero: '一边从 0 开始编号，另一边从 1 开始。',
  swappedFromZero: '行和列写反了，而且从 0 开始编号。',
  counterByValue: '骨牌编号按值传递，同一层的骨牌用了同一个编号。',
  counterNotSaved: '递归调用改变了全局计数器之后，又去读它。',
  boundary: '判断特殊方格在哪个子棋盘时，把 < 写成了 <=。',
  wrongCorner: '某个子棋盘靠近中心的方格差了一格。',
  quadrantSkipped: '四个递归调用少了一个。',
  stopsEarly: '递归到 2×2 就返回，没有放骨牌。',
};

const causes: (fault: Fault, at: string) => Wording<Cause> = ({ label, count }, at) => ({
  ragged: ({ row, length, usual }) => `第 ${row + 1} 行有 ${length} 格，而其他行有 ${usual} 格。`,
  straight: () => `骨牌 ${label} 是直条，不是 L 型：${at}。`,
  scattered: () => `骨牌 ${label} 不是 L 型：${at} 没有连在一起。`,
  wrongCount: () => `骨牌 ${label} 覆盖了 ${grouped(count)} 格，而不是 3 格：${at}。`,
  stray: ({ piece }) => `${at} 的编号 ${label} 已被 ${squareName(piece)} 处的骨牌使用。`,
  reused: () => `编号 ${label} 被多块骨牌使用，共 ${grouped(count)} 格：${at}。`,
  uncovered: () => `有 ${grouped(count)} 格没有被覆盖${label && `（值为 ${label}）`}：${at}。`,
  holeSharesLabel: () =>
    `有 4 格的值是 ${label}：${at}。特殊方格和一块骨牌用了同一个编号，或者这块骨牌没有放上。`,
  extraHole: () => `${at} 是孤立的方格：多了特殊方格，或者骨牌只剩下一格。`,
  missingHole: () =>
    at ? `特殊方格 ${at} 被骨牌盖住了。` : '没有特殊方格，而这个大小的棋盘需要一个。',
  overlap: ({ other }) => `骨牌 ${label} 与骨牌 ${other} 在 ${at} 重叠。`,
  offBoard: () => `骨牌 ${label}${at && `（${at}）`} 超出了棋盘。`,
  mixedUpPieces: () => '按所列的位置，骨牌放不下；按图中的位置则正好。',
  wrongSize: ({ found, asked }) => `棋盘是 ${sizeName(found)}，而题目是 ${sizeName(asked)}。`,
  wrongHole: ({ asked }) =>
    `${at ? `特殊方格是 ${at}` : '没有特殊方格'}，而题目${asked ? `要求 ${squareName(asked)}` : '没有特殊方格'}。`,
});

const remarks: Wording<Remark> = {
  colours: () =>
    '每一片都是 L 型，所以如果这些值表示颜色，覆盖本身是对的。请给每块骨牌不同的编号。',
  backgroundAsPiece: ({ label, corner }) =>
    `${squareName(corner)} 处值为 ${label} 的 L 型被当作一块骨牌。如果 ${label} 表示未覆盖，就少了这块骨牌。`,
};

const readErrors: Wording<Unreadable> = {
  empty: () => '没有可检查的内容。',
  noGrid: () => '没有找到网格，也没有找到“行 列 形状”格式的行。',
  tooLarge: ({ error }) =>
    `棋盘太大：${word(errors.causes, error)}。更大的棋盘请用命令“boardcover check”。`,
  flat: ({ line }) => `从第 ${line} 行起的方格只排成一行或一列。请把棋盘的每一行单独输出一行。`,
  elided: ({ line }) =>
    `第 ${line} 行用“...”省略了一些方格。请输出整个棋盘；用 numpy 时可输出 board.tolist()。`,
  runTogether: ({ line }) => `第 ${line} 行的数字连在了一起。请在每个数后输出一个空格。`,
  notAPiece: ({ line }) => `第 ${line} 行不像前后各行那样是“行 列 形状”（形状为 1 到 4）。`,
  gridOrPieces: ({ line }) =>
    `从第 ${line} 行起既可能是 3 列的网格，也可能是“行 列 形状”。请给出棋盘的大小。`,
  unclear: ({ line }) => `无法判断第 ${line} 行有多少属于答案。请只输出棋盘，每行一排。`,
  kindsOfPiece: ({ line }) => `从第 ${line} 行起的编号像是形状或颜色。请给每块骨牌不同的编号。`,
  queens: () => '这像是皇后的棋盘。请在顶部选择“皇后”，再选“检查”。',
  source: isSource,
  crashed: ({ line }) => `你的程序崩溃了，见第 ${line} 行。请先解决这个问题。`,
  severalGrids: ({ first, second }) =>
    `第 ${first} 行和第 ${second} 行起是两个不同的网格。请只保留一个，各行之间不要夹杂文字。`,
};

export const trominoCheck: Messages['trominoCheck'] = {
  question: (size, hole) =>
    `你的程序的输出是${size ? ` ${size} ` : ''}棋盘${hole === 'none' ? '（没有特殊方格）' : hole ? `（特殊方格 ${hole}）` : ''}的正确覆盖吗？`,
  placeholder: '粘贴或拖放到这里：\n数字网格、列表、表格，\n或每行一个“行 列 形状”。',

  share: '分享这个网格',
  shared: '链接里现在带有这个网格，不含它前后的文字。',
  unshared: '链接和 HTML 文件里没有你的网格。',
  keys: '在棋盘上，方向键查看方格。',
  tooLargeToShare: '链接最多能带 32×32 的网格。',
  size: '题目的棋盘',
  hole: '题目的特殊方格',
  any: '不限',
  valid: '正确',
  facts: (size, pieces, hole) =>
    `${size}，${hole ? `特殊方格 ${hole}` : '没有特殊方格'}，${grouped(pieces)} 块骨牌`,
  faults: (_count, size) => `处错误（${size}）`,
  moreFaults: (listed) => `只列出前 ${listed} 处；所有错误都已用红色标出。`,
  divided: (isDivided) => (isDivided ? '这正是分治法得到的覆盖。' : '这不是分治法得到的那种覆盖。'),
  firstWrongCall: ({ number, side, origin, hole, piece }) =>
    `从第 ${grouped(number)} 次调用起与教科书不同：${squareName(origin)} 处的 ${side}×${side} 子棋盘已占用 ${squareName(hole)}，应在 ${piece.map(squareName).join('、')} 放一块新骨牌。`,
  guessedHole: (hole) =>
    `从输出看不出特殊方格在哪里。下面假定它是 ${squareName(hole)}，这只是猜测：请填上题目的特殊方格。`,
  findHint: '选择一处错误，在棋盘上找到它。',
  pointHint: '指向方格可查看它的位置和编号。',
  holds: (place, label) => (label ? `${place} 的值是 ${label}` : `缺少 ${place}`),
  excerpt: (square) => `棋盘的一部分，从 ${square} 开始：`,
  emptyBoard: '空棋盘。',
  board: (size) => `你的答案，棋盘为 ${size}。`,
  mistake: (mistake) => mistakes[mistake],
  fault: (fault) => {
    const { squares, count, cause } = fault;
    const at = squares.map(squareName).join('、') + (count === `${squares.length}` ? '' : ' 等');
    return word(causes(fault, at), cause);
  },
  remark: (remark) => word(remarks, remark),
  readAs: ({ form, firstLine, lastLine, rowHeader, columnHeader, otherGrids }) => {
    const lines = [...new Set([firstLine, lastLine])].join('–');
    const headers = [rowHeader && '行号', columnHeader && '列号'].filter(Boolean).join('和');
    const others = otherGrids > 0 ? `跳过了同一棋盘的另外 ${otherGrids} 个网格。` : '';
    return `第 ${lines} 行被读作${forms[form]}${headers && `，不含${headers}`}。${others}`;
  },
  readError: (cause) => word(readErrors, cause),
};
