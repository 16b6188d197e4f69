// What a reader feels, on the built page.
import { againstBaseline } from '../counting.mjs';
import { duration, median, middle } from '../measure.mjs';
import { firstBoard, firstTime, stallsOfCounting } from '../reader.mjs';

const HEAVY_COUNT_MS = 5000;
const FRESH_PAGES = 5;

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, baseline }) {
  const opening = await median(() => firstBoard(browser));
  yield { what: 'from opening the page to the first solved board', measured: duration(opening.ms) };

  /** @param {string} question */
  const usualFirstTime = async (question) => {
    const runs = [];
    while (runs.length < FRESH_PAGES) runs.push(await firstTime(browser, question));
    return middle(runs);
  };
  yield* againstBaseline(baseline, 'the first time of asking', usualFirstTime, { mean: 300 });

  const { task, wait } = await stallsOfCounting(browser, HEAVY_COUNT_MS);
  yield {
    what: 'longest main-thread task while counting `17 13`',
    measured: task > 0 ? duration(task) : 'none of 50 ms',
    target: 'under 50 ms',
    isMet: task < 50,
  };
  yield { what: 'longest wait of a timer meanwhile', measured: duration(wait) };
}
