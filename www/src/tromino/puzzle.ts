import { LearnView } from '../learn/view';
import { TrominoCheckView } from './check/view';
import { TrominoCodeView } from './code/view';
import { TrominoPlayView } from './play/view';
import { TrominoSolveView } from './solve/view';
import { TrominoStepsView } from './steps/view';

export const tromino = {
  solve: TrominoSolveView,
  steps: TrominoStepsView,
  play: TrominoPlayView,
  code: TrominoCodeView,
  check: TrominoCheckView,
  learn: LearnView,
};
