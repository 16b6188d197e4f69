// A question in which the student finishes a board by hand, from a given start.
import { nothing } from 'lit';
import type { Help } from '../game/help';
import { button, toolbar } from '../shell/controls';
import type { ParamName } from '../shell/core';
import type { Changes } from '../shell/params';
import type { Quiz } from '../shell/quiz';
import type { Content, Exercise, Host, Starts } from '../shell/view';

export interface Prospects {
  isWon: boolean;
  /** Whether it can be finished from here; undefined until the search knows. */
  isLive: boolean | undefined;
  /** What is plainly wrong, with no search needed to see it. */
  fault: string | undefined;
  help: Help;
}

interface Game {
  /** The parameter that lists the moves. */
  param: ParamName;
  prospects(): Prospects;
  /** The positions before this one, the latest first. */
  earlier(): string[];
  others(quiz: Quiz): Changes[];
}

const movesIn = (position: string): string[] => position.split('-').filter(Boolean);

export class GameExercise implements Exercise {
  /** The position that was last marked, and whether it had a fault. */
  private marked: string | undefined;
  /** The position in which a hint said to step back. */
  private warnedAt: string | undefined;
  /** The question whose answer has been laid out. */
  private shown: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly game: Game,
  ) {}

  input(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const { isLive, help } = this.game.prospects();
    if (quiz.attempt.isOver) return nothing;
    const hint = (): void => {
      this.warnedAt = isLive ? undefined : this.position;
      quiz.record({ slips: quiz.slipsWith(`hint ${movesIn(this.position).length}`) });
      help.hint?.act();
    };
    return toolbar(
      button(help.hint?.label ?? text.hint, hint, { disabled: isLive !== false && !help.hint }),
      button(text.noWay, () => quiz.record({ answer: 'none', verdict: undefined })),
    );
  }

  feedback(quiz: Quiz): Content {
    const text = this.host.text.ask;
    const { verdict, answer } = quiz.attempt;
    if (verdict === 'right') return text.right;
    if (this.warnedAt === this.position) return text.deadEnd;
    if (answer) return verdict ? text.thereIsAWay : text.waiting;
    return (verdict && this.game.prospects().fault) ?? text.finishIt;
  }

  mark(quiz: Quiz): void {
    const { isWon, isLive, fault, help } = this.game.prospects();
    const { question, position, answer, verdict } = quiz.attempt;
    const hasMoved = (position[this.game.param] ?? this.startOf(quiz)) !== this.startOf(quiz);
    const marked = `${question} ${this.position} ${Boolean(fault)}`;
    const isNews = marked !== this.marked;
    this.marked = marked;
    const isClaimed = answer !== '' && !verdict && !quiz.attempt.isOver;
    if (isClaimed || (quiz.wasShown && this.shown !== question)) {
      // A dead end of the student's own says nothing about the start.
      if (isLive === false && hasMoved) this.host.set({ [this.game.param]: undefined });
      else if (isClaimed && isLive !== undefined) quiz.mark(!isLive, 'none');
      else if (help.finish || isWon || isLive === false) {
        this.shown = question;
        help.finish?.act();
      }
    } else if (isNews && hasMoved && (isWon || fault)) {
      quiz.record({ answer: '' });
      quiz.mark(isWon);
    } else if (isNews && verdict) {
      quiz.record({ answer: '', verdict: undefined });
    }
  }

  others(quiz: Quiz): Changes[] {
    return this.game.others(quiz);
  }

  starts(): Starts {
    const { isWon } = this.game.prospects();
    const moves = movesIn(this.position);
    // In the order that they were played, as far as the history knows it.
    const played = new Set([...[...this.game.earlier()].reverse().flatMap(movesIn), ...moves]);
    const inOrder = [...played].filter((move) => moves.includes(move));
    const all: Starts['all'] = Array.from({ length: moves.length + (isWon ? 0 : 1) }, (_, kept) => [
      this.host.text.ask.keeping(kept, moves.length),
      { [this.game.param]: inOrder.slice(0, kept).join('-') || undefined },
    ]);
    return { all, usual: isWon ? 0 : moves.length };
  }

  private get position(): string {
    return this.host.value(this.game.param);
  }

  private startOf(quiz: Quiz): string {
    return Object.fromEntries(quiz.start.values)[this.game.param] ?? '';
  }
}
