import type { Action, Count, Shape } from '../../shell/core';
import { grouped } from '../../shell/formats';
import { counted } from './grammar';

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

const quadrantNames: Record<Shape, string> = {
  topLeft: 'top left',
  topRight: 'top right',
  bottomLeft: 'bottom left',
  bottomRight: 'bottom right',
};

export const trominoSteps = {
  question: (size: string, hole: string) =>
    `How does divide and conquer tile the ${size} board around the hole at ${hole}?`,
  needsHole:
    'A 2^k board has one square too many for pieces of three, so there is nothing to trace without a hole.',
  addHole: 'Add a hole',
  side: 'Side, 2^k',
  order: 'Order',
  orders: { 0: 'Call by call', 1: 'Level by level' },
  board: (size: string, laid: string) => `${size} board. Pieces laid: ${laid}.`,
  closeUp: (size: string, origin: string) => `Showing the ${size} part from ${origin}.`,
  wholeBoard: 'A ring marks the hole of each board in hand. A colour is a depth.',
  tree: 'Recursion tree',
  treeHint: 'Each call, with the piece that it lays.',
  levels: 'Levels',
  recurrence: (laid: string) => `Pieces: ${laid} laid so far`,
  of: (part: string, whole: string) => `${part} of ${whole}`,
  code: {
    head: 'tile(board, hole):',
    small: '  if board is 2×2:',
    fill: '    lay one piece; return',
    split: '  split board into 4 quadrants',
    find: '  find the quadrant with the hole',
    lay: '  lay a piece on the other 3 # centre',
    topLeft: '  tile(top left, its hole)',
    topRight: '  tile(top right, its hole)',
    bottomLeft: '  tile(bottom left, its hole)',
    bottomRight: '  tile(bottom right, its hole)',
  },
  levelCode: {
    head: 'boards = [the whole board]',
    loop: 'repeat k times:',
    split: '  split every board into 4 quadrants',
    lay: '  lay a piece at every centre',
    next: '  boards = all the quadrants',
    end: '# each board is now just its hole',
  },
  quadrantNames,
  narration: ({
    size,
    half,
    hole,
    quadrant,
    holeIn,
    boards,
    pieces,
    laid,
    isSmallest,
  }: Facts): Narration => {
    const start = `The ${size} board has one hole, at ${hole}. Press play, or step forward.`;
    const done = `Done: every square but the hole is covered, by ${counted(laid, 'piece')}.`;
    const each =
      boards === '1' ? `the ${size} board` : `every ${size} board (there are ${grouped(boards)})`;
    return {
      calls: {
        enter: quadrant
          ? `Go into the ${quadrant} quadrant: the same problem at ${size}, with its hole at ${hole}.`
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
          : `Lay a piece at the centre of ${each}. Now each quadrant has a hole too.`,
      },
    };
  },
};
