import { LearnView } from '../learn/view';
import { QueensCheckView } from './check/view';
import { QueensCodeView } from './code/view';
import { QueensPlayView } from './play/view';
import { QueensSolveView } from './solve/view';
import { QueensStepsView } from './steps/view';
import { QueensTableView } from './table/view';

export const queens = {
  solve: QueensSolveView,
  steps: QueensStepsView,
  play: QueensPlayView,
  table: QueensTableView,
  code: QueensCodeView,
  check: QueensCheckView,
  learn: LearnView,
};
