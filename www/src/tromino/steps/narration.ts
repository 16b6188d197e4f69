// One sentence for each step of a tromino trace.

import { type Language, textIn } from '../../locales';
import type { Action, BoardOnPath, Count, Shape, TrominoSnapshot } from '../../shell/core';
import { squareName } from '../../shell/formats';

/** The board in hand, in words. */
export interface Facts {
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

export interface Narration {
  calls: Record<Action, string>;
  /** What is said differently level by level. */
  levels: Record<'split' | 'lay', string>;
}

export function squareSize(side: number): string {
  return `${side}×${side}`;
}

export function inHand({ path }: TrominoSnapshot): BoardOnPath {
  return path.at(-1) as BoardOnPath;
}

export function narrate(lang: Language, snapshot: TrominoSnapshot, levels: boolean): string {
  const { side, k, hole, quadrant, boards, pieces } = inHand(snapshot);
  const named = (shape: Shape | undefined): string =>
    shape ? textIn(lang).trominoSteps.quadrantNames[shape] : '';
  const narration = textIn(lang).trominoSteps.narration({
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
