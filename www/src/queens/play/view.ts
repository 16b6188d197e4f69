// Queens, `view=play`: place queens by hand, and see how many ways there are to finish.

import { html, nothing } from 'lit';
import { GameExercise, type Prospects } from '../../ask/game';
import { helpButtons } from '../../game/help';
import { toolbar } from '../../shell/controls';
import type { QueensPlay } from '../../shell/core';
import { notice } from '../../shell/displays';
import { sizeName } from '../../shell/formats';
import { type Outcome, outcomeOf, type Parts, View } from '../../shell/view';
import { givenQueens } from '../amount';
import {
  amountField,
  amountOptions,
  hasVariations,
  sizeField,
  variationOptions,
} from '../controls';
import { otherStarts } from '../others';
import { Board } from './board';
import { Game } from './game';
import { helpWith } from './help';
import { answer, note, whyDead } from './status';

export class QueensPlayView extends View<QueensPlay> {
  override readonly moveParam = 'queens';
  private readonly game = new Game(this.host, () => this.state);
  private readonly board = new Board(this.host, this.game);
  override readonly exercise: GameExercise = new GameExercise(this.host, {
    param: 'queens',
    prospects: () => this.prospects(),
    isStartLive: (run) => this.game.isStartLive(run),
    earlier: () => this.game.history.earlier,
    others: ({ start }) => otherStarts(start.state as QueensPlay),
  });

  update(): void {
    this.board.update();
    this.game.update();
  }

  override key(event: KeyboardEvent): boolean {
    return this.game.history.key(event);
  }

  override pause(): void {
    this.board.pause();
  }

  outcome(): Outcome {
    const { job, count } = this.game.analysis;
    return outcomeOf(job, count);
  }

  parts(): Parts {
    const { host, game, board } = this;
    const { problem, amount } = this.state;
    const text = host.text.queensPlay;
    const queens = game.found?.queens ?? givenQueens(amount);
    return {
      question: text.question(sizeName(problem.size), givenQueens(amount), problem.attacks),
      answer: answer(host, game),
      note: note(host, game, queens),
      board: board.part(),
      underBoard: html`${toolbar(game.history.buttons(), game.found ? helpButtons(host, helpWith(host, game, board)) : nothing)}
        <p class="caption" aria-live="polite">${board.caption()}</p>${board.legends()}`,
      controls: [sizeField(host, problem), amountField(host, amount, queens)],
      options: [amountOptions(host, amount, queens), variationOptions(host)],
      areOptionsInUse: hasVariations(problem),
      side: problem.unique ? notice(text.notUnique) : nothing,
      keys: text.keys,
    };
  }

  private prospects(): Prospects {
    const { host, game, board } = this;
    const { count, obstacle, completing } = game.analysis;
    const isPlain = obstacle && obstacle.kind in host.text.queensPlay.ownObstacles;
    return {
      isWon: game.isWon,
      isLive: completing.value ? true : count === undefined ? undefined : count !== '0',
      fault: isPlain ? whyDead(host, game) : undefined,
      help: helpWith(host, game, board),
    };
  }
}
