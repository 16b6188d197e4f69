// The counter in the browser, against the baseline.
import { board, countRun, goalRun } from '../counting.mjs';
import {
  compared,
  duration,
  expectAgreement,
  inTurns,
  median,
  megabytes,
  programRun,
  times,
} from '../measure.mjs';

const CASES = ['11 8', '12 7', '12 9', '12 10'];

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, baseline }) {
  /** @param {string} question */
  const inWasm = (question) => browser.withHarness(1, (page) => median(countRun(page, question)));

  if (baseline) {
    yield* againstBaseline(browser, baseline);
  } else {
    console.error("Name a program that speaks the judge's format, to compare the counter with it.");
    for (const question of [...CASES, '17 9'])
      yield { what: `\`${question}\``, measured: duration((await inWasm(question)).ms) };
  }

  const [one, two] = await browser.withHarness(1, (alone) =>
    browser.withHarness(2, (pair) => inTurns(countRun(alone, '14 11'), countRun(pair, '14 11'))),
  );
  expectAgreement('14 11', one, two);
  yield {
    what: '`14 11`: one worker / two',
    measured: compared(one, two),
    target: 'at least 1.8×',
    isMet: one.ms / two.ms >= 1.8,
  };

  const [heat, plain] = await browser.withHarness(1, (page) =>
    inTurns(goalRun(page, 10, { heat: 7 }), countRun(page, '10 7')),
  );
  expectAgreement('10 7', plain, heat);
  yield {
    what: '`10 7`: heat map / count',
    measured: compared(heat, plain),
    target: 'at most 5×',
    isMet: heat.ms / plain.ms <= 5,
  };

  const bytes = await browser.withHarness(1, (page) =>
    page.evaluate(
      (problem) => harness.wasmBytesAfter((run) => harness.countPlacements(run, problem, 'row')),
      board(14),
    ),
  );
  yield {
    what: 'wasm memory after the row for 14',
    measured: megabytes(bytes),
    target: 'under 64 MB',
    isMet: bytes < 64e6,
  };
}

/** @param {import('../browser.mjs').Browser} browser @param {string} baseline */
async function* againstBaseline(browser, baseline) {
  /** @param {string} theirs @param {string} ours */
  const race = (theirs, ours) =>
    browser.withHarness(1, (page) =>
      inTurns(programRun(baseline, [], `${theirs}\n`), countRun(page, ours)),
    );

  let product = 1;
  for (const question of CASES) {
    const [slow, fast] = await race(question, question);
    expectAgreement(question, slow, fast);
    product *= slow.ms / fast.ms;
    yield {
      what: `\`${question}\`: baseline / one worker`,
      measured: compared(slow, fast),
      target: 'at least 200×',
      isMet: slow.ms / fast.ms >= 200,
    };
  }
  const mean = product ** (1 / CASES.length);
  yield {
    what: 'their geometric mean',
    measured: times(mean),
    target: 'at least 1,000×',
    isMet: mean >= 1000,
  };

  const [yardstick, fewest] = await race('11 8', '17 9');
  yield {
    what: `\`17 9\` (${fewest.value} placements), one worker / baseline's \`11 8\``,
    measured: compared(fewest, yardstick),
    target: 'under 1×',
    isMet: fewest.ms < yardstick.ms,
  };
}
