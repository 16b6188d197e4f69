// One sentence for each step of a tromino trace.

import { type Language, textIn } from '../../locales';
import type { BoardOnPath, Shape, TrominoSnapshot } from '../../shell/core';
import { squareName } from '../../shell/formats';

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
