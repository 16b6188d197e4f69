import { grouped } from '../../shell/formats';
import type { Messages } from '..';

const BY_ROWS = '逐行搜索：先跳过本行，再从左到右尝试安全的方格。';

export const ask: Messages['ask'] = {
  show: '查看答案',
  another: '换一题',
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
    fewer: '没有这么多。你的每种放法都控制了全部方格吗？有没有重复计数？',
    more: '不止这么多。按顺序枚举第一个皇后的方格，再分别计数。',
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
  deadEnd: '这个局面无法完成，请退回一步。',
  given: '这块骨牌是题目给定的。',
  keeping: (kept, moves) => `保留你 ${moves} 步中的 ${kept} 步作为开局`,

  move: (move, moves) => `第 ${move} 步，共 ${moves} 步。`,
  movesRight: (right, moves) => `${moves} 步中答对了 ${right} 步。`,
  noMoves: '从这一步起，算法已没有可走的步骤。',
  wrongMove: '不对。',
  fromStep: (step) => `从第 ${grouped(step)} 步开始`,
  beTheSearch: (size, queens, method) =>
    `在 ${size} 棋盘上放${queens === undefined ? '最少的' : ` ${queens} 个`}皇后，“${method}”的搜索接下来怎么走？`,
  atRow: (row) => `现在要决定第 ${row} 行。`,
  pastLastRow: '搜索已越过最后一行。',
  pickAMove: '选一个方格放皇后，或按一个按钮。',
  made: {
    place: (square) => `刚才在 ${square} 放了皇后。`,
    lift: (square) => `刚才拿走了 ${square} 上的皇后。`,
    skip: (row) => `刚才跳过了第 ${row} 行。`,
    unskip: (row) => `刚才回到了先前跳过的第 ${row} 行。`,
    laid: (pieces) => `已经放了 ${grouped(pieces)} 块骨牌。`,
  },
  skip: '跳过这一行',
  backUp: '回溯',
  nothingLeft: '那次调用已没有可试的安全方格，所以返回了。',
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
  wrongOutput: '还不对。改好程序后再提交一次。',
  pasteIt: '用你的程序解这道题，把输出粘贴过来，再按“提交”。',
  paper: {
    methods: {
      exercise: `${BY_ROWS}剩余行数不够、越过最后一行或本行没有选择时回溯。`,
      textbook: `${BY_ROWS}剩余行数不够、皇后放满或本行没有选择时回溯。`,
      pruned:
        '取候选位置最少的第一个未控制方格，按行列顺序逐个尝试候选位置，试过即划掉。皇后放满或没有候选位置时回溯。',
      classic: '逐行从左到右尝试安全的方格。没有可试的方格或越过最后一行时回溯。',
    },
    blank: (label) => `${label}：________`,
    finish: '请完成棋盘，或说明无法完成。',
    searchMoves: (moves) => `写出接下来的 ${moves} 步：放皇后的方格、跳过一行，或回溯。`,
    pieces: (moves) => `画出接下来的 ${moves} 块骨牌，并按顺序编号。`,
    levels: (moves) => `画出接下来 ${moves} 层的骨牌。`,
    output: '写出程序的输出。',
  },
  keys: {
    number: (label, answer) => `${label}：${answer}。`,
    noTiling: '无法覆盖。',
    noWay: '无法完成。',
    onBoard: '棋盘上是一种正确答案。',
    moves: (moves) => `接下来的各步：${moves.join('、')}。`,
    pieces: '接下来的骨牌已按顺序编号，画在棋盘上。',
    levels: '接下来的各层已画在棋盘上，每层一种颜色。',
    output: (line) => `正确的程序输出“${line}”。`,
    program: '这是一个正确的程序。',
  },
  troubles: {
    tooLong: '得分已提交，但你的答案太长，课程平台存不下。请自己保存一份。',
    refused: '课程平台没有接收这次结果。请检查网络，然后重新加载页面。',
  },
};
