// Steps as a question: the student says where the search puts a queen, skips or backs up.
import { MovesExercise } from '../../ask/moves';
import { button, toolbar } from '../../shell/controls';
import { core, type MarkedSearchMove, type Place, type SearchMove } from '../../shell/core';
import { squareName } from '../../shell/formats';
import type { Quiz } from '../../shell/quiz';
import type { Content, Host } from '../../shell/view';
import type { Cursor } from './cursor';
import { happening, narrate } from './narration';

const BRANCHING = ['row', 'openSquare', 'spareQueens'];

export class SearchExercise extends MovesExercise<[Place, MarkedSearchMove]> {
  constructor(
    host: Host,
    private readonly cursor: Cursor,
  ) {
    super(host);
  }

  guess(quiz: Quiz, move: SearchMove): void {
    const { place } = this;
    const marked = place && core.markSearchMove(place.search, place.bookmark, move);
    if (!marked || quiz.attempt.isOver) return;
    this.play(quiz, marked.step, marked.isRight ? undefined : [place, marked]);
  }

  protected movesLeft(made: number): number | undefined {
    const { place } = this;
    return place && core.searchMovesLeft(place.search, place.bookmark, made).length;
  }

  task({ attempt }: Quiz): string {
    const { ask } = this.host.text;
    const method = ask.paper.methods[this.cursor.place?.search.method ?? 'textbook'];
    return [
      method,
      this.lastMove(),
      this.rowInHand(),
      ask.paper.searchMoves(this.movesLeft(attempt.moves) ?? 0),
    ]
      .filter(Boolean)
      .join(' ');
  }

  key({ attempt: { answer } }: Quiz): string | undefined {
    const text = this.host.text.ask;
    const name = (move: string): string =>
      move === 'skip' || move === 'backUp' ? text[move] : move;
    return answer ? text.keys.moves(answer.split(' ').map(name)) : undefined;
  }

  protected showRest({ attempt }: Quiz): string | undefined {
    const { place } = this;
    const rest = place && core.searchMovesLeft(place.search, place.bookmark, attempt.moves);
    return rest
      ?.map((move) => (move.kind === 'place' ? squareName(move.square) : move.kind))
      .join(' ');
  }

  protected prompt(): string {
    return `${this.rowInHand()} ${this.host.text.ask.pickAMove}`;
  }

  protected lastMove(): string {
    const { made } = this.host.text.ask;
    const event = this.place?.snapshot.event;
    if (event?.kind === 'place' || event?.kind === 'lift')
      return made[event.kind](squareName(event.square));
    return event?.kind === 'skip' || event?.kind === 'unskip'
      ? made[event.kind](event.row + 1)
      : '';
  }

  protected lastStep(): bigint | undefined {
    return this.cursor.last;
  }

  protected override buttons(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const kinds = this.cursor.place?.search.method === 'pruned' ? [] : (['skip'] as const);
    return toolbar(
      [...kinds, 'backUp' as const].map((kind) =>
        button(text[kind], () => this.guess(quiz, { kind })),
      ),
    );
  }

  /** The link's step, once the search has got there. */
  private get place(): Place | undefined {
    const { place, shown, linked } = this.cursor;
    return shown === linked ? place : undefined;
  }

  protected whyNot([place, { attack, decidedAt, made }]: [Place, MarkedSearchMove]): string {
    const { lang, text } = this.host;
    if (attack && made.kind === 'place')
      return narrate(lang, { ...place, snapshot: { ...place.snapshot, event: attack } });
    const found = decidedAt && core.placeAt(place.search, decidedAt);
    // A call that has choices, and backs up, has found none of them safe.
    const hadChoices = found && BRANCHING.includes(happening(found).kind);
    if (found && (made.kind !== 'backUp' || !hadChoices)) return narrate(lang, found);
    return made.kind === 'backUp' ? text.ask.nothingLeft : text.ask.inOrder;
  }

  private rowInHand(): string {
    const text = this.host.text.ask;
    const { search, snapshot } = this.place ?? {};
    if (!search || snapshot?.rowInHand === undefined) return '';
    return snapshot.rowInHand < search.problem.size.rows
      ? text.atRow(snapshot.rowInHand + 1)
      : text.pastLastRow;
  }
}
