// Words the core's reasons for refusing a value.
import { catalogue, grouped, sizeName, squareName, type Wording, word } from './catalogue';
import type { InputError, Language, Param, ParamError } from './core';

const MAX_QUOTED_LENGTH = 40;

function quoted(text: string): string {
  return `“${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}”`;
}

const causes = catalogue<Wording<InputError>>(
  {
    empty: () => 'it is empty',
    notANumber: () => 'it is not a number',
    negative: () => 'it is negative',
    fractional: () => 'it is not a whole number',
    tooLarge: ({ most }) => `the limit is ${grouped(most)}`,
    tooSmall: ({ least }) => `the least allowed is ${grouped(least)}`,
    notOneOf: ({ allowed }) => `it must be one of ${allowed.join(', ')}`,
    notASize: () => 'it is not a size',
    boardTooLarge: ({ most }) => `the limit is ${most}×${most}`,
    notASquare: ({ text }) => `${quoted(text)} is not a square`,
    countedFromZero: () => 'rows and columns count from 1',
    offBoard: ({ square, size }) => `${squareName(square)} is off the ${sizeName(size)} board`,
    repeatedSquare: ({ square }) => `${squareName(square)} is given twice`,
    fixedWithSymmetry: () => 'fixed queens cannot be counted up to symmetry (unique)',
    notAPlacement: () => 'these queens are not one of the placements counted',
    disagreesWithSize: ({ size }) => `it disagrees with n, which gives ${sizeName(size)}`,
    pastTheEnd: ({ last }) => `that is past the end, which is step ${grouped(last)}`,
    notAPowerOfTwo: () => 'this view needs a square board whose side is a power of 2, such as 8',
    notAPiece: ({ text }) => `${quoted(text)} is not a piece on the board`,
    overlap: ({ square }) => `${squareName(square)} is covered twice, or is the hole`,
    tooLargeToCount: ({ shorter, longer }) =>
      `tilings are counted on boards up to ${shorter}×${longer}`,
    notAGrid: () => 'it is not a shared grid',
  },
  {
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
    fixedWithSymmetry: () => '有固定皇后时，不能按对称去重（unique）',
    notAPlacement: () => '这些皇后不是所统计的方案之一',
    disagreesWithSize: ({ size }) => `它与 n 给出的 ${sizeName(size)} 不一致`,
    pastTheEnd: ({ last }) => `它超出了末尾，最后一步是第 ${grouped(last)} 步`,
    notAPowerOfTwo: () => '这个视图需要边长为 2 的幂的正方形棋盘，例如 8',
    notAPiece: ({ text }) => `${quoted(text)}不是棋盘上的一块骨牌`,
    overlap: ({ square }) => `${squareName(square)} 被覆盖了两次，或者是特殊方格`,
    tooLargeToCount: ({ shorter, longer }) => `只能统计 ${shorter}×${longer} 以内棋盘的覆盖数`,
    notAGrid: () => '它不是分享出来的网格',
  },
);

/** What a parameter allows. Those missing here have a cause that says it already. */
const allowed = catalogue(
  {
    n: 'Give a size from 1 up, such as 8 or 8x11.',
    k: 'Give a whole number from 0 to 30, for a side of 2^k.',
    m: 'Give a whole number from 0 to 1024, or min for the fewest.',
    with: 'Give squares by row and column, such as r1c1-r2c3.',
    queens: 'Give squares by row and column, such as r1c1-r2c3.',
    hole: 'Give a square such as r3c5 (row 3, column 5), or none.',
    pieces: 'Give each piece’s corner square and shape, such as r1c1s4-r3c2s2.',
    step: 'Give a whole number from 0.',
    upto: 'Give a whole number from 1 to 32.',
    zoom: 'Give a percentage; 100 fits the whole board.',
    at: 'Give the square in the middle of the view, such as r3c5.',
  },
  {
    n: '请输入不小于 1 的棋盘大小，例如 8 或 8x11。',
    k: '请输入 0 到 30 的整数，边长为 2^k。',
    m: '请输入 0 到 1024 的整数，或用 min 表示最少。',
    with: '请按行列写出方格，例如 r1c1-r2c3。',
    queens: '请按行列写出方格，例如 r1c1-r2c3。',
    hole: '请输入一个方格，例如 r3c5（第 3 行第 5 列），或 none。',
    pieces: '请写出每块骨牌的拐角方格和形状，例如 r1c1s4-r3c2s2。',
    step: '请输入不小于 0 的整数。',
    upto: '请输入 1 到 32 的整数。',
    zoom: '请输入百分比，100 表示显示整个棋盘。',
    at: '请输入视野中央的方格，例如 r3c5。',
  },
);

const sentence = catalogue(
  (name: string, value: string, cause: string) => `${name} cannot be ${quoted(value)}: ${cause}.`,
  (name, value, cause) => `${name} 不能是${quoted(value)}：${cause}。`,
);

export function describeCause(lang: Language, cause: InputError): string {
  return word(causes[lang], cause);
}

export function describeError(lang: Language, { param, value, cause }: ParamError): string {
  // The general advice would offer a rectangle, or a k past this view's limit: the very mistake.
  const misleads =
    cause.kind === 'notAPowerOfTwo' || (param === 'k' && cause.kind === 'boardTooLarge');
  const advice: Partial<Record<Param, string>> = misleads ? {} : allowed[lang];
  return `${sentence[lang](param, value, describeCause(lang, cause))} ${advice[param] ?? ''}`.trim();
}
