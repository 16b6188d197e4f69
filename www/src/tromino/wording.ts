// The board to be tiled, in the words that every tromino view uses for it.
import { catalogue } from '../shell/catalogue';

export const boardPhrase = catalogue(
  (size: string, hole?: string) => `the ${size} board${hole ? `, all but ${hole},` : ''}`,
  (size, hole) => `${size} 的棋盘${hole ? `（${hole} 除外）` : ''}`,
);
