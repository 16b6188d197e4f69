// The counter on the command line.
import { spawnSync } from 'node:child_process';
import { run } from '../../scripts/system.mjs';
import { countRun } from '../counting.mjs';
import {
  baselineRun,
  buildCommand,
  duration,
  expectAgreement,
  inTurns,
  median,
  memoryRow,
  programRun,
  ratioRow,
} from '../measure.mjs';

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, baseline }) {
  const command = buildCommand();
  /** @param {string} words */
  const native = (words, threads = 1) =>
    programRun(command, ['queens', ...words.split(' '), `--threads=${threads}`]);

  for (const [question, most] of Object.entries({ '13 7': 20, '14 8': 50, '17 9': 50 })) {
    const runs = await inTurns(native(`${question} --allow-attacks`), native(question));
    yield ratioRow(`\`${question}\`: attacks allowed / not`, ...runs, { most });
  }
  const fixed = await inTurns(native('17 9 --with=r1c2'), native('17 9'));
  yield ratioRow('`17 9`: with a queen fixed on `r1c2` / without', ...fixed, { most: 1 });

  const fewest = await median(native('18 10'), 6000);
  yield baseline
    ? ratioRow("`18 10` / baseline's `12 10`", fewest, await baselineRun(baseline, '12 10'), {
        most: 1,
      })
    : { what: '`18 10`', measured: duration(fewest.ms) };

  run('rustc', '-Copt-level=3', '-Ctarget-cpu=native', '--out-dir=target', 'bench/plain_queens.rs');
  const full = await inTurns(programRun('target/plain_queens', ['16']), native('16 16'));
  expectAgreement('16 16', ...full);
  yield ratioRow('`16 16`: three bitmasks with mirror symmetry / one thread', ...full, {
    least: 15,
  });

  let slowest = { queens: 0, ms: 0 };
  for (const line of (await native('14')()).value.split('\n')) {
    const queens = Number.parseInt(line, 10);
    const { ms } = await native(`14 ${queens}`)();
    if (ms > slowest.ms) slowest = { queens, ms };
  }
  const row = await inTurns(native('14'), native(`14 ${slowest.queens}`));
  yield ratioRow(`the row for 14 / its slowest M, ${slowest.queens}`, ...row, { most: 1.5 });

  const threads = await inTurns(native('14 11'), native('14 11', 2));
  yield ratioRow('`14 11`: one thread / two', ...threads, { least: 1.8 });

  const [wasm, portable] = await browser.withHarness(1, (page) =>
    inTurns(countRun(page, '14 11'), native('14 11 --instructions=portable')),
  );
  expectAgreement('14 11', ...threads, portable, wasm);
  yield ratioRow('`14 11`: wasm / portable path', wasm, portable, { most: 1.4 });
  yield ratioRow('`14 11`: portable path / AVX2', portable, threads[0]);

  const sides = Array.from({ length: 10 }, (_, index) => index + 1);
  const pairs = sides.flatMap((n) => sides.slice(0, n).map((m) => `${n} ${m}\n`));
  yield peakMemory('every judge input in one run', [command, 'queens'], pairs.join(''));
  yield peakMemory('the row for 14, one thread', [command, 'queens', '14', '--threads=1']);
  yield peakMemory('`16 16`, one thread', [command, 'queens', '16', '16', '--threads=1']);
}

/** @param {string} what @param {string[]} words */
function peakMemory(what, words, input = '') {
  const { status, stderr } = spawnSync('time', ['-f', '%M', ...words], { input, encoding: 'utf8' });
  if (status !== 0) return { what: `peak memory: ${what}`, measured: 'needs GNU time' };
  return memoryRow(`peak memory: ${what}`, Number(stderr) * 1024);
}
