import type { Fact, QueensHolder, Spot, SquareInCall } from '../../shell/core';
import { grouped, spotName, type Wording, word } from '../../shell/formats';
import type { Messages } from '..';

const MOST_LISTED = 6;

const all = (spots: Spot[]): string =>
  `${spots.slice(0, MOST_LISTED).map(spotName).join('、')}${spots.length > MOST_LISTED ? ' 等' : ''}`;

const neverReaches = (wanted: Spot[], standing: Spot[]): string =>
  `搜索从未到达放法 ${all(wanted)}。${standing.length > 0 ? `已放好 ${all(standing)} 时` : '还没放皇后时'}，`;

const facts = (line: number): Wording<Fact> => ({
  goesOn: ({ queen, attacker }) =>
    `第 ${line} 行带着 ${spotName(queen)} 的皇后继续往下，可是 ${spotName(attacker)} 攻击她。`,
  countsOpen: ({ queens, square }) =>
    `第 ${line} 行把 ${all(queens)} 算作一种放法，可是没有皇后控制 ${spotName(square)}。`,
  countsOtherNumber: ({ queens, wanted }) =>
    `第 ${line} 行计入的放法有 ${queens.length} 个皇后，而不是 ${wanted} 个。`,
  countsOffBoard: ({ queen }) =>
    `第 ${line} 行计入的放法里有皇后在 ${spotName(queen)}，那在棋盘之外。`,
  countsAgain: ({ queens }) => `第 ${line} 行第二次计入 ${all(queens)}。`,
  countedBefore: ({ queens }) => `第一次的放置顺序是 ${all(queens)}。`,
  placedLast: ({ queen }) => `这一次，第 ${line} 行最后放的是 ${spotName(queen)}。`,
  notCounted: ({ queens }) => `搜索到达了放法 ${all(queens)}，却在第 ${line} 行折返，没有计入。`,
  refuses: ({ wanted, standing, square }) =>
    `${neverReaches(wanted, standing)}第 ${line} 行拒绝了 ${spotName(square)}，而这一格是安全的。`,
  neverPlaces: ({ wanted, standing, square }) =>
    `${neverReaches(wanted, standing)}它从未在 ${spotName(square)} 放皇后，就在第 ${line} 行折返了。`,
  lastTried: ({ square }) => `第 ${line} 行负责选方格，它在那里最后试的是 ${spotName(square)}。`,
  returned: ({ call, value }) => `${call} 在第 ${line} 行返回了 ${value}。`,
  tested: () => `在那之前的最后一次判断在第 ${line} 行。`,
  leftover: ({ cell, value, before }) =>
    `判断时 ${cell} 是 ${value}。它原本是 ${before}，是第 ${line} 行在早先一次已放弃的尝试中改掉的。`,

  givenUp: () => `那次尝试在第 ${line} 行往下递归，回来之后没有撤销这个改动。`,
  sharedCounter: ({ name, before, value }) =>
    `第 ${line} 行调用时 ${name} 是 ${before}，返回时却是 ${value}：每一层调用共用同一个 ${name}。`,
  sharedRows: ({ name, written }) =>
    `第 ${line} 行建的 ${name} 各行其实是同一个列表：第 ${written} 行只改一格，每一行却都变了。`,

  writesOnHole: ({ label, square }) =>
    `第 ${line} 行把 ${label} 写到 ${spotName(square)}，而那是特殊方格。`,
  writesOver: ({ label, square, old }) =>
    `第 ${line} 行把 ${label} 写到 ${spotName(square)}，而骨牌 ${old} 已经盖住了它。`,
  writesOffBoard: ({ label, square }) =>
    `第 ${line} 行把 ${label} 写到 ${spotName(square)}，那在棋盘之外。`,
  notAnL: ({ label, squares }) =>
    `第 ${line} 行使编号 ${label} 落在 ${all(squares)}，这不是一个 L 形。`,
  uncovered: ({ squares }) => `到最后，${all(squares)} 仍没有盖住。`,
  writesOnCopy: ({ name }) => `第 ${line} 行写的是 ${name} 的副本，所以输出的棋盘还是空的。`,
  copyIsLost: ({ call }) => `${call} 在第 ${line} 行得到自己的一份副本，返回时就丢掉了。`,
  laysCentre: ({ call, side }) =>
    `${call} 在第 ${line} 行放下了那块 ${side}×${side} 子棋盘的中心骨牌。`,
  writesNothing: ({ call }) => `随后 ${call} 在第 ${line} 行返回，什么也没有写。`,
  lastCall: ({ call, calls }) => `它做了 ${calls} 次调用，最后一次是第 ${line} 行的 ${call}。`,
  called: ({ call }) => `这发生在第 ${line} 行调用的 ${call} 里。`,

  stops: () => `程序停在第 ${line} 行。`,
  outOfRange: ({ cell, name, length }) =>
    `它访问 ${cell}，可是那里的长度只有 ${length}。${name} 最早出现在第 ${line} 行。`,
  holds: ({ name, value }) =>
    value === '?'
      ? `第 ${line} 行的 ${name} 还没有值。`
      : `${name} 是 ${value}，来自第 ${line} 行。`,
  callsItself: ({ call }) => `第 ${line} 行调用 ${call}，而完全相同的调用还没有结束。`,
  goesDeeper: ({ call, depth }) => `第 ${line} 行调用 ${call}，已经深达 ${grouped(depth)} 层。`,
  goesRound: ({ steps }) =>
    `它从第 ${line} 行起兜圈子：同样的 ${grouped(steps)} 步反复执行，直到跟踪结束。`,
  stillRunning: ({ steps }) => `${grouped(steps)} 步之后它还在运行，仍没有走出第 ${line} 行。`,
  setsBack: ({ name }) => `每转一圈，第 ${line} 行都把 ${name} 改回去。`,
});

