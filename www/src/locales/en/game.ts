import { counted } from './grammar';

export const game = {
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  finish: 'Finish it for me',
  wayBack: 'Step back',
  looking: 'Looking for a way to finish',
  stepBack: (moves: number) => `Step back ${counted(moves, 'move')}`,
  won: 'Solved!',
};
