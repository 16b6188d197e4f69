// Timing programs and writing figures.
import { execFileSync } from 'node:child_process';
import { run } from '../scripts/system.mjs';

/** @template T @typedef {{ value: T, ms: number }} Timed */

/** @template T @typedef {() => Timed<T> | Promise<Timed<T>>} Measure */

const ROUNDS = 5;
/** A ratio that has taken this long stops after three rounds. */
const PATIENCE_MS = 6000;

/** @template T @param {Timed<T>[]} runs */
export function middle(runs) {
  return /** @type {Timed<T>} */ (runs.sort((a, b) => a.ms - b.ms)[(runs.length - 1) >> 1]);
}

/**
 * The run with the median time, of as many as fit in `ms`: at least one, at most 101.
 * @template T @param {Measure<T>} measure @returns {Promise<Timed<T>>}
 */
export async function median(measure, ms = 3000) {
  const runs = [];
  for (let spent = 0; spent < ms && runs.length < 101; spent += runs.at(-1)?.ms ?? 0)
    runs.push(await measure());
  return middle(runs);
}

/**
 * The median run of each side of a ratio. They take turns, since a shared machine's speed drifts.
 * @template T @param {Measure<T>} a @param {Measure<T>} b @returns {Promise<[Timed<T>, Timed<T>]>}
 */
export async function inTurns(a, b) {
  const [ofA, ofB] = /** @type {[Timed<T>[], Timed<T>[]]} */ ([[], []]);
  const end = performance.now() + PATIENCE_MS;
  for (let round = 0; round < ROUNDS && (round !== 3 || performance.now() < end); round++) {
    ofA.push(await median(a, 500));
    ofB.push(await median(b, 500));
  }
  return [middle(ofA), middle(ofB)];
}

/**
 * Times a program, start-up included.
 * @param {string} program @param {string[]} args @returns {Measure<string>}
 */
export const programRun =
  (program, args, input = '') =>
  () => {
    const start = performance.now();
    const value = execFileSync(program, args, { input, encoding: 'utf8', stdio: 'pipe' }).trim();
    return { value, ms: performance.now() - start };
  };

/** @type {Map<string, Timed<string>>} */
const baselineRuns = new Map();

/**
 * The baseline's run for `question`. It takes seconds and hardly varies, so one serves every suite.
 * @param {string} baseline @param {string} question
 */
export async function baselineRun(baseline, question) {
  const timed = baselineRuns.get(question) ?? (await programRun(baseline, [], `${question}\n`)());
  baselineRuns.set(question, timed);
  return timed;
}

/** Builds the command, and gives its path. */
export function buildCommand() {
  run('cargo', 'build', '-q', '--locked', '--release', '--target-dir=target', '-p=boardcover-cli');
  return 'target/release/boardcover';
}

/** A time means nothing if the answer is wrong. @param {string} what @param {Timed<unknown>[]} runs */
export function expectAgreement(what, ...runs) {
  const answers = new Set(runs.map(({ value }) => value));
  if (answers.size > 1) throw new Error(`The answers to ${what} differ: ${[...answers]}`);
}

/** Three significant digits. @param {number} value */
const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** @param {number} ms */
export const duration = (ms) => (ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);

/** @param {number} bytes */
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;

/** @param {number} ratio */
export const times = (ratio) => `${figure(ratio)}×`;

/** `a` over `b`, with both times. @param {{ ms: number }} a @param {{ ms: number }} b */
export const compared = (a, b) => `${times(a.ms / b.ms)} (${duration(a.ms)} / ${duration(b.ms)})`;

/**
 * A row for the ratio of two times, with a target of `least` or `most`.
 * @param {string} what @param {{ ms: number }} a @param {{ ms: number }} b
 * @param {{ least?: number, most?: number }} bounds
 */
export function ratioRow(what, a, b, { least, most } = {}) {
  const target = least ? `at least ${times(least)}` : most ? `at most ${times(most)}` : undefined;
  const isMet = a.ms / b.ms >= (least ?? 0) && a.ms / b.ms <= (most ?? Infinity);
  return { what, measured: compared(a, b), target, isMet };
}

/** @param {string} what @param {number} bytes */
export const memoryRow = (what, bytes) => ({
  what,
  measured: megabytes(bytes),
  target: 'under 64 MB',
  isMet: bytes < 64e6,
});
