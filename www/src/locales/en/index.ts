import lessons from '../../../../examples/lesson.html?raw';
import { ask } from './ask';
import { check } from './check';
import { code } from './code';
import { errors } from './errors';
import { follow } from './follow';
import { game } from './game';
import { marks } from './marks';
import { player } from './player';
import { queens } from './queens';
import { queensCheck } from './queens-check';
import { queensPlay } from './queens-play';
import { queensSolve } from './queens-solve';
import { queensSteps } from './queens-steps';
import { queensTable } from './queens-table';
import { share } from './share';
import { shell } from './shell';
import { transfer } from './transfer';
import { tromino } from './tromino';
import { trominoCheck } from './tromino-check';
import { trominoPlay } from './tromino-play';
import { trominoSolve } from './tromino-solve';
import { trominoSteps } from './tromino-steps';

export default {
  shell,
  transfer,
  errors,
  share,
  ask,
  game,
  player,
  check,
  code,
  follow,
  marks,
  lessons,
  queens,
  queensSolve,
  queensPlay,
  queensSteps,
  queensTable,
  queensCheck,
  tromino,
  trominoSolve,
  trominoPlay,
  trominoSteps,
  trominoCheck,
};
