import type { PuzzleEntry } from '../shell/view';
import { QueensPlayView } from './play/view';
import { QueensSolveView } from './solve/view';
import { QueensStepsView } from './steps/view';
import { QueensTableView } from './table/view';

export const queens = {
  tabs: ['solve', 'steps', 'play', 'table'],
  views: {
    queensSolve: QueensSolveView,
    queensSteps: QueensStepsView,
    queensPlay: QueensPlayView,
    queensTable: QueensTableView,
  },
} satisfies PuzzleEntry;
