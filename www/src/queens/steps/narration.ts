// One sentence for each step of a queens trace.
import {
  catalogue,
  counted,
  grouped,
  listed,
  squareName,
  type Wording,
  word,
} from '../../shell/catalogue';
import type { Count, Finding, Language, Line, SearchEvent, Square } from '../../shell/core';
import type { Place } from './cursor';

/** More squares than this are counted, not named. */
const MOST_NAMED = 3;

/** What a step did, with a call's finding in place of the bare fact that it looked. */
export type Happening = Finding | Exclude<SearchEvent, { kind: 'examine' }>;

type Narration = Wording<Happening>;

interface Facts {
  m: number;
  placed: number;
  open: Square[];
  overrun: boolean;
  candidates: number;
  isPruned: boolean;
  solutions: Count;
  nodes: Count;
}

function facts({ search, snapshot }: Place): Facts {
  const { queens, open, tree, counters, overrun } = snapshot;
  return {
    m: search.queens,
    placed: queens.length,
    open,
    overrun,
    candidates: tree.at(-1)?.length ?? 0,
    isPruned: search.method === 'pruned',
    solutions: counters.solutions,
    nodes: counters.nodes,
  };
}

function names(squares: Square[]): string[] {
  return squares.map(squareName);
}

const lineNames = catalogue<Record<Line, string>>(
  { row: 'row', column: 'column', diagonal: '╲ diagonal', antiDiagonal: '╱ diagonal' },
  {
    row: '同一行',
    column: '同一列',
    diagonal: '同一条正斜线（╲）',
    antiDiagonal: '同一条反斜线（╱）',
  },
);

function english({
  m,
  placed,
  open,
  overrun,
  candidates,
  isPruned,
  solutions,
  nodes,
}: Facts): Narration {
  const missing = counted(m - placed, 'more queen');
  return {
    start: () =>
      `The search for ${counted(m, 'queen')} is about to begin. Press play, or step forward.`,
    finish: () =>
      `Every branch has been tried: ${counted(solutions, 'solution')}, from ${counted(nodes, 'node')}.`,
    row: ({ row }) =>
      overrun
        ? `With ${placed} of ${m} queens placed, the exercise’s program still goes on to row ${row + 1}: it tests only after the last row.`
        : `Row ${row + 1}, with ${missing} to place: first skip the row, then try each column.`,
    skip: ({ row }) => `Add no queen to row ${row + 1}, and go on.`,
    unskip: ({ row }) =>
      `Back at row ${row + 1}: the branch that skips it is finished, so try its columns.`,
    attacked: ({ square, queen, line }) =>
      squareName(square) === squareName(queen)
        ? `${squareName(square)} already has a fixed queen.`
        : `${squareName(square)} is attacked by the queen on ${squareName(queen)}, along her ${lineNames.en[line]}.`,
    place: ({ square }) => {
      const name = squareName(square);
      if (overrun)
        return `Queen ${placed} goes on ${name}, though only ${m} may stand: nothing below can be a solution, so this work is wasted.`;
      return isPruned
        ? `Try the candidate ${name}: queen ${placed} of ${m} goes there.`
        : `${name} is safe: put queen ${placed} of ${m} there, and mark her four lines.`;
    },
    lift: ({ square }) =>
      isPruned
        ? `Backtrack: lift the queen from ${squareName(square)}, and strike it out so that no placement is found twice.`
        : `Backtrack: lift the queen from ${squareName(square)}, and unmark her four lines.`,
    solution: () =>
      `Solution ${grouped(solutions)}: every square is controlled by ${counted(m, 'queen')}.`,
    mirrorImage: () =>
      'Every square is controlled, but this is a rotation or reflection of the placement that is counted.',
    squaresOpen: () =>
      `Dead end: no queen is left to place, but ${open.length > MOST_NAMED ? `${open.length} squares` : listed('en', names(open))} ${open.length === 1 ? 'is' : 'are'} still open.`,
    tooManyQueens: () => `Dead end: the board has ${counted(placed, 'queen')}, and M is ${m}.`,
    tooFewQueens: () =>
      `Dead end: the board is controlled by only ${placed} of ${m} queens, so no safe square is left for the next.`,
    fixedConflict: () => 'Dead end: the fixed queens attack each other.',
    tooFewRows: ({ rows }) =>
      `Cut: ${missing} must be placed, one to a row, but ${rows === 0 ? 'no row is' : `only ${counted(rows, 'row is', 'rows are')}`} left.`,
    tooFewSquares: ({ squares }) =>
      `Cut: ${missing} must be placed, with only ${counted(squares, 'square')} left to try.`,
    noCandidate: ({ square }) =>
      `Cut: ${squareName(square)} is open, and every square that could control it is ruled out.`,
    openSquare: ({ square }) =>
      `Some queen must control ${squareName(square)}. It has ${counted(candidates, 'candidate')}, and no open square has fewer.`,
    spareQueens: () =>
      `Every square is controlled, so ${missing} may go on any square not yet tried.`,
  };
}

