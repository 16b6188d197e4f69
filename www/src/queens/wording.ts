// Sentences about the question and the board, shared by every queens view.
import {
  catalogue,
  counted,
  listed,
  sameSquare,
  sizeName,
  squareName,
  type Wording,
} from '../shell/catalogue';
import {
  core,
  type Language,
  type Obstacle,
  type Problem,
  type Size,
  type Square,
  type Squares,
} from '../shell/core';

/** The question in one sentence, about a `board` such as `8×8`. Without `queens`, it asks for the fewest. */
export const questionText = catalogue(
  (
    { attacks, unique, fixed }: Problem,
    board: string,
    queens: number | 'M' | undefined,
  ): string => {
    const isMany = queens !== 1;
    const conditions = [
      isMany && (attacks ? 'attacks allowed' : 'none attacking another'),
      fixed.length > 3 && `${fixed.length} of them fixed`,
      fixed.length > 0 && fixed.length <= 3 && `with ${listed('en', fixed.map(squareName))} fixed`,
    ].filter(Boolean);
    const how = conditions.length > 0 ? `, ${conditions.join(', ')},` : '';
    const control = `control the whole ${board} board`;
    const ways = unique ? 'ways, up to symmetry' : 'ways';
    return queens === undefined
      ? `How few queens${how} can ${control}, and in how many ${ways}?`
      : `In how many ${ways}${unique ? ',' : ''} can ${queens} ${isMany ? 'queens' : 'queen'}${how} ${control}?`;
  },
  ({ attacks, unique, fixed }, board, queens) => {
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
);

export const obstacleText = catalogue<Wording<Obstacle>>(
  {
    fixedConflict: ({ first, second }) =>
      `The fixed queens on ${squareName(first)} and ${squareName(second)} attack each other.`,
    tooManyFixed: ({ fixed }) => `M is less than the ${counted(fixed, 'fixed queen')}.`,
    noQueens: () => 'With no queens, no square is controlled.',
    tooFewSquares: ({ squares }) => `The board has only ${counted(squares, 'square')}.`,
    tooFewLines: ({ line, lines }) =>
      `Each queen needs a ${line} to herself, and the board has only ${lines}.`,
    fixedLeaveOpen: ({ first, open }) =>
      `All the queens are fixed, and they leave ${counted(open, 'square')} open, such as ${squareName(first)}.`,
    noRoom: ({ room }) => `The fixed queens leave safe squares for at most ${room} more.`,
    tooFewQueens: ({ emptyRows, emptyCols, rim, reach }) =>
      `Too few: ${counted(emptyRows, 'row')} and ${counted(emptyCols, 'column')} stay empty, so diagonals must control their ${counted(rim, 'outermost crossing')}, and reach at most ${reach}.`,
  },
  {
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
);

/** More queens than this are counted, not named. */
const MOST_CONTROLLERS = 4;

export const queensText = catalogue(
  {
    trying: (queens: number) => `Trying ${counted(queens, 'queen')}`,
    tryQueens: (queens: number) => `Try M = ${queens}`,
    board: (size: string, squares: string[]) =>
      `${size} board with ${squares.length > 0 ? `queens on ${listed('en', squares)}` : 'no queens'}`,
    queenControls: (square: string) => `The queen on ${square} controls these lines.`,
    controlledBy: (square: string, queens: string[]) =>
      `${square} is controlled by ${queens.length > MOST_CONTROLLERS ? `${queens.length} queens` : listed('en', queens)}.`,
    open: (square: string) => `No queen controls ${square}.`,
  },
  {
    trying: (queens) => `正在尝试 ${queens} 个皇后`,
    tryQueens: (queens) => `试试 M = ${queens}`,
    board: (size, squares) =>
      `${size} 棋盘，${squares.length > 0 ? `皇后位于 ${squares.join('、')}` : '没有皇后'}`,
    queenControls: (square) => `${square} 的皇后控制这几条线。`,
    controlledBy: (square, queens) =>
      `${square} 被 ${queens.length > MOST_CONTROLLERS ? `${queens.length} 个皇后` : `${queens.join('、')} `}控制。`,
    open: (square) => `没有皇后控制 ${square}。`,
  },
);

export function describeBoard(lang: Language, size: Size, queens: Squares): string {
  return queensText[lang].board(sizeName(size), queens.map(squareName));
}

/** What stands on `square`, or who controls it. */
export function describeSquare(lang: Language, queens: Squares, square: Square): string {
  const [text, name] = [queensText[lang], squareName(square)];
  if (queens.some((queen) => sameSquare(queen, square))) return text.queenControls(name);
  const controllers = core.controllers(queens, square).map(squareName);
  return controllers.length > 0 ? text.controlledBy(name, controllers) : text.open(name);
}
