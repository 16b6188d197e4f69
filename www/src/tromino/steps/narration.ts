// One sentence for each step of a tromino trace.
import { catalogue, counted, grouped, squareName } from '../../shell/catalogue';
import type { Action, Count, Language, Part, Shape, TrominoSnapshot } from '../../shell/core';

const quadrantNames = catalogue<Record<Shape, string>>(
  {
    topLeft: 'top left',
    topRight: 'top right',
    bottomLeft: 'bottom left',
    bottomRight: 'bottom right',
  },
  { topLeft: '左上', topRight: '右上', bottomLeft: '左下', bottomRight: '右下' },
);

/** The board in hand, in words. */
interface Facts {
  size: string;
  half: string;
  hole: string;
  /** Which quadrant of its caller it is; empty for the whole board. */
  quadrant: string;
  holeIn: string;
  boards: Count;
  pieces: Count;
  laid: Count;
  /** Whether its quadrants are single squares. */
  isSmallest: boolean;
}

interface Narration {
  calls: Record<Action, string>;
  /** What is said differently level by level. */
  levels: Record<'split' | 'lay', string>;
}

export function squareSize(side: number): string {
  return `${side}×${side}`;
}

export function inHand({ path }: TrominoSnapshot): Part {
  return path.at(-1) as Part;
}

const narrators = catalogue(
  ({ size, half, hole, quadrant, holeIn, boards, pieces, laid, isSmallest }: Facts): Narration => {
    const start = `The ${size} board has one hole, at ${hole}. Press play, or step forward.`;
    const done = `Done: every square but the hole is covered, by ${counted(laid, 'piece')}.`;
    const each =
      boards === '1' ? `the ${size} board` : `every ${size} board (there are ${grouped(boards)})`;
    return {
      calls: {
        enter: quadrant
          ? `Go into the ${quadrant} quadrant: the same problem on a ${size} board, with its hole at ${hole}.`
          : start,
        split: `Split the ${size} board into four ${half} quadrants.`,
        findHole: `The hole, ${hole}, is in the ${holeIn} quadrant. The other three have none yet.`,
        lay: isSmallest
          ? `A 2×2 board without its hole is exactly one piece: lay piece ${grouped(laid)} there.`
          : `Lay piece ${grouped(laid)} at the centre, with a square in each of the other three quadrants. Now all four have a hole.`,
        leave: quadrant
          ? `The ${quadrant} ${size} quadrant is tiled, with ${counted(pieces, 'piece')}. Return to its caller.`
          : done,
      },
      levels: {
        split: `Split ${each} into four ${half} quadrants. Just one of the four has a hole.`,
        lay: isSmallest
          ? `One piece fills ${each}: this is the base case of the induction.`
          : `Lay a piece at the centre of ${each}. Now each quadrant has a hole: the same problem, one size smaller.`,
      },
    };
  },
  ({ size, half, hole, quadrant, holeIn, boards, pieces, laid, isSmallest }) => {
    const start = `${size} 棋盘有一个特殊方格，在 ${hole}。请点击播放，或前进一步。`;
    const done = `完成：${grouped(laid)} 块骨牌覆盖了特殊方格以外的所有方格。`;
    const each = boards === '1' ? ` ${size} 棋盘` : `这 ${grouped(boards)} 个 ${size} 棋盘各自`;
    return {
      calls: {
        enter: quadrant
          ? `递归进入${quadrant}子棋盘：同样的问题，规模是 ${size}，特殊方格在 ${hole}。`
          : start,
        split: `分治：把 ${size} 棋盘分成四个 ${half} 的子棋盘。`,
        findHole: `特殊方格 ${hole} 在${holeIn}子棋盘中，其余三个子棋盘还没有特殊方格。`,
        lay: isSmallest
          ? `2×2 棋盘去掉特殊方格，正好是一块骨牌：放上第 ${grouped(laid)} 块。`
          : `在中心放第 ${grouped(laid)} 块骨牌，它在其余三个子棋盘中各占一格。现在四个子棋盘都有了特殊方格。`,
        leave: quadrant
          ? `${quadrant}的 ${size} 子棋盘已用 ${grouped(pieces)} 块骨牌盖好，返回上一层。`
          : done,
      },
      levels: {
        split: `分治：把${each}分成四个 ${half} 的子棋盘，其中只有一个含特殊方格。`,
        lay: isSmallest
          ? `一块骨牌正好盖满一个 2×2 棋盘，共 ${grouped(boards)} 块：这就是归纳法的基础。`
          : `在${each}的中心放一块骨牌。现在每个 ${half} 子棋盘都有一个特殊方格：只要它们能覆盖，原棋盘就能覆盖。`,
      },
    };
  },
);

export function narrate(lang: Language, snapshot: TrominoSnapshot, levels: boolean): string {
  const { side, k, hole, quadrant, boards, pieces } = inHand(snapshot);
  const named = (shape: Shape | undefined): string => (shape ? quadrantNames[lang][shape] : '');
  const narration = narrators[lang]({
    size: squareSize(side),
    half: squareSize(side / 2),
    hole: squareName(hole),
    quadrant: named(quadrant),
    holeIn: named(snapshot.holeIn),
    boards,
    pieces,
    laid: snapshot.laid,
    isSmallest: k === 1,
  });
  return { ...narration.calls, ...(levels && narration.levels) }[snapshot.action];
}
