// Naming the cause of a wrong count, on the command line.
import { spawnSync } from 'node:child_process';
import { baselineRun, buildCommand, compared, duration, median } from '../measure.mjs';

/** @type {import('../run.mjs').Suite} */
export default async function* ({ baseline }) {
  const command = buildCommand();
  /** @param {string} count @param {string[]} causes those that it must name */
  const diagnosis = (count, causes) => () => {
    const start = performance.now();
    const args = ['check', '--size=8', '--queens=5', '--json'];
    const value = spawnSync(command, args, { input: count, encoding: 'utf8' }).stdout;
    const ms = performance.now() - start;
    if (`${JSON.parse(value).causes}` !== `${causes}`) throw new Error(`${count} gave ${value}`);
    return { value, ms };
  };

  // No mistake gives so many, so every search runs to its end.
  const cases = { 1408: ['one-diagonal'], 999999: [] };
  for (const [count, causes] of Object.entries(cases)) {
    const what = `the diagnosis of ${count} for \`8 5\``;
    if (!baseline) {
      yield { what, measured: duration((await median(diagnosis(count, causes))).ms) };
      continue;
    }
    const theirs = await baselineRun(baseline, '11 8');
    const ours = await median(diagnosis(count, causes));
    yield {
      what: `the baseline on \`11 8\` / ${what}`,
      measured: compared(theirs, ours),
      target: 'at least 10×',
      isMet: theirs.ms / ours.ms >= 10,
    };
  }
}
