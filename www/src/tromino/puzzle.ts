import type { PuzzleEntry } from '../shell/view';
import { TrominoCheckView } from './check/view';
import { TrominoPlayView } from './play/view';
import { TrominoSolveView } from './solve/view';
import { TrominoStepsView } from './steps/view';

export const tromino = {
  tabs: ['solve', 'steps', 'play', 'check'],
  views: {
    trominoSolve: TrominoSolveView,
    trominoPlay: TrominoPlayView,
    trominoCheck: TrominoCheckView,
    trominoSteps: TrominoStepsView,
  },
} satisfies PuzzleEntry;
