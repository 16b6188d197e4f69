// Trominoes, `view=play`: cover the board by hand, knowing at each move whether it can be done.

import { html, nothing } from 'lit';
import { GameExercise, type Prospects } from '../../ask/game';
import { type Help, helpButtons } from '../../game/help';
import { playNote } from '../../game/note';
import { UndoHistory } from '../../game/undo';
import { button, toolbar } from '../../shell/controls';
import type { Outlook, Piece, Shape, TrominoMarks, TrominoPlay } from '../../shell/core';
import { bigAnswer, jobProgress, PENDING } from '../../shell/displays';
import { drawn } from '../../shell/figure';
import { sizeName, squareName } from '../../shell/formats';
import { isShortcut } from '../../shell/keys';
import { untilDone } from '../../shell/tasks';
import {
  type BoardPart,
  type Content,
  type Outcome,
  outcomeOf,
  type Parts,
  View,
} from '../../shell/view';
import { holeField, sizeField } from '../controls';
import { proof, remedies, whyImpossible } from '../impossible';
import { otherBoards } from '../others';
import { Hand } from './hand';

const TURN_ICON = { path: 'M19 12a7 7 0 1 1-2.5-5.4M19 3v5h-5' };
const SHAPE_ICONS: Record<Shape, string> = {
  topLeft: 'M12 4h8v16H4v-8h8z',
  topRight: 'M4 4h8v8h8v8H4z',
  bottomLeft: 'M4 4h16v16h-8v-8H4z',
  bottomRight: 'M4 4h16v8h-8v8H4z',
};

export class TrominoPlayView extends View<TrominoPlay> {
  override readonly moveParam = 'pieces';
  private readonly history = new UndoHistory(this.host, 'pieces');
  private readonly hand: Hand = new Hand(
    this.host,
    () => this.state.position.board,
    () => this.hint,
  );
  private readonly searching = this.host.job<Outlook>();
  private readonly retracing = this.host.job<number>();

  override readonly exercise: GameExercise = new GameExercise(this.host, {
    param: 'pieces',
    prospects: () => this.prospects(),
    isStartLive: async (run) => {
      const start = { board: this.state.position.board, pieces: this.host.link.pieces ?? '' };
      return (await untilDone(run, 'finish', start)).kind === 'live';
    },
    earlier: () => this.history.earlier,
    others: () =>
      otherBoards(this.state.position.board).map((board) => ({ ...board, pieces: undefined })),
  });

  /** The positions in which a hint was asked for, and which the search finished. */
  private hintedAt: string | undefined;
  private finishedAt: string | undefined;

  update(): void {
    const { board } = this.state.position;
    const pieces = this.host.value('pieces');
    this.history.record();
    this.searching.start([board, pieces], async (run) => {
      this.retracing.cancel();
      this.hintedAt = undefined;
      const outlook = await untilDone(run, 'finish', { board, pieces });
      const { earlier } = this.history;
      if (outlook.kind === 'dead')
        this.retracing.start(pieces, (run) => untilDone(run, 'retrace', { board, earlier }));
      return outlook;
    });
  }

  override key(event: KeyboardEvent): boolean {
    const isTurn = event.key.toLowerCase() === 'r' && !isShortcut(event);
    if (isTurn) this.hand.turn();
    return isTurn || this.history.key(event);
  }

  outcome(): Outcome {
    return outcomeOf(this.searching);
  }

  parts(): Parts {
    const { host, hand, found } = this;
    const { size, hole } = this.state.position.board;
    const text = host.text.trominoPlay;
    const shapes = (Object.keys(SHAPE_ICONS) as Shape[]).map((shape) =>
      button(text.shapes[shape], () => hand.hold(shape), {
        icon: { path: SHAPE_ICONS[shape] },
        iconOnly: true,
        pressed: shape === hand.shape,
      }),
    );
    return {
      question: text.question(sizeName(size), hole && squareName(hole)),
      answer: this.answer(),
      note: this.note(),
      remedies: remedies(host, size, found?.summary),
      board: this.board(),
      underBoard: html`${toolbar(
        html`<div class="joined shapes" role="group" aria-label=${text.inHand}>${shapes}</div>`,
        button(text.turn, () => hand.turn(), { icon: TURN_ICON }),
        this.history.buttons(),
        found ? helpButtons(host, this.help()) : nothing,
      )}<p class="caption" aria-live="polite">${hand.caption ?? this.hintText ?? text.howTo}</p>
      ${proof(host, found && this.state.argument)}`,
      controls: host.isCompact ? nothing : [sizeField(host, size), holeField(host)],
      keys: text.keys,
    };
  }

