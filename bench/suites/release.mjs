// This build against an earlier one, in turns.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CASES } from '../counting.mjs';
import { expectAgreement, inTurns, middle, ratioRow } from '../measure.mjs';
import { firstBoard, firstTime, stallsOfCounting } from '../reader.mjs';

const FRESH_PAGES = 7;
const COUNTING_MS = 1000;

/** @typedef {typeof import('../../www/api')} Api */

/** @param {Api} api */
async function listed(api) {
  const lines = [];
  for await (const placement of api.placements({ n: 9, m: 6 })) lines.push(placement);
  return lines;
}

/** What the module does in Node, on one thread. @param {string} list */
const moduleWork = (list) => ({
  'counting `13 10`': (/** @type {Api} */ api) => api.count({ n: 13, m: 10 }),
  'browsing all of `9 6`': async (/** @type {Api} */ api) => (await listed(api)).length,
  'checking that list': async (/** @type {Api} */ api) =>
    (await api.check(list, { n: 9, m: 6 })).verdict,
});

/** @param {() => Promise<unknown>} work */
const timed = (work) => async () => {
  const start = performance.now();
  return { value: await work(), ms: performance.now() - start };
};

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, release }) {
  if (!release) return;
  const earlier = browser.of(release);
  /** @template T @param {(build: typeof browser) => Promise<T>} measure */
  const onFreshPages = async (measure) => {
    const [ours, theirs] = /** @type {[T[], T[]]} */ ([[], []]);
    while (ours.length < FRESH_PAGES) {
      ours.push(await measure(browser));
      theirs.push(await measure(earlier));
    }
    return { ours, theirs };
  };

  const opened = await onFreshPages(firstBoard);
  yield ratioRow('the first solved board', middle(opened.ours), middle(opened.theirs), {
    most: 1.1,
  });
  for (const question of CASES) {
    const { ours, theirs } = await onFreshPages((build) => firstTime(build, question));
    expectAgreement(question, ...ours, ...theirs);
    const what = `\`${question}\`, the first time of asking`;
    yield ratioRow(what, middle(ours), middle(theirs), { most: 0.6 });
  }
  const stalls = await onFreshPages((build) => stallsOfCounting(build, COUNTING_MS));
  const stalled = [stalls.ours, stalls.theirs].map((all) => all.filter((it) => it.task > 0).length);
  yield {
    what: `pages of ${FRESH_PAGES} with a task of 50 ms while counting`,
    measured: stalled.join(' / '),
    target: 'none',
    isMet: stalled[0] === 0,
  };

  /** @param {string} dist @returns {Promise<Api>} */
  const moduleIn = (dist) => import(`${pathToFileURL(join(dist, 'api.js'))}`);
  const [api, earlierApi] = [await moduleIn('dist'), await moduleIn(release)];
  for (const [what, work] of Object.entries(moduleWork((await listed(api)).join('\n')))) {
    const [ours, theirs] = await inTurns(
      timed(() => work(api)),
      timed(() => work(earlierApi)),
    );
    expectAgreement(what, ours, theirs);
    yield ratioRow(what, ours, theirs, { most: 1 });
  }
}
