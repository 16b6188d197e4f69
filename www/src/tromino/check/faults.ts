// Faults and remarks in words.
import {
  catalogue,
  counted,
  grouped,
  sizeName,
  squareName,
  type Wording,
  word,
} from '../../shell/catalogue';
import type { Cause, Count, Fault, Language, Mistake, Remark } from '../../shell/core';

/** What every kind of fault has, with its squares written out. */
interface Facts {
  label: string;
  at: string;
  count: Count;
}

const lists = catalogue([', ', ' and more'], ['、', ' 等']);

const mistakes = catalogue<Record<Mistake, string>>(
  {
    swapped: ' Likely cause: row and column are swapped.',
    fromZero: ' Likely cause: counting from 0 instead of from 1.',
    swappedFromZero: ' Likely causes: row and column are swapped, and counting from 0.',
  },
  {
    swapped: '可能的原因：行和列写反了。',
    fromZero: '可能的原因：从 0 而不是从 1 开始编号。',
    swappedFromZero: '可能的原因：行和列写反了，而且从 0 开始编号。',
  },
);

const causes = catalogue<(facts: Facts) => Wording<Cause>>(
  ({ label, at, count }) => ({
    ragged: ({ row, length, usual }) =>
      `Row ${row + 1} has ${counted(length, 'square')}, and the others have ${usual}.`,
    straight: () => `Piece ${label} is straight, not L-shaped: ${at}.`,
    scattered: () => `Piece ${label} is not an L: ${at} do not all touch.`,
    wrongCount: () => `Piece ${label} covers ${counted(count, 'square')}, not 3: ${at}.`,
    stray: ({ piece }) =>
      `${at} ${count === '1' ? 'has' : 'have'} ${label}, which is already used by the piece at ${squareName(piece)}.`,
    reused: () => `${label} is used for several pieces, on ${grouped(count)} squares: ${at}.`,
    uncovered: () =>
      `${grouped(count)} squares are uncovered${label && `, holding ${label}`}: ${at}.`,
    holeSharesLabel: () =>
      `4 squares hold ${label}: ${at}. The hole and a piece share a number, or that piece was never laid.`,
    extraHole: ({ hole }) =>
      `${at} ${count === '1' ? 'stands' : 'each stand'} alone, but ${hole ? `the hole is ${squareName(hole)}: an extra hole, or a square left uncovered` : 'a board of this size has no hole'}.`,
    missingHole: () =>
      `There is no hole${at ? `; it should be ${at}` : ', and a board of this size needs one'}.`,
    overlap: ({ other }) => `Piece ${label} overlaps piece ${other} at ${at}.`,
    offBoard: () => `Piece ${label}${at && `, at ${at},`} sticks out of the board.`,
    mixedUpPieces: () => 'The pieces do not fit as listed, but do as drawn here.',
    wrongSize: ({ found, asked }) =>
      `The board is ${sizeName(found)}, but the question is ${sizeName(asked)}.`,
    wrongHole: ({ asked }) =>
      `${at ? `The hole is ${at}` : 'There is no hole'}, but the question has ${asked ? squareName(asked) : 'none'}.`,
  }),
  ({ label, at, count }) => ({
    ragged: ({ row, length, usual }) => `第 ${row + 1} 行有 ${length} 格，而其他行有 ${usual} 格。`,
    straight: () => `骨牌 ${label} 是直条，不是 L 型：${at}。`,
    scattered: () => `骨牌 ${label} 不是 L 型：${at} 没有连在一起。`,
    wrongCount: () => `骨牌 ${label} 覆盖了 ${grouped(count)} 格，而不是 3 格：${at}。`,
    stray: ({ piece }) => `${at} 的编号 ${label} 已被 ${squareName(piece)} 处的骨牌使用。`,
    reused: () => `编号 ${label} 被多块骨牌使用，共 ${grouped(count)} 格：${at}。`,
    uncovered: () => `有 ${grouped(count)} 格没有被覆盖${label && `（值为 ${label}）`}：${at}。`,
    holeSharesLabel: () =>
      `有 4 格的值是 ${label}：${at}。特殊方格和一块骨牌用了同一个编号，或者这块骨牌没有放上。`,
    extraHole: ({ hole }) =>
      `${at} 不属于任何骨牌，${hole ? `而特殊方格已经是 ${squareName(hole)}：多了特殊方格，或者漏了覆盖` : '而这个大小的棋盘没有特殊方格'}。`,
    missingHole: () => `没有特殊方格，${at ? `它应该在 ${at}` : '而这个大小的棋盘需要一个'}。`,
    overlap: ({ other }) => `骨牌 ${label} 与骨牌 ${other} 在 ${at} 重叠。`,
    offBoard: () => `骨牌 ${label}${at && `（${at}）`} 超出了棋盘。`,
    mixedUpPieces: () => '按所列的位置，骨牌放不下；按图中的位置则正好。',
    wrongSize: ({ found, asked }) => `棋盘是 ${sizeName(found)}，而题目是 ${sizeName(asked)}。`,
    wrongHole: ({ asked }) =>
      `${at ? `特殊方格是 ${at}` : '没有特殊方格'}，而题目${asked ? `要求 ${squareName(asked)}` : '没有特殊方格'}。`,
  }),
);

const remarks = catalogue<Wording<Remark>>(
  {
    colours: () =>
      'Every patch is an L, so if the labels are colours the pieces are right. Give each piece a label of its own.',
    backgroundAsPiece: ({ label, corner }) =>
      `The L of ${label} at ${squareName(corner)} was taken for a piece. If ${label} means uncovered, that piece is missing.`,
  },
  {
    colours: () =>
      '每一片都是 L 型，所以如果这些值表示颜色，覆盖本身是对的。请给每块骨牌不同的编号。',
    backgroundAsPiece: ({ label, corner }) =>
      `${squareName(corner)} 处值为 ${label} 的 L 型被当作一块骨牌。如果 ${label} 表示未覆盖，就少了这块骨牌。`,
  },
);

export function describeFault(lang: Language, { cause, label, squares, count }: Fault): string {
  const [comma, andMore] = lists[lang];
  const at = squares.map(squareName).join(comma) + (count === `${squares.length}` ? '' : andMore);
  const mistake = 'mistake' in cause && cause.mistake ? mistakes[lang][cause.mistake] : '';
  return word(causes[lang]({ label, at, count }), cause) + mistake;
}

export function describeRemark(lang: Language, remark: Remark): string {
  return word(remarks[lang], remark);
}