function chinese({
  m,
  placed,
  open,
  overrun,
  candidates,
  isPruned,
  solutions,
  nodes,
}: Facts): Narration {
  const missing = m - placed;
  return {
    start: () => `即将开始搜索 ${m} 个皇后的放法。请点击播放，或前进一步。`,
    finish: () =>
      `所有分支都已试完：访问了 ${grouped(nodes)} 个结点，找到 ${grouped(solutions)} 个解。`,
    row: ({ row }) =>
      overrun
        ? `只需 ${m} 个皇后，已放 ${placed} 个，原题程序却继续搜索第 ${row + 1} 行：它到最后一行之后才判断。`
        : `第 ${row + 1} 行，还要放 ${missing} 个皇后：先试这一行不放，再逐列尝试。`,
    skip: ({ row }) => `第 ${row + 1} 行不放皇后，进入下一层。`,
    unskip: ({ row }) => `回到第 ${row + 1} 行：“不放”的分支已搜索完，接着逐列尝试。`,
    attacked: ({ square, queen, line }) =>
      squareName(square) === squareName(queen)
        ? `${squareName(square)} 上已有固定的皇后。`
        : `${squareName(square)} 受到 ${squareName(queen)} 上皇后的攻击：它们在${lineNames.zh[line]}上。`,
    place: ({ square }) => {
      const name = squareName(square);
      if (overrun)
        return `在 ${name} 放第 ${placed} 个皇后，可是只允许 ${m} 个：往下不可能有解，这些搜索都是白费的。`;
      return isPruned
        ? `尝试候选位置 ${name}：在这里放第 ${placed} 个皇后（共 ${m} 个）。`
        : `${name} 没有冲突：放第 ${placed} 个皇后（共 ${m} 个），并标记它的行、列和两条斜线。`;
    },
    lift: ({ square }) =>
      isPruned
        ? `回溯：拿走 ${squareName(square)} 上的皇后，并划掉这个位置，以免同一个解被数两次。`
        : `回溯：拿走 ${squareName(square)} 上的皇后，撤销行、列和两条斜线的标记。`,
    solution: () => `第 ${grouped(solutions)} 个解：${m} 个皇后控制了全部方格。`,
    mirrorImage: () => '全部方格都被控制，但它由另一个解旋转或翻转得到，不重复计数。',
    squaresOpen: () =>
      `此路不通：皇后已经放完，但${open.length > MOST_NAMED ? `还有 ${open.length} 个方格` : ` ${names(open).join('、')} 仍`}未被控制。`,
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

const narrators = catalogue(english, chinese);

export function happening({ snapshot: { event } }: Place): Happening {
  return event.kind === 'examine' ? event.finding : event;
}

export function narrate(lang: Language, place: Place): string {
  return word(narrators[lang](facts(place)), happening(place));
}
