// A question in which the student finishes a board by hand, from a given start.
import { nothing } from 'lit';
import type { Help } from '../game/help';
import { button, toolbar } from '../shell/controls';
import type { ParamName } from '../shell/core';
import type { Job, Run } from '../shell/job';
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
  isStartLive(run: Run): Promise<boolean>;
  /** The positions before this one, the latest first. */
  earlier(): string[];
  others(quiz: Quiz): Changes[];
}

/** The answer of a question that was given up, once the board has been finished for the student. */
const LAID_OUT = 'shown';

const movesIn = (position: string): string[] => position.split('-').filter(Boolean);

export class GameExercise implements Exercise {
  /** The position that was last marked, and whether it had a fault. */
  private marked: string | undefined;
  /** The position in which the student was told to step back. */
  private warnedAt: string | undefined;
  private readonly searchingStart: Job<boolean>;

  constructor(
    private readonly host: Host,
    private readonly game: Game,
  ) {
    this.searchingStart = host.job();
  }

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

  task(): string {
    return this.host.text.ask.paper.finish;
  }

  key(quiz: Quiz): string | undefined {
    const { isWon, isLive } = this.game.prospects();
    const { keys } = this.host.text.ask;
    if (isWon) return keys.onBoard;
    return isLive === false && !this.hasMoved(quiz) ? keys.noWay : undefined;
  }

  mark(quiz: Quiz): void {
    const { isWon, fault } = this.game.prospects();
    const { question, answer, verdict, isOver } = quiz.attempt;
    const marked = `${question} ${this.position} ${Boolean(fault)}`;
    // A position that was restored has been marked already.
    const isNews = marked !== this.marked && (isWon || !this.host.isSetByHost);
    this.marked = marked;
    if (quiz.wasShown) {
      if (answer !== LAID_OUT) this.layOutAnswer(quiz);
    } else if (answer !== '' && !verdict && !isOver) {
      this.markClaim(quiz);
    } else if (isNews && this.hasMoved(quiz) && (isWon || fault)) {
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

  private layOutAnswer(quiz: Quiz): void {
    const { isWon, isLive, help } = this.game.prospects();
    if (isLive === false && this.hasMoved(quiz)) this.host.set({ [this.game.param]: undefined });
    else if (help.finish || isWon || isLive === false) {
      quiz.showAnswer(LAID_OUT);
      help.finish?.act();
    }
  }

  /** Said at a dead end of the student's own, it is true of the board on screen, and costs nothing. */
  private markClaim(quiz: Quiz): void {
    const { isLive } = this.game.prospects();
    if (isLive === undefined) return;
    if (isLive || !this.hasMoved(quiz)) {
      quiz.mark(!isLive, 'none');
      return;
    }
    this.searchingStart.start(quiz.attempt.question, (run) => this.game.isStartLive(run));
    if (this.searchingStart.value === false) quiz.mark(true);
    if (!this.searchingStart.value) return;
    this.warnedAt = this.position;
    quiz.record({ answer: '' });
  }

  private hasMoved(quiz: Quiz): boolean {
    const start = Object.fromEntries(quiz.start.values)[this.game.param] ?? '';
    return (quiz.attempt.position[this.game.param] ?? start) !== start;
  }

  private get position(): string {
    return this.host.value(this.game.param);
  }
}
