import type { Line } from '../../shell/core';
import { grouped, squareName, type Wording } from '../../shell/formats';
import type { Messages } from '..';
import type { Facts, Happening } from '../en/queens-steps';

/** More squares than this are counted, not named. */
const MOST_NAMED = 3;

const lineNames: Record<Line, string> = {
  row: '同一行',
  column: '同一列',
  diagonal: '同一条正斜线（╲）',
  antiDiagonal: '同一条反斜线（╱）',
};

function narration({
  m,
  placed,
  open,
  overrun,
  candidates,
  isPruned,
  isClassic,
  solutions,
  nodes,
}: Facts): Wording<Happening> {
  const lines = isClassic ? '列和两条斜线' : '行、列和两条斜线';
  const missing = m - placed;
  return {
    start: () => `即将开始搜索 ${m} 个皇后的放法。请点击播放，或前进一步。`,
    finish: () =>
      `所有分支都已试完：访问了 ${grouped(nodes)} 个结点，找到 ${grouped(solutions)} 个解。`,
    row: ({ row }) =>
      overrun
        ? `只需 ${m} 个皇后，已放 ${placed} 个，这种搜索却继续搜索第 ${row + 1} 行：它到最后一行之后才判断。`
        : isClassic
          ? `第 ${row + 1} 行必须有一个皇后：逐列尝试。`
          : `第 ${row + 1} 行，还要放 ${missing} 个皇后：先试这一行不放，再逐列尝试。`,
    skip: ({ row }) => `第 ${row + 1} 行不放皇后，进入下一层。`,
    unskip: ({ row }) => `回到第 ${row + 1} 行：“不放”的分支已搜索完，接着逐列尝试。`,
    attacked: ({ square, queen, line }) =>
      squareName(square) === squareName(queen)
        ? `${squareName(square)} 上已有固定的皇后。`
        : `${squareName(square)} 受到 ${squareName(queen)} 上皇后的攻击：它们在${lineNames[line]}上。`,
    place: ({ square }) => {
      const name = squareName(square);
      if (overrun)
        return `在 ${name} 放第 ${placed} 个皇后，可是只允许 ${m} 个：往下不可能有解，这些搜索都是白费的。`;
      return isPruned
        ? `尝试候选位置 ${name}：在这里放第 ${placed} 个皇后（共 ${m} 个）。`
        : `${name} 没有冲突：放第 ${placed} 个皇后（共 ${m} 个），并标记它的${lines}。`;
    },
    lift: ({ square }) =>
      isPruned
        ? `回溯：拿走 ${squareName(square)} 上的皇后，并划掉这个位置，以免同一个解被数两次。`
        : `回溯：拿走 ${squareName(square)} 上的皇后，撤销${lines}的标记。`,
    solution: () =>
      isClassic
        ? `第 ${grouped(solutions)} 个解：每行都有一个皇后，且互不攻击。`
        : `第 ${grouped(solutions)} 个解：${m} 个皇后控制了全部方格。`,
    mirrorImage: () => '全部方格都被控制，但它由另一个解旋转或翻转得到，不重复计数。',
    squaresOpen: () =>
      `此路不通：皇后已经放完，但${open.length > MOST_NAMED ? `还有 ${open.length} 个方格` : ` ${open.map(squareName).join('、')} 仍`}未被控制。`,
    tooManyQueens: () => `此路不通：棋盘上有 ${placed} 个皇后，而 M 是 ${m}。`,
    tooFewQueens: () => `此路不通：${placed} 个皇后已控制全盘，其余 ${missing} 个没有安全的位置。`,
    fixedConflict: () => '此路不通：固定的皇后互相攻击。',
    tooFewRows: ({ rows }) =>
      `剪枝：还要放 ${missing} 个皇后，每行最多一个，但${rows === 0 ? '已经没有剩余的' : `只剩 ${rows} `}行。`,
    tooFewSquares: ({ squares }) =>
      `剪枝：还要放 ${missing} 个皇后，但只剩 ${squares} 个方格可试。`,
    noCandidate: ({ square }) =>
      `剪枝：${squareName(square)} 未被控制，而能控制它的位置都已被排除。`,
    openSquare: ({ square }) =>
      `${squareName(square)} 必须被某个皇后控制。它有 ${candidates} 个候选位置，是未被控制的方格中最少的。`,
    spareQueens: () => `全部方格都已被控制，其余 ${missing} 个皇后可以放在任何还没试过的方格上。`,
  };
}

export const queensSteps: Messages['queensSteps'] = {
  method: '方法',
  methods: { exercise: '最后判断', textbook: '放满即停', pruned: '先难后易', classic: '每行一个' },
  methodLines: {
    exercise: '逐行搜索，最后一行之后才判断。',
    textbook: '逐行搜索，放满 M 个就判断。',
    pruned: '先处理最难控制的方格。',
    classic: '每行放一个，即 M = N 的 N 皇后问题。',
  },
  plainProgram: '这个程序只处理正方形棋盘，不含其他选项。',
  nextSolution: '下一个解',
  searching: '正在搜索',
  seeking: (step) => `正在前往第 ${grouped(step)} 步…`,
  findingFewest: '正在求最少需要几个皇后…',
  needsPruned: '这种方法每行最多放一个皇后，不能用于允许互相攻击的情形。',
  usePruned: '改用“先难后易”',
  forbidAttacks: '不允许攻击',
  controlled: '已控制',
  leftOpen: '未被控制',
  toControl: '待控制',
  candidate: '候选位置',
  struck: '已划掉',
  arrays: '标记数组',
  marked: (name, entries) => `${name} 已标记：${entries.length > 0 ? entries.join('、') : '无'}`,
  indexHint: '方格两角的数字是 diag ╲ 和 anti ╱ 的下标。',
  nodes: '已访问结点',
  cuts: '剪枝',
  solutions: '解',
  tree: '搜索树',
  root: '根',
  skip: '不放',
  attacked: '冲突',
  deadEnd: '不通',
  cut: '剪枝',
  solution: '解',
  subtreeNodes: '子树结点数',
  subtreeSolutions: '子树解数',
  showHidden: (count) => `展开其余 ${count} 个`,
  fold: '收起',
  totals: ({ nodes, cuts, solutions }) =>
    `${grouped(nodes)} 个结点，${grouped(cuts)} 次剪枝，${grouped(solutions)} 个解`,
  comparison: '完整搜索的结点数',
  prunedLoses:
    'M = N 时每行都要有皇后。“先难后易”不知道这一点，所以某一行已经无处可放时，它仍会继续搜索。',
  notApplicable: '不支持互相攻击',

  countAll: '开始统计',
  mayTakeLong: '棋盘较大，可能需要很长时间。',
  phrases: {
    rowsLeft: '剩余行数',
    squaresLeft: '剩余方格数',
    cut: '剪枝',
    skip: '不放',
    backtrack: '回溯',
    covered: '控制全盘',
    fixedRow: 'r 行已固定',
    columns: '每一列 c',
    marked: '行、列或斜线已标记',
    fewest: '候选位置最少的未控制方格',
    noCandidate: 's 没有候选位置',
    candidates: 's 的每个候选位置 q',
    anywhere: '已控制全盘时，q 任选',
    strike: '划掉 q',
  },
  narration,
};
