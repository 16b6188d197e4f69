// `boardcover/api`: the solver without the page. www/api.d.ts describes each function.

import type * as Api from '../../api';
import { givenQueens } from '../queens/amount';
import { browseSlices } from '../queens/browsing';
import { checkQueens } from '../queens/check/checking';
import { countPlacements } from '../queens/counting';
import {
  type Amount,
  core,
  type Problem,
  type QueensCheck,
  type QueensPlay,
  type QueensSolve,
  type Squares,
  type TrominoCheck,
  type TrominoSolve,
} from '../shell/core';
import { squareList } from '../shell/formats';
import type { Run } from '../shell/job';
import { untilDone } from '../shell/tasks';
import { checkTiling } from '../tromino/check/checking';
import { badValue, pairsOf, read } from './params';
import { startRun } from './run';

const FORMATS = ['svg', 'tikz', 'text'];
const PLACEMENTS_PER_PAGE = 4096;
const SQUARES_PER_SLICE = 1 << 16;

/** M as a number. Fixed queens in conflict have no fewest, and no placement of any M. */
async function queensFor(run: Run, problem: Problem, amount: Amount): Promise<number> {
  return (
    givenQueens(amount) ?? (await countPlacements(run, problem, { count: amount })).queens ?? 0
  );
}

/** The problem whose placements answer `params`: in `play`, those that complete the position. */
async function queensQuestion(run: Run, params: Api.Params): Promise<[Problem, Amount]> {
  if (params.view !== 'play') {
    const { problem, amount } = read(params, 'solve', 'queens').state as QueensSolve;
    return [problem, amount];
  }
  const { problem, amount, queens } = read(params, 'play', 'queens').state as QueensPlay;
  const exactly = await queensFor(run, core.queensPosition(problem, []).start, amount);
  return [core.queensPosition(problem, queens).start, { exactly }];
}

/** The board and how to number it. It throws if the board is too large to count, or to list. */
function trominoQuestion(params: Api.Params, isCounted: boolean): TrominoSolve {
  const state = read(params, 'solve', 'tromino').state as TrominoSolve;
  const cause = core.oversize(state.board.size, isCounted);
  const name = params.n === undefined ? 'k' : 'n';
  if (cause) throw badValue(name, params[name], cause);
  return state;
}

export const count: typeof Api.count = async (params = {}, { signal } = {}) => {
  const run = await startRun(signal);
  if (core.readLink(pairsOf(params), ['en']).setting.puzzle === 'tromino')
    return BigInt(
      await untilDone(run, 'countTilings', { board: trominoQuestion(params, true).board }),
    );
  const [problem, amount] = await queensQuestion(run, params);
  const queens = givenQueens(amount);
  if (queens !== undefined && core.queensObstacle(problem, queens)) return 0n;
  return BigInt((await countPlacements(run, problem, { count: amount })).count);
};

export const placements: typeof Api.placements = async function* (params = {}, { signal } = {}) {
  const run = await startRun(signal);
  const [problem, amount] = await queensQuestion(run, params);
  const queens = await queensFor(run, problem, amount);
  if (core.queensObstacle(problem, queens)) return;
  let from: Squares = [];
  for (let given = 0, wanted = 0; given === wanted; ) {
    wanted += PLACEMENTS_PER_PAGE;
    const page = { after: { from, count: PLACEMENTS_PER_PAGE } };
    for await (const { found } of browseSlices(run, { problem, queens }, page)) {
      for (const placement of found) {
        signal?.throwIfAborted();
        from = placement.queens;
        given += 1;
        yield squareList(from);
      }
    }
  }
};

export const tile: typeof Api.tile = async (params = {}, { signal } = {}) => {
  const run = await startRun(signal);
  const { board, look } = trominoQuestion(params, false);
  const rowsPerSlice = Math.ceil(SQUARES_PER_SLICE / board.size.cols);
  const rows: number[][] = [];
  while (rows.length < board.size.rows) {
    const band = await untilDone(run, 'numberRows', {
      board,
      look,
      first: rows.length,
      count: rowsPerSlice,
    });
    if ('Err' in band) throw new Error(`no tiling exists for this n and hole: ${band.Err}`);
    rows.push(...band.Ok);
  }
  return rows;
};

export const check: typeof Api.check = async (text, params = {}, { signal } = {}) => {
  if (typeof text !== 'string') throw new TypeError('bad text: give a string');
  const run = await startRun(signal);
  const { setting, state } = read(params, 'check');
  if (setting.puzzle === 'tromino')
    return (await checkTiling(run, text, (state as TrominoCheck).question)).summary;
  const { question } = state as QueensCheck;
  const { summary, unreadable } = await checkQueens(run, text, question);
  // A table asks its own questions, unless the caller has asked one.
  const isAsked = pairsOf(params).some(([name]) => name === 'n' || name === 'm');
  return unreadable?.kind === 'otherCases' && !isAsked
    ? (await checkQueens(run, text, { attacks: question.attacks })).summary
    : summary;
};

export const draw: typeof Api.draw = async (params = {}, format = 'svg', { signal } = {}) => {
  if (!FORMATS.includes(format))
    throw badValue('format', format, `it must be one of ${FORMATS.join(', ')}`);
  const run = await startRun(signal);
  const drawing = { params: pairsOf(params), format };
  const file = await untilDone(run, 'draw', drawing, async (_, { count, progress }) => {
    if (count) progress?.counts.push(await countPlacements(run, ...count));
  });
  if ('Err' in file) throw new Error(file.Err);
  return file.Ok;
};