const rowAnd = (row: string | undefined): string => (row ? `行 ${row}` : '每层调用一行');
const upTo = (cut: string | undefined): string => (cut ? `（下标 ${cut} 之前）` : '');

const squares: Wording<SquareInCall> = {
  two: ({ row, column }) => `${rowAnd(row)}，列 ${column}`,
  bit: ({ row, column }) => `${rowAnd(row)}，列是 ${column} 的二进制位`,
  numbered: ({ name }) => `方格编号 ${name}`,
  pair: ({ name }) => `方格 ${name}`,
};

const holders: Wording<QueensHolder> = {
  calls: ({ square, lines }) =>
    `${word(squares, square)}${lines.length > 0 ? `（第 ${lines.join('、')} 行）` : ''}`,
  columns: ({ name, cut }) => `${name} 中每行的列号${upTo(cut)}`,
  pairs: ({ name, cut }) => `${name} 中的方格${upTo(cut)}`,
  numbers: ({ name }) => `${name} 中的方格编号`,
  grid: ({ name, mark }) => `${name} 中的每个 ${mark}`,
};

export const follow: Messages['follow'] = {
  watch: '看它运行',
  following: '正在逐步跟踪',
  unfollowed: '我没能跟踪到这个程序第一次出错的地方。下面是出错的用例，你可以单步查看。',
  searchesWell: '它的搜索计入的正是全部正确放法。请检查它是怎样保存或输出这些放法的。',
  facts,
  ran: (line) => `刚执行完第 ${line} 行：`,
  runs: (line) => `接下来是第 ${line} 行：`,
  queensKey: '圆圈是没有皇后控制的方格，每个圆点表示一个控制它的皇后。虚线框是正在尝试的方格。',
  returns: (call, value) => `${call} 返回${value === undefined ? '' : ` ${value}`}。`,
  atLine: (line) => `第 ${line} 行`,
  cut: (steps) => `运行还没结束：只跟踪了前 ${grouped(steps)} 步。`,
  variables: '变量',
  tree: '它的递归树',
  boardIs: '棋盘取自',
  reading: (reading) => {
    if ('tiling' in reading) return `${reading.tiling.name}，从 ${reading.tiling.origin} 起`;
    const {
      holder,
      origin: [row, col],
    } = reading.queens;
    return `${word(holders, holder)}，从 ${row === col ? row : `${row} 和 ${col}`} 起`;
  },
  noReading: '不读取',
  unproved: '没能在它的变量里找到棋盘，所以图不会随步骤变化。',
};
