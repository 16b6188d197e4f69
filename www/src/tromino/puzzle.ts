import { catalogue } from '../shell/catalogue';
import type { PuzzleEntry } from '../shell/view';

export const tromino: PuzzleEntry = {
  name: catalogue('Trominoes', '棋盘覆盖'),
  tabs: ['solve', 'steps', 'play', 'check'],
  views: {},
};
