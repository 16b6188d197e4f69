// Finds the way back from a dead end.
import { core, type Problem, type Squares } from '../../shell/core';
import type { Run } from '../../shell/job';
import { browse, type Question } from '../browsing';
import { nearestThatWorks } from '../suggestion';

export type Rescue =
  /** The last live position was this many moves ago. */
  | { kind: 'undo'; moves: number }
  /** No earlier position was live, as after opening a link, but these of the queens are. */
  | { kind: 'keep'; queens: Squares }
  /** Even the empty board is dead. */
  | { kind: 'impossible'; worksWith: number | undefined };

/** The first placement of `queens` queens that holds the fixed queens of `start`. */
export async function firstCompletion(
  run: Run,
  start: Problem,
  queens: number,
): Promise<Squares | undefined> {
  const { found } = await browse(
    run,
    { problem: start, queens },
    { after: { from: [], count: 1 } },
  );
  return found[0]?.queens;
}

/** `earlier` has the positions before `current`, the latest first. */
export async function findRescue(
  run: Run,
  question: Question,
  current: Squares,
  earlier: Iterable<Squares>,
): Promise<Rescue> {
  const isLive = (queens: Squares): Promise<Squares | undefined> =>
    firstCompletion(run, core.queensPosition(question.problem, queens).start, question.queens);
  let moves = 0;
  for (const queens of earlier) {
    moves += 1;
    if (await isLive(queens)) return { kind: 'undo', moves };
  }
  if (current.length === 0 || !(await isLive([])))
    return { kind: 'impossible', worksWith: await nearestThatWorks(run, question) };
  const queens: Squares = [];
  for (const queen of current) {
    if (await isLive([...queens, queen])) queens.push(queen);
  }
  return { kind: 'keep', queens };
}
