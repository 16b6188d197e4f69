import type {
  Case,
  Flaw,
  Line,
  QueensFault,
  QueensForm,
  QueensMistake,
  QueensRemark,
  QueensUnreadable,
} from '../../shell/core';
import { grouped, sizeName, sizeParam, squareName, type Wording, word } from '../../shell/formats';
import type { Messages } from '..';
import { isSource } from './check';

const input = ({ size, queens }: Case): string => `“${sizeParam(size)} ${queens}”`;

const forms: Record<QueensForm, string> = {
  columns: '每行皇后所在的列',
  boards: '棋盘',
  pairs: '行号和列号',
  squares: '方格的名称',
};

const alongLines: Record<Line, string> = {
  row: '同一行',
  column: '同一列',
  diagonal: '从左上到右下的斜线',
  antiDiagonal: '从右上到左下的斜线',
};

const flaws: (fault: QueensFault) => Wording<Flaw> = ({ line, case: asked, queens = [] }) => ({
  wrongCount: ({ found, expected }) =>
    `第 ${line} 行：${input(asked)}得到 ${grouped(found)}，应为 ${grouped(expected)}。`,
  noRightCount: ({ found, expected }) =>
    `方案数可能是 ${found.map(grouped).join(' 或 ')}，但${input(asked)}应为 ${grouped(expected)}。`,
  offBoard: () => `第 ${line} 行：有皇后在棋盘之外。`,
  wrongNumber: () => `第 ${line} 行有 ${queens.length} 个皇后，应为 ${asked.queens} 个。`,
  attack: ({ pair }) => `第 ${line} 行：${pair.map(squareName).join(' 和 ')} 的皇后互相攻击。`,
  open: ({ square }) => `第 ${line} 行：没有皇后控制 ${squareName(square)}。`,
  repeat: ({ first }) => `第 ${line} 行与第 ${first} 行的方案重复。`,
  missing: ({ count }) =>
    `少了${count ? ` ${grouped(count)} 个` : '一些'}方案${queens.length > 0 ? `，例如 ${queens.map(squareName).join(' ')}` : ''}。`,
});

const mistakes: Record<QueensMistake, string> = {
  'counted-twice': '棋盘之外的那一行既“不放”又“放”，每个方案都算了两次。',
  'every-order': '把皇后看作各不相同，每个方案的每种排列都算了一次。',
  unique: '旋转或翻转后相同的方案只算了一次。',
  'at-most-m': '不足 M 个皇后的方案也算了进去。',
  'no-skip': '放完最后一个皇后之前，从不跳过任何一行。',
  attacks: '允许了皇后互相攻击。',
  'last-row-lost': '先判断“越过最后一行”并返回，然后才判断是否放满 M 个。',
  'abs-diagonal': '用 abs(r − c) 给斜线编号，两条斜线用了同一个编号。',
  'cover-one-diagonal': '判断是否控制全盘时，漏了一个方向的斜线。',
  'cover-off-by-one': '判断是否控制全盘时，漏了最后一行和最后一列。',
  'no-cover-test': '没有判断是否控制全盘。',
  'one-diagonal': '判断冲突时，漏了一个方向的斜线。',
  'no-diagonals': '判断冲突时，两个方向的斜线都漏了。',
};

const remarks: Wording<QueensRemark> = {
  oneOf: ({ count }) =>
    count ? `这是 ${grouped(count)} 个方案中的 1 个。` : '这只是一个方案，不是方案数。',
  rightFor: ({ case: other }) =>
    `这是${input(other)}${other.queens === other.size.rows ? '（M = N）' : ''}的正确答案。`,
  clashes: ({ line }) => `所有冲突都发生在${line ? alongLines[line] : '斜线'}上。`,
  onlyOpen: () => '皇后之间没有冲突，但每个错误的方案都有方格未被控制。',
  onlyRepeats: () => '方案都合法，但有的出现了不止一次。',
  onlyMissing: ({ count }) => `方案都合法，但少了${count ? ` ${grouped(count)} 个` : '一些'}。`,
};