  private get found() {
    return this.host.unlessHidden({ outlook: this.searching.value, summary: this.state.summary });
  }

  /** A student is also shown a miss that is plain to see. */
  private get outlook(): Outlook | undefined {
    const isMiss = this.host.quiz?.attempt.verdict === 'wrong' && this.prospects().fault;
    return isMiss ? this.searching.value : this.found?.outlook;
  }

  private prospects(): Prospects {
    const found = this.searching.value;
    const isPlain = found?.kind === 'dead' && found.cause !== 'exhausted' && !found.forced[0];
    return {
      isWon: this.state.isWon,
      isLive: found && found.kind === 'live',
      fault: isPlain ? this.whyDead(found) : undefined,
      help: this.help(),
    };
  }

  private whyDead({ cause, squares, forced }: Extract<Outlook, { kind: 'dead' }>): string {
    const text = this.host.text.trominoPlay;
    const why = text.deadEnds[cause](squares.map(squareName)[0] ?? '', squares.length);
    return forced.length > 0 ? why + text.forced(forced.length) : why;
  }

  private get hint(): Piece | undefined {
    const outlook = this.searching.value;
    return outlook?.kind === 'live' && this.hintedAt === this.host.value('pieces')
      ? outlook.pieces[0]
      : undefined;
  }

  private get hintText(): string | undefined {
    const { hint } = this;
    return hint && this.host.text.trominoPlay.hinted(this.hand.hintSquares.map(squareName));
  }

  private answer(): Content {
    const { outlook } = this;
    const text = this.host.text.trominoPlay;
    if (!outlook) return PENDING;
    if (this.state.isWon) return bigAnswer(this.host.text.game.won, nothing, 'good');
    if (outlook.kind === 'live') return bigAnswer(text.yes, text.canBeFinished);
    return bigAnswer(text.no, this.state.summary.obstacle ? text.impossible : text.deadEnd, 'bad');
  }

  /** The state of play in a line. */
  private note(): Content {
    const { host, found } = this;
    const { pieces } = this.state.position;
    const needed = this.state.summary.pieces;
    const text = host.text.trominoPlay;
    if (found?.summary.obstacle) return whyImpossible(host, found.summary.obstacle);
    let line = text.state(pieces.length, needed);
    if (this.state.isWon) {
      const position = host.value('pieces');
      const isOwn = this.hand.lastMade === position && this.finishedAt !== position;
      line = (isOwn ? text.wonByHand : text.wonWithHelp)(needed);
    } else if (found?.outlook?.kind === 'dead') {
      line = this.whyDead(found.outlook);
    }
    const progress = jobProgress(host, this.searching, host.text.game.looking);
    return playNote(line, this.state.isWon, progress);
  }

  private help(): Help {
    const { host, hand, hint, retracing } = this;
    const outlook = this.searching.value;
    const text = host.text.trominoPlay;
    const rest = outlook?.kind === 'live' ? outlook.pieces : [];
    const showHint = (): void => {
      this.hintedAt = host.value('pieces');
      hand.point(undefined, 'mouse');
      host.requestUpdate();
    };
    const finish = (): void => {
      hand.lay(rest);
      this.finishedAt = host.value('pieces');
    };
    const restart = { label: text.startAgain, act: () => host.set({ pieces: undefined }) };
    const moves = this.state.summary.obstacle ? undefined : retracing.value;
    return {
      hint: hint
        ? { label: text.layHint, act: () => hand.lay([hint]) }
        : rest[0] && { act: showHint },
      finish: rest[0] && { act: finish },
      wayBack: moves === undefined ? undefined : moves > 0 ? this.history.stepBack(moves) : restart,
    };
  }

  private board(): BoardPart {
    const { host, hand, hint, outlook } = this;
    const { board, pieces } = this.state.position;
    const { dragged } = hand;
    const dead = outlook?.kind === 'dead' && pieces.length > 0 && !dragged ? outlook : undefined;
    const marks: TrominoMarks = {
      dragged,
      given: (host.quiz?.start.state as TrominoPlay | undefined)?.position.pieces ?? [],
      ghost: hand.ghost,
      selected: this.state.isWon ? undefined : hand.selected,
      suggested: dead?.forced ?? (hint ? [hint] : []),
      stuck: dead?.squares ?? [],
    };
    return {
      ...drawn(host.board(marks)),
      label: host.text.trominoPlay.board(sizeName(board.size), pieces.length),
      aspect: board.size.cols / board.size.rows,
      handlers: hand,
      attach: (stage) => hand.attach(stage),
    };
  }
}
