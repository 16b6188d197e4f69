// A tromino trace, step after step, for a sheet or an animation.
import type { Language } from '../../locales';
import type { TrominoSnapshot, TrominoSteps } from '../../shell/core';
import type { BoardPart, StepSource } from '../../shell/view';
import { narrate } from './narration';

export function stepSource(
  lang: Language,
  { board, levels, ...steps }: TrominoSteps,
  boardAt: (snapshot: TrominoSnapshot) => BoardPart,
): StepSource {
  const last = BigInt(steps.last ?? 0);
  return {
    shown: BigInt(steps.step),
    last,
    async *frames(run, first) {
      for (let step = first; step <= last; step++) {
        const snapshot = await run.call('tilingStepSnapshot', board, levels, `${step}`);
        yield { step, caption: narrate(lang, snapshot, levels), board: boardAt(snapshot) };
      }
    },
  };
}