const readErrors: Wording<QueensUnreadable> = {
  empty: () => '没有可检查的内容。',
  tooLong: () => '文本太长：上限是 64 MiB。',
  noAnswer: () =>
    '没有找到方案数，也没有找到“2 4 1 3”或棋盘图这样的方案。如果程序没有输出答案，可能是搜索什么也没有找到。',
  noTable: () => '没有找到“N M 方案数”格式的行。',
  badTableLine: ({ line }) => `第 ${line} 行不像表中其他各行那样是“N M 方案数”。`,
  otherCases: ({ asked }) =>
    `这些是其他用例的“N M 方案数”。请加上${input(asked)}这一行，或者把 N 和 M 改成其中一个用例。`,
  tooSlow: ({ line, case: slow }) =>
    `第 ${line} 行要算很久。请删去这一行，或者把 N 和 M 改成${input(slow)}单独检查。`,
  source: isSource,
  unclear: ({ line }) =>
    `无法判断第 ${line} 行是方案数、这个棋盘上的方案，还是别的内容。请确认 N 和 M，并且只输出答案。`,
  severalCounts: ({ first, second }) =>
    `第 ${first} 行${first === second ? '' : `和第 ${second} 行`}的几个数都可能是方案数。请只输出一个。`,
  crashed: ({ line }) => `你的程序崩溃了，见第 ${line} 行。请先解决这个问题。`,
};

export const queensCheck: Messages['queensCheck'] = {
  question: (size, queens, attacks) =>
    `在 ${size} 棋盘上放${queens === undefined ? '最少的' : ` ${queens} 个`}皇后${attacks ? '（允许互相攻击）' : ''}，你的程序对吗？`,
  placeholder: '粘贴或拖放到这里：\n方案数、各个方案，\n或每行一个“N M 方案数”。',
  unshared: '链接和 HTML 文件里只有题目，没有你的程序的输出。',
  right: '正确',
  wrong: '错误',
  facts: ({ reading, faultCount, case: { size, queens } }) => {
    if (reading.cases > 0)
      return `共 ${reading.cases} 个用例${faultCount > 0 ? `，错了 ${faultCount} 个` : ''}`;
    return faultCount > 0 ? `共 ${grouped(faultCount)} 处` : `${sizeName(size)}，${queens} 个皇后`;
  },
  fault: (fault) => word(flaws(fault), fault.flaw),
  moreFaults: (listed) => `只列出 ${listed} 处。`,
  mistake: (mistake) => mistakes[mistake],
  example: ({ evidence: { case: small, found, expected }, queens, isExtra }, isPlacement) => {
    const effect = isExtra ? (isPlacement ? '重复计算了' : '多算了不合要求的') : '漏掉了';
    return `有这个错误时，${input(small)}得到 ${grouped(found)}，应为 ${grouped(expected)}：它${effect} ${queens.map(squareName).join(' ')}。`;
  },
  telling: (small, counts) =>
    `要分清是哪一个，请用${input(small)}运行你的程序。这些错误依次得到 ${counts.map(grouped).join('、')}。`,
  noMatch:
    '凭这个结果还不能指出是哪种已知的错误。请用几个小用例运行你的程序，把各个结果填在“?”处。',
  fillIn: '列出这些用例',
  listPlacements: (smallest) =>
    `已知出错的最小用例是${input(smallest)}。请让程序输出它在这个用例中计入的每个方案，再粘贴到这里。`,
  askThat: (smallest) => `检查${input(smallest)}`,
  remark: (remark) => word(remarks, remark),
  firstPlacement: '你的第一个方案。',
  readAs: ({ form, placements, count, cases }) => {
    const parts = [
      form && `${grouped(placements)} 个方案（写作${forms[form]}）`,
      count && `方案数 ${count}`,
      cases > 0 && `${cases} 个用例的方案数`,
    ];
    return `读到：${parts.filter(Boolean).join('，')}。`;
  },
  readError: (cause) => word(readErrors, cause),
};
