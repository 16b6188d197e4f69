// The counter on the command line.
import { spawnSync } from 'node:child_process';
import { run } from '../../scripts/system.mjs';
import { countRun } from '../counting.mjs';
import {
  buildCommand,
  compared,
  expectAgreement,
  inTurns,
  median,
  megabytes,
  programRun,
} from '../measure.mjs';

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser }) {
  const command = buildCommand();
  /** @param {string} words */
  const native = (words, threads = 1) =>
    programRun(command, ['queens', ...words.split(' '), `--threads=${threads}`]);

  run('rustc', '-Copt-level=3', '-Ctarget-cpu=native', '--out-dir=target', 'bench/plain_queens.rs');
  const [plain, ours] = await inTurns(programRun('target/plain_queens', ['16']), native('16 16'));
  expectAgreement('16 16', plain, ours);
  yield {
    what: '`16 16`: three bitmasks with mirror symmetry / one thread',
    measured: compared(plain, ours),
    target: 'at least 2×',
    isMet: plain.ms / ours.ms >= 2,
  };

  let slowest = { queens: 0, ms: 0 };
  for (const line of (await native('14')()).value.split('\n')) {
    const queens = Number.parseInt(line, 10);
    const { ms } = await median(native(`14 ${queens}`));
    if (ms > slowest.ms) slowest = { queens, ms };
  }
  const [row, single] = await inTurns(native('14'), native(`14 ${slowest.queens}`));
  yield {
    what: `the row for 14 / its slowest M, ${slowest.queens}`,
    measured: compared(row, single),
    target: 'at most 1.5×',
    isMet: row.ms / single.ms <= 1.5,
  };

  const [one, two] = await inTurns(native('14 11'), native('14 11', 2));
  yield {
    what: '`14 11`: one thread / two',
    measured: compared(one, two),
    target: 'at least 1.8×',
    isMet: one.ms / two.ms >= 1.8,
  };

  const portably = native('14 11 --instructions=portable');
  const [wasm, portable] = await browser.withHarness(1, (page) =>
    inTurns(countRun(page, '14 11'), portably),
  );
  expectAgreement('14 11', one, two, portable, wasm);
  yield {
    what: '`14 11`: wasm / portable path',
    measured: compared(wasm, portable),
    target: 'at most 1.4×',
    isMet: wasm.ms / portable.ms <= 1.4,
  };
  yield {
    what: '`14 11`: portable path / bit instructions',
    measured: compared(...(await inTurns(portably, native('14 11')))),
  };

  const sides = Array.from({ length: 10 }, (_, index) => index + 1);
  const pairs = sides.flatMap((n) => sides.slice(0, n).map((m) => `${n} ${m}\n`));
  yield peakMemory('every judge input in one run', [command, 'queens'], pairs.join(''));
  yield peakMemory('the row for 14, one thread', [command, 'queens', '14', '--threads=1']);
}

/** @param {string} what @param {string[]} words */
function peakMemory(what, words, input = '') {
  const { status, stderr } = spawnSync('time', ['-f', '%M', ...words], { input, encoding: 'utf8' });
  if (status !== 0) return { what: `peak memory: ${what}`, measured: 'needs GNU time' };
  const bytes = Number(stderr) * 1024;
  return {
    what: `peak memory: ${what}`,
    measured: megabytes(bytes),
    target: 'under 64 MB',
    isMet: bytes < 64e6,
  };
}
