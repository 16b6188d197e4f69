// The counter in the browser, once its workers are warm.
import { againstBaseline, board, countRun, goalRun } from '../counting.mjs';
import { baselineRun, expectAgreement, inTurns, median, memoryRow, ratioRow } from '../measure.mjs';

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, baseline }) {
  /** @param {string} question */
  const inWasm = (question) =>
    browser.withHarness(1, (page) => median(countRun(page, question), 1500));

  yield* againstBaseline(baseline, 'one worker', inWasm, { each: 200, mean: 1000 });
  if (baseline) {
    for (const [ours = '', theirs = ''] of [
      ['17 9', '11 8'],
      ['18 10', '12 10'],
    ]) {
      const what = `\`${ours}\`, one worker / baseline's \`${theirs}\``;
      yield ratioRow(what, await inWasm(ours), await baselineRun(baseline, theirs), { most: 1 });
    }
  } else {
    console.error("Name a program that speaks the judge's format, to compare the counter with it.");
  }

  const [one, two] = await browser.withHarness(1, (alone) =>
    browser.withHarness(2, (pair) => inTurns(countRun(alone, '14 11'), countRun(pair, '14 11'))),
  );
  expectAgreement('14 11', one, two);
  yield ratioRow('`14 11`: one worker / two', one, two, { least: 1.8 });

  const [heat, plain] = await browser.withHarness(1, (page) =>
    inTurns(goalRun(page, 10, { heat: 7 }), countRun(page, '10 7')),
  );
  expectAgreement('10 7', plain, heat);
  yield ratioRow('`10 7`: heat map / count', heat, plain, { most: 5 });

  /** @param {number} exactly */
  const count = (exactly) => ({ count: { exactly } });
  /** @type {[ReturnType<typeof board>, import('../counting.mjs').CountGoal][]} */
  const questions = [
    [board(14), 'row'],
    [board(14), count(12)],
    [board(16), count(16)],
    [board(17), count(9)],
    [{ ...board(14), attacks: true }, count(8)],
  ];
  const bytes = await browser.withHarness(1, (page) =>
    page.evaluate(
      (questions) =>
        harness.wasmBytesAfter(async (run) => {
          const afresh = { ...run, saved: /** @type {typeof run.saved} */ ((start) => start()) };
          for (const [problem, goal] of questions)
            await harness.countPlacements(afresh, problem, goal);
        }),
      questions,
    ),
  );
  yield memoryRow(
    'wasm memory after row 14, `14 12`, `16 16`, `17 9`, and `14 8` with attacks',
    bytes,
  );
}
