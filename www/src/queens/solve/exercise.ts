// Solve as a question: the count or the fewest queens, and the mistake that gives a wrong one.

import { type Guess, TypedExercise } from '../../ask/typed';
import type { Count, QueensSolve } from '../../shell/core';
import { CALM_MS } from '../../shell/displays';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import type { Quiz } from '../../shell/quiz';
import type { Host, Starts } from '../../shell/view';
import { checkQueens, problemOf } from '../check/checking';
import { countPlacements } from '../counting';
import { otherAmounts } from '../others';

export class CountExercise extends TypedExercise {
  private readonly diagnosing = this.host.job<void>();
  /** What the diagnosis has found so far, in the language of the moment. */
  private why = (): string => '';

  constructor(
    host: Host,
    private readonly state: () => QueensSolve,
    private readonly answer: () => Count | undefined,
  ) {
    super(host);
  }

  others(): Changes[] {
    const { problem, amount } = this.state();
    return otherAmounts(this.host, problem.size, amount);
  }

  starts(): Starts {
    return { all: [['', { queens: undefined }]], usual: 0 };
  }

  protected label(): string {
    return this.host.text.ask[this.state().amount === 'fewest' ? 'fewest' : 'ways'];
  }

  protected rightAnswer(): Guess | undefined {
    return this.answer();
  }

  protected whyWrong(guess: Guess): string {
    const { problem, amount } = this.state();
    const answer = this.answer();
    if (answer === undefined) return '';
    const found = guess === 'none' ? '0' : guess;
    this.diagnosing.start([problem, amount, found], (run) => {
      this.why = () => '';
      return this.diagnose(run, found, answer);
    });
    const { status, elapsedMs } = this.diagnosing;
    const isEarly = status === 'working' && elapsedMs < CALM_MS;
    const nudge = this.host.text.ask.nudges[BigInt(found) < BigInt(answer) ? 'more' : 'fewer'];
    return this.why() || (isEarly ? '' : nudge);
  }

  override mark(quiz: Quiz): void {
    super.mark(quiz);
    if (quiz.attempt.verdict !== 'wrong') this.diagnosing.cancel();
  }

  private async diagnose(run: Run, found: Count, answer: Count): Promise<void> {
    const { host } = this;
    const { problem, amount } = this.state();
    const { size, attacks, unique, fixed } = problem;
    if (amount === 'fewest') {
      this.why = () => host.text.ask[BigInt(found) < BigInt(answer) ? 'tooFew' : 'fewerWill'];
      const other = await countPlacements(
        run,
        { ...problem, attacks: !attacks },
        { count: amount },
      );
      if (`${other.queens}` === found) this.why = () => host.text.ask.fewestIf(!attacks);
    } else if (unique || fixed.length > 0) {
      const plain = await countPlacements(run, problemOf(problem), { count: amount });
      if (plain.count === found) this.why = () => host.text.ask[unique ? 'notUnique' : 'notFixed'];
    } else {
      await checkQueens(run, found, { size, amount, attacks }, ({ diagnosis }) => {
        const mistakes = diagnosis.matches.map(({ mistake }) => mistake);
        this.why = () =>
          mistakes
            .map((it) => host.text.check.matches + host.text.queensCheck.mistake(it))
            .join(' ');
        host.requestUpdate();
      });
    }
  }
}
