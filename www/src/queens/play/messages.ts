import { catalogue, counted, grouped, squareName, type Wording } from '../../shell/catalogue';
import type { Obstacle } from '../../shell/core';

/** The obstacles that read differently when the queens were put down by hand. */
type OwnObstacle = Extract<
  Obstacle,
  { kind: 'fixedConflict' | 'tooManyFixed' | 'fixedLeaveOpen' | 'noRoom' }
>;

export const deadEndText = catalogue<Wording<OwnObstacle>>(
  {
    fixedConflict: ({ first, second }) =>
      `${squareName(first)} and ${squareName(second)} attack each other.`,
    tooManyFixed: ({ fixed }) => `The board has ${counted(fixed, 'queen')}, which is more than M.`,
    fixedLeaveOpen: ({ open }) => `No queen is left for ${counted(open, 'open square')}.`,
    noRoom: ({ room }) =>
      room === 0 ? 'No safe square is left.' : `There is room for at most ${room} more.`,
  },
  {
    fixedConflict: ({ first, second }) =>
      `${squareName(first)} 和 ${squareName(second)} 互相攻击。`,
    tooManyFixed: ({ fixed }) => `已经放了 ${fixed} 个皇后，比 M 还多。`,
    fixedLeaveOpen: ({ open }) => `皇后已经用完，还有 ${open} 个方格未被控制。`,
    noRoom: ({ room }) => (room === 0 ? '已经没有安全的方格。' : `最多还能放 ${room} 个皇后。`),
  },
);

export const playText = catalogue(
  {
    question: (size: string, queens: number | undefined, attacks: boolean): string => {
      const many = queens === undefined ? 'as few queens as possible' : counted(queens, 'queen');
      const rule = attacks ? ', attacks allowed' : ', none attacking another';
      return `Control the whole ${size} board with ${many}${queens === 1 ? '' : rule}.`;
    },
    ways: (count: string): string => `${count === '1' ? 'way' : 'ways'} to finish`,

    wonWith: (queens: number) => `Every square is controlled with ${counted(queens, 'queen')}.`,
    state: (placed: number, queens: number | undefined, open: number) =>
      `${placed}${queens === undefined ? '' : ` of ${queens}`} placed · ${counted(open, 'square')} open`,
    countingLive: 'It can be finished. Counting',

    lookingBack: 'Looking for a way back',
    deadEnd: 'ways to finish: a dead end',
    noCompletion: 'No placement has all of these queens.',
    noPlacement: 'Even the empty board has no placement.',

    takeBack: (queens: number) => `Take back ${counted(queens, 'queen')}`,

    bestHint: (square: string, count: string) =>
      `Try ${square}: it keeps the most ways, ${grouped(count)}.`,
    anyHint: (square: string) => `Try ${square}: it can be finished from there.`,
    howTo: 'Click to add or remove a queen, or drag her.',
    keys: 'On the board, arrow keys move, Enter adds or removes a queen, and Shift with an arrow carries her. Ctrl+Z undoes.',
    isFixed: (square: string) => `The queen on ${square} is fixed.`,
    through: (count: string) => ` A queen here leaves ${counted(count, 'way')}.`,
    open: 'open',
    cover: 'times controlled',
    heat: 'Ways with a queen here',
    shortHeat: 'Ways',
    notUnique: 'Play counts rotations and reflections separately.',
    textKey: 'Q: a queen. A dot: an open square. A number: the queens that control the square.',
    heatKey: 'Below that, the ways to finish with a queen on each square.',
  },
  {
    question: (size, queens, attacks) =>
      `用${queens === undefined ? '尽可能少的' : ` ${queens} 个`}${attacks ? '可以互相攻击的' : '互不攻击的'}皇后控制整个 ${size} 棋盘。`,
    ways: () => '种完成方法',

    wonWith: (queens) => `${queens} 个皇后控制了所有方格。`,
    state: (placed, queens, open) =>
      `已放 ${placed}${queens === undefined ? '' : ` / ${queens}`} 个 · ${open} 个方格未被控制`,
    countingLive: '可以完成。正在计数',

    lookingBack: '正在寻找退路',
    deadEnd: '种完成方法：死路',
    noCompletion: '没有任何方案包含这些皇后。',
    noPlacement: '即使从空棋盘开始也没有方案。',

    takeBack: (queens) => `拿走 ${queens} 个皇后`,

    bestHint: (square, count) =>
      `试试 ${square}：放在这里还有 ${grouped(count)} 种方法，是最多的。`,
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
  },
);
