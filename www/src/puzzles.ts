// Where puzzles and their views plug into the shell.
import { queens } from './queens/puzzle';
import type { Registry } from './shell/view';
import { tromino } from './tromino/puzzle';

export const PUZZLES: Registry['puzzles'] = { queens, tromino };

export const VIEWS: Registry['views'] = { ...queens.views, ...tromino.views };
