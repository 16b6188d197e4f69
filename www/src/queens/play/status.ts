// How the game stands, in words.
import { nothing } from 'lit';
import { playNote } from '../../game/note';
import type { Obstacle } from '../../shell/core';
import { bigAnswer, jobProgress, PENDING } from '../../shell/displays';
import { grouped, word } from '../../shell/formats';
import type { Content, Host } from '../../shell/view';
import type { Game } from './game';

export function answer(host: Host, game: Game): Content {
  const { count } = game.analysis;
  const text = host.text.queensPlay;
  if (game.isWon) return bigAnswer(host.text.game.won, nothing, 'good');
  if (count === undefined) return PENDING;
  if (count === '0') return bigAnswer('0', text.deadEnd, 'bad');
  return bigAnswer(grouped(count), text.ways(count));
}

/** The state of play in a line. */
export function note(host: Host, game: Game, queens: number | undefined): Content {
  const { analysis, advising, found } = game;
  const { job, completing } = analysis;
  const { start, open } = game.position;
  const text = host.text.queensPlay;
  const counting = found?.completing.value ? text.countingLive : undefined;
  const doing =
    found && queens === undefined ? host.text.queens.trying(found.amount.trying) : counting;
  let progress = jobProgress(host, job, doing, [completing]);
  let line = text.state(start.fixed.length, queens, open);
  if (game.isWon) {
    line = text.wonWith(start.fixed.length);
  } else if (found?.count === '0') {
    line = whyDead(host, game);
    progress = jobProgress(host, advising, text.lookingBack);
  } else if (found?.job.status === 'done') {
    progress = jobProgress(host, completing, host.text.game.looking);
  }
  return playNote(line, game.isWon, progress);
}

export function whyDead(host: Host, game: Game): string {
  const { text } = host;
  const { obstacle } = game.analysis;
  const wording = { ...text.queens.obstacles, ...text.queensPlay.ownObstacles };
  if (obstacle) return word<Obstacle, string>(wording, obstacle);
  const isHopeless = game.advising.value?.kind === 'impossible';
  return isHopeless ? text.queensPlay.noPlacement : text.queensPlay.noCompletion;
}
