// Undo and redo for a position that is played by hand and kept in one parameter.
import { button, toolbar } from '../shell/controls';
import type { ParamName } from '../shell/core';
import type { Content, Host } from '../shell/view';

export class UndoHistory {
  private positions: string[] = [];
  private index = -1;
  private board = '';

  constructor(
    private readonly host: Host,
    private readonly param: ParamName,
  ) {}

  /** Notes the position on screen; call it in `update`. A new `board` starts a new history. */
  record(board: unknown): void {
    const position = this.host.value(this.param);
    if (JSON.stringify(board) !== this.board) {
      this.board = JSON.stringify(board);
      this.index = -1;
    } else if (position === this.positions[this.index]) {
      return;
    }
    this.positions = [...this.positions.slice(0, this.index + 1), position];
    this.index += 1;
  }

  /** The positions before this one, the latest first. */
  get earlier(): string[] {
    return this.positions.slice(0, this.index).reverse();
  }

  /** Goes back (negative) or forward by a number of moves. */
  move(by: number): void {
    const position = this.positions[this.index + by];
    if (position === undefined) return;
    this.index += by;
    this.host.set({ [this.param]: position || undefined });
  }

  /** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. Says whether it used the key. */
  key(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return false;
    this.move(key === 'y' || event.shiftKey ? 1 : -1);
    return true;
  }

  /** The way out of a dead end. */
  backButton(moves: number): Content {
    return button(this.host.text.game.stepBack(moves), () => this.move(-moves), {
      primary: true,
    });
  }

  /** Undo, Redo and Clear. */
  buttons(): Content {
    const text = this.host.text.game;
    const isLatest = this.index === this.positions.length - 1;
    return toolbar(
      button(text.undo, () => this.move(-1), {
        icon: 'undo',
        iconOnly: true,
        disabled: this.index < 1,
      }),
      button(text.redo, () => this.move(1), { icon: 'redo', iconOnly: true, disabled: isLatest }),
      button(this.host.text.shell.clear, () => this.host.set({ [this.param]: undefined }), {
        disabled: !this.positions[this.index],
      }),
    );
  }
}
