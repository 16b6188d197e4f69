// Solve as a question: the count or the fewest queens, and the mistake that gives a wrong one.
import type { Quiz, Starts } from '../../ask/quiz';
import { type Guess, TypedExercise } from '../../ask/typed';
import type { Count, QueensSolve } from '../../shell/core';
import { sizeParam } from '../../shell/formats';
import type { Run } from '../../shell/job';
import type { Changes } from '../../shell/params';
import type { Host } from '../../shell/view';
import { givenQueens } from '../amount';
import { checkQueens, problemOf } from '../check/checking';
import { countPlacements } from '../counting';

/** Other questions keep to boards that are counted at once, unless this one is larger. */
const QUICK_SIDE = 10;
const LEAST_SIDE = 3;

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
    const { rows, cols } = problem.size;
    const queens = givenQueens(amount);
    const isTied = queens === undefined || this.host.value('m') === 'n';
    return [-1, 0, 1].flatMap((grown) => {
      const size = { rows: rows + grown, cols: cols + grown };
      const [n, side] = [sizeParam(size), Math.min(size.rows, size.cols)];
      if (side < LEAST_SIDE || (grown > 0 && side > QUICK_SIDE)) return [];
      if (isTied) return [{ n, queens: undefined }];
      // With too few queens, nearly every answer is 0.
      const amounts = [queens - 1, queens, queens + 1].filter((m) => 2 * m > side && m <= side);
      return amounts.map((m) => ({ n, m, queens: undefined }));
    });
  }

  starts(): Starts {
    return { all: [['', { queens: undefined }]], usual: 0 };
  }

  protected label(): string {
    return this.host.text.ask[this.state().amount === 'fewest' ? 'fewest' : 'ways'];
  }

  protected isRight(guess: Guess): boolean | undefined {
    const answer = this.answer();
    return answer === undefined ? undefined : answer === (guess === 'none' ? '0' : guess);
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
    return this.why();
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
      await checkQueens(run, found, { size, amount, attacks }, ({ verdict }) => {
        const mistakes = verdict?.diagnosis.matches.map(({ mistake }) => mistake) ?? [];
        this.why = () =>
          mistakes
            .map((it) => host.text.check.matches + host.text.queensCheck.mistakes[it])
            .join(' ');
        host.requestUpdate();
      });
    }
  }
}
