import { LearnView } from '../learn/view';
import { QueensCheckView } from './check/view';
import { QueensPlayView } from './play/view';
import { QueensSolveView } from './solve/view';
import { QueensStepsView } from './steps/view';
import { QueensTableView } from './table/view';

export const queens = {
  solve: QueensSolveView,
  steps: QueensStepsView,
  play: QueensPlayView,
  table: QueensTableView,
  check: QueensCheckView,
  learn: LearnView,
};
