// Seeking through the queens traces of `10 7`, with no checkpoint to start from.
import { board } from '../counting.mjs';
import { compared, duration, inTurns, megabytes } from '../measure.mjs';

/** @typedef {import('../../www/src/shell/core').Search} Search */

/** @param {Search['method']} method @returns {Search} */
const searchBy = (method) => ({ problem: board(10), queens: 7, method });

/** Runs in the harness: the time that a worker takes to reach the last step, and the memory. */
async function seekToEnd(/** @type {Search} */ search) {
  /** @param {import('../../www/src/shell/job').Run} run */
  const walk = async (run) => {
    const { bookmark } = await harness.untilDone(run, 'trace', { search, target: 'end' });
    return Number(bookmark.counters.step);
  };
  const { value: steps, ms } = await harness.time(walk);
  return { steps, ms, bytes: await harness.wasmBytesAfter(walk) };
}

/** Runs in the harness: the time for 1,000 single steps from the middle of the trace. */
async function stepOneByOne(/** @type {{ search: Search, by: number }} */ { search, by }) {
  const middle = 1_000_000;
  /** @param {import('../../www/src/shell/job').Run} run @param {import('../../www/src/shell/core').Bookmark | undefined} from @param {number} step */
  const goTo = async (run, from, step) =>
    (await harness.untilDone(run, 'trace', { search, from, target: { step: `${step}` } })).bookmark;
  let { value: at } = await harness.time((run) => goTo(run, undefined, middle));
  return harness.time(async (run) => {
    for (let taken = 1; taken <= 1000; taken++) at = await goTo(run, at, middle + by * taken);
  });
}

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser }) {
  for (const method of /** @type {const} */ (['exercise', 'textbook', 'pruned'])) {
    const { steps, ms, bytes } = await browser.withHarness(1, (page) =>
      page.evaluate(seekToEnd, searchBy(method)),
    );
    yield {
      what: `\`10 7\`, ${method}: seeking over all ${steps.toLocaleString('en')} steps`,
      measured: `${duration(ms)}, in ${megabytes(bytes)} of wasm memory`,
    };
  }

  const [back, forward] = await browser.withHarness(1, (page) => {
    /** @param {number} by */
    const stepping = (by) => () =>
      page.evaluate(stepOneByOne, { search: searchBy('textbook'), by });
    return inTurns(stepping(-1), stepping(1));
  });
  yield { what: '1,000 steps back / 1,000 forward', measured: compared(back, forward) };
}
