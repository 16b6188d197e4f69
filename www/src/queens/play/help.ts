// What the help buttons do: a hint, the rest of a completion, and the way out of a dead end.
import type { Action, Help } from '../../game/help';
import type { Advice } from '../../shell/core';
import type { Host } from '../../shell/view';
import type { Board } from './board';
import type { Game } from './game';
import { type Hand, holds } from './hand';

function wayBack(host: Host, game: Game, hand: Hand, advice: Advice): Action | undefined {
  if (advice.kind === 'undo') return game.history.stepBack(advice.moves);
  if (advice.kind === 'keep') {
    const surplus = game.position.movable.length - advice.queens.length;
    return {
      label: host.text.queensPlay.takeBack(surplus),
      act: () => hand.put(advice.queens),
    };
  }
  const m = advice.worksWith;
  return m === undefined || host.quiz
    ? undefined
    : { label: host.text.queens.tryQueens(m), act: () => host.set({ m }) };
}

export function helpWith(host: Host, game: Game, board: Board): Help {
  const { analysis, advising } = game;
  const { start, movable } = game.position;
  const missing = analysis.completing.value?.filter((queen) => !holds(start.fixed, queen)) ?? [];
  const { range } = analysis;
  const hint = range
    ? { square: range.best, count: range.most }
    : missing[0] && { square: missing[0] };
  return {
    hint: hint && { act: () => board.showHint(hint) },
    finish: missing[0] && { act: () => board.hand.put([...movable, ...missing]) },
    wayBack: advising.value && wayBack(host, game, board.hand, advising.value),
  };
}
