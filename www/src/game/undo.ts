// Undo and redo for a position that is played by hand and kept in one parameter. They are the
// game's own: a move adds nothing to the browser's history, and Back takes none back.
import { button, toolbar } from '../shell/controls';
import type { ParamName } from '../shell/core';
import { positionsOf } from '../shell/edits';
import { changed, type Params, readParams } from '../shell/params';
import type { Content, Host } from '../shell/view';
import type { Work } from '../shell/work';
import type { Action } from './help';

interface Game {
  positions: string[];
  /** Which of them is on screen. */
  index: number;
  /** Whether the reader made that one, and not a link. */
  isPlayed?: boolean;
}

/** `params` from an old entry in the history, with its game as the reader has since left it. */
export function withLatestMoves(work: Work, params: Params): Params {
  for (const [name, board] of positionsOf(readParams(params))) {
    const game = work.get<Game>(`game ${board}`);
    if (game?.isPlayed) return changed(params, { [name]: game.positions[game.index] || undefined });
  }
  return params;
}

export class UndoHistory {
  private game: Game = { positions: [], index: -1 };

  constructor(
    private readonly host: Host,
    private readonly param: ParamName,
  ) {}

  /** Notes the position on screen; call it in `update`. Each board has a history of its own. */
  record(): void {
    const { host, param } = this;
    if (host.error) return;
    const board = host.quiz?.attempt.question ?? positionsOf(readParams(host.link)).get(param);
    const game = host.work.open(`game ${board}`, (): Game => ({ positions: [], index: -1 }));
    const position = host.value(param);
    this.game = game;
    if (position === game.positions[game.index]) return;
    game.positions = [...game.positions.slice(0, ++game.index), position];
    game.isPlayed = !host.isSetByHost;
  }

  /** The positions before this one, the latest first. */
  get earlier(): string[] {
    return this.game.positions.slice(0, this.game.index).reverse();
  }

  /** Goes back (negative) or forward by a number of moves. */
  move(by: number): void {
    const position = this.game.positions[this.game.index + by];
    if (position === undefined) return;
    this.game.index += by;
    this.game.isPlayed = true;
    this.host.set({ [this.param]: position || undefined });
  }

  /** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. Says whether it used the key. */
  key(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return false;
    this.move(key === 'y' || event.shiftKey ? 1 : -1);
    return true;
  }

  stepBack(moves: number): Action {
    return { label: this.host.text.game.stepBack(moves), act: () => this.move(-moves) };
  }

  /** Undo, Redo and Clear. */
  buttons(): Content {
    const text = this.host.text.game;
    const { positions, index } = this.game;
    const isLatest = index === positions.length - 1;
    return toolbar(
      button(text.undo, () => this.move(-1), {
        icon: 'undo',
        iconOnly: true,
        disabled: index < 1,
      }),
      button(text.redo, () => this.move(1), { icon: 'redo', iconOnly: true, disabled: isLatest }),
      button(this.host.text.shell.clear, () => this.host.set({ [this.param]: undefined }), {
        disabled: !positions[index],
      }),
    );
  }
}
