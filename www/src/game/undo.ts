// Undo and redo for a position that is played by hand and kept in one parameter.
import QuickLRU from 'quick-lru';
import { button, toolbar } from '../shell/controls';
import type { ParamName } from '../shell/core';
import type { Content, Host } from '../shell/view';
import type { Action } from './help';

const MOST_GAMES = 20;

interface Game {
  positions: string[];
  /** Which of them is on screen. */
  index: number;
}

export class UndoHistory {
  private readonly games = new QuickLRU<string, Game>({ maxSize: MOST_GAMES });
  private game: Game = { positions: [], index: -1 };

  constructor(
    private readonly host: Host,
    private readonly param: ParamName,
  ) {}

  /** Notes the position on screen; call it in `update`. Each `board` has a history of its own. */
  record(board: unknown): void {
    const [name, position] = [JSON.stringify(board), this.host.value(this.param)];
    const game = this.games.get(name) ?? { positions: [], index: -1 };
    this.games.set(name, game);
    this.game = game;
    if (position === game.positions[game.index]) return;
    // Back and Forward go over old moves, as Undo and Redo do, and are no moves themselves.
    const distance = (index: number): number => Math.abs(index - game.index);
    const [known] = [...game.positions.keys()]
      .filter((index) => this.host.isSetByHost && game.positions[index] === position)
      .sort((a, b) => distance(a) - distance(b));
    if (known === undefined)
      game.positions = [...game.positions.slice(0, game.index + 1), position];
    game.index = known ?? game.index + 1;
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
    this.host.set({ [this.param]: position || undefined }, { kind: by < 0 ? 'undo' : 'redo' });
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
