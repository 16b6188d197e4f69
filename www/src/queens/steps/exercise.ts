// Steps as a question: the student says where the search puts a queen, skips or backs up.
import { MovesExercise } from '../../ask/moves';
import { button, toolbar } from '../../shell/controls';
import { core, type MarkedSearchMove, type Place, type SearchMove } from '../../shell/core';
import type { Quiz } from '../../shell/quiz';
import type { Content, Host } from '../../shell/view';
import type { Cursor } from './cursor';
import { narrate } from './narration';

export class SearchExercise extends MovesExercise {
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
    this.play(quiz, marked.step, marked.isRight ? undefined : () => this.whyNot(place, marked));
  }

  protected movesLeft(made: number): number | undefined {
    const { place } = this;
    return place && core.searchMovesLeft(place.search, place.bookmark, made);
  }

  protected task(): string {
    const { ask, queensSteps } = this.host.text;
    const method = this.cursor.place?.search.method ?? 'textbook';
    return ask.beTheSearch(queensSteps.methods[method]);
  }

  protected narration(): string {
    const { place } = this;
    return place && place.snapshot.event.kind !== 'start' ? narrate(this.host.lang, place) : '';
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

  private whyNot(place: Place, { attack, decidedAt, made }: MarkedSearchMove): string {
    const { lang, text } = this.host;
    if (attack && made.kind === 'place')
      return narrate(lang, { ...place, snapshot: { ...place.snapshot, event: attack } });
    const found = decidedAt && core.placeAt(place.search, decidedAt);
    // A call that has choices, and backs up, has found none of them safe.
    const hadChoices = found?.snapshot.tree.at(-1)?.length;
    if (found && (made.kind !== 'backUp' || !hadChoices)) return narrate(lang, found);
    return made.kind === 'backUp' ? text.ask.nothingLeft : text.ask.inOrder;
  }
}
