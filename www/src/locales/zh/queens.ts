import { squareName } from '../../shell/formats';
import type { Messages } from '..';

/** More queens than this are counted, not named. */
const MOST_CONTROLLERS = 4;

export const queens: Messages['queens'] = {
  name: '皇后的控制力',
  question: ({ attacks, unique, fixed }, board, queens) => {
    const kind = attacks ? '可以互相攻击的' : '互不攻击的';
    const where =
      fixed.length > 3
        ? `其中 ${fixed.length} 个位置固定`
        : `${fixed.map(squareName).join('、')} 必须放`;
    const conditions = fixed.length > 0 ? `（${where}）` : '';
    const ways = unique ? '有多少种本质不同的放法？' : '有多少种放法？';
    return queens === undefined
      ? `最少用几个${kind}皇后${conditions}能控制整个 ${board} 棋盘？${ways}`
      : `用 ${queens} 个${kind}皇后${conditions}控制整个 ${board} 棋盘，${ways}`;
  },
  trying: (queens) => `正在尝试 ${queens} 个皇后`,
  tryQueens: (queens) => `试试 M = ${queens}`,
  board: (size, squares) =>
    `${size} 棋盘，${squares.length > 0 ? `皇后位于 ${squares.join('、')}` : '没有皇后'}`,
  queenControls: (square) => `${square} 的皇后控制这几条线。`,
  controlledBy: (square, queens) =>
    `${square} 被 ${queens.length > MOST_CONTROLLERS ? `${queens.length} 个皇后` : `${queens.join('、')} `}控制。`,
  open: (square) => `没有皇后控制 ${square}。`,
  obstacles: {
    fixedConflict: ({ first, second }) =>
      `固定在 ${squareName(first)} 和 ${squareName(second)} 的皇后互相攻击。`,
    tooManyFixed: ({ fixed }) => `已经固定了 ${fixed} 个皇后，比 M 还多。`,
    noQueens: () => '没有皇后，就没有方格被控制。',
    tooFewSquares: ({ squares }) => `棋盘只有 ${squares} 个方格。`,
    tooFewLines: ({ line, lines }) => {
      const name = line === 'row' ? '行' : '列';
      return `每个皇后要独占一${name}，而棋盘只有 ${lines} ${name}。`;
    },
    fixedLeaveOpen: ({ first, open }) =>
      `皇后全部固定，仍有 ${open} 个方格未被控制，例如 ${squareName(first)}。`,
    noRoom: ({ room }) => `固定的皇后留下的安全方格最多还能放 ${room} 个皇后。`,
    tooFewQueens: ({ emptyRows, emptyCols, rim, reach }) =>
      `皇后太少：有 ${emptyRows} 行、${emptyCols} 列空着，它们最外圈的 ${rim} 个交点只能靠斜线控制，而斜线最多够到 ${reach} 个。`,
  },
  controls: {
    size: '棋盘 N',
    queens: '皇后数 M',
    fewest: '皇后尽可能少',
    nQueens: 'M = N，随棋盘大小变化',
    attacks: '允许皇后互相攻击',
    unique: '旋转、翻转后相同的只算一次',
    fixed: '必须放皇后的方格',
    fixedExample: '例如 r1c1-r2c3',
  },
};
