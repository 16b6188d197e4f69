import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const ask: Messages['ask'] = {
  show: '查看答案',
  another: '换一题',
  shown: '答案已显示。',
  right: '正确。',
  waiting: '正在核对…',
  score: (score) => `得分：${Math.round(score * 100)}%`,

  submit: '提交',
  unread: '请输入一个整数，例如 1250。这次不计入尝试。',
  none: '无解',
  saysNone: /^(无|無|无解|無解|没有|沒有|不存在)。?$/,
  isNot: (guess) => (guess === 'none' ? '不对：有解。' : `不是 ${grouped(guess)}。`),

  ways: '方案数',
  fewest: '最少的皇后数',
  fewestIf: (attacks) => `这是皇后${attacks ? '可以' : '不能'}互相攻击时的最少数目。`,
  tooFew: '这么少的皇后，无论怎么放都会有方格不受控制。',
  fewerWill: '用更少的皇后也能做到。',
  notUnique: '这个数把旋转和翻转分开计算了。',
  notFixed: '这个数把不含固定皇后的方案也算进去了。',

  pieces: '骨牌数',
  tilings: '覆盖方案数',
  noTiling: '无法覆盖',
  nudges: {
    area: '数一数要覆盖的方格。一块骨牌占几格？',
    recurrence: '中心放一块骨牌，就得到四个各缺一格的小棋盘：T(k) = 4·T(k − 1) + 1。',
    blocks: '两块骨牌能拼成 2×3 的长方形。能把棋盘的大部分切成这样的长方形吗？',
    corner: '列出覆盖一个角的各种方法，再分别数剩下部分的覆盖方案。',
    isThereOne: '要覆盖的方格数是 3 的倍数吗？如果是，每个角和每条边都能盖住吗？',
  },

  finishIt: '请完成棋盘。使用提示会降低得分。',
  hint: '提示',
  noWay: '无法完成',
  thereIsAWay: '不对：可以完成。',
  deadEnd: '这个局面无法完成。',
  given: '这块骨牌是题目给定的。',
  keeping: (kept, moves) => `保留你 ${moves} 步中的 ${kept} 步作为开局`,

  move: (move, moves) => `第 ${move} 步，共 ${moves} 步。`,
  noMoves: '从这一步起，算法已没有可走的步骤。',
  wrongMove: '不对。',
  fromStep: (step) => `从第 ${grouped(step)} 步开始`,
  beTheSearch: (method) => `你来执行搜索（${method}）。选出下一个皇后的方格，或按一个按钮。`,
  skip: '跳过这一行',
  backUp: '回溯',
  nothingLeft: '这次调用已没有安全的选择，所以返回。',
  inOrder: '一次调用要从左到右试完所有选择才返回。',
  beTheRecursion: '你来执行算法。选出下一块骨牌盖住的一个方格。',
  beTheLevels: '你来执行算法。选出下一层任意一块骨牌盖住的一个方格。',
  pieceMisses: {
    otherBoard: (size, origin) =>
      `各子棋盘按左上、右上、左下、右下依次完成，所以下一个是 ${origin} 处的 ${size} 棋盘。`,
    offCentre: (size) => `${size} 棋盘的第一块骨牌放在它的中心。`,
    takenQuadrant: () => '那个子棋盘已经缺一格，骨牌要盖住另外三个子棋盘。',
  },

  notThisCase: '这是一张表。请只粘贴这个棋盘和这个 M 的输出。',
  wrongOutput: '还不对。改好程序后再粘贴一次。',
  pasteIt: '用你的程序解这道题，再把输出粘贴过来。',
};
