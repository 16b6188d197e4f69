// What a reader feels, each time on a freshly opened page.

/** @typedef {import('./browser.mjs').Browser} Browser */

/** No reader asks a question sooner than this after the first board. */
const READING_MS = 500;

/** Notes the frame after the answer arrives, which has the first placement on the board. */
function watchForAnswer() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('board-cover[data-status=done]')) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark('solved'));
  });
  observer.observe(document, { subtree: true, attributeFilter: ['data-status'] });
}

/** Runs in the page: asks `question`, and times it until the element is done. */
function timeToDone(/** @type {string} */ question) {
  const element = /** @type {HTMLElement} */ (document.querySelector('board-cover'));
  const [n = '', m = ''] = question.split(' ');
  const start = performance.now();
  element.setAttribute('n', n);
  element.setAttribute('m', m);
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const { status, count } = element.dataset;
      if (status === 'done') resolve({ value: count, ms: performance.now() - start });
    }).observe(element, { attributeFilter: ['data-status'] });
  });
}

/**
 * Runs in the page. The browser reports only tasks of 50 ms or more. The longest wait of a timer
 * that is always due bounds the shorter ones, though it also counts waiting for a core.
 */
async function longestStalls(/** @type {number} */ ms) {
  const element = document.querySelector('board-cover');
  let [longest, last] = [0, performance.now()];
  const end = last + ms;
  const tasks = [0];
  const observer = new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map((task) => task.duration)),
  );
  observer.observe({ type: 'longtask' });
  element?.setAttribute('n', '17');
  element?.setAttribute('m', '13');
  while (last < end) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  if (element?.getAttribute('data-status') !== 'working') throw new Error('It was not counting.');
  return { task: Math.max(...tasks), wait: longest };
}

/** @param {import('./browser.mjs').Page} page */
async function solvedAt(page) {
  const mark = () => performance.getEntriesByName('solved')[0]?.startTime;
  return Number(await (await page.waitForFunction(mark)).jsonValue());
}

/** @param {Browser} browser */
export async function firstBoard(browser) {
  return {
    value: undefined,
    ms: await browser.withPage('puzzle=queens', watchForAnswer, solvedAt),
  };
}

/** @param {Browser} browser @param {string} question */
export function firstTime(browser, question) {
  /** @param {import('./browser.mjs').Page} page */
  const ask = async (page) => {
    await solvedAt(page);
    await page.waitForTimeout(READING_MS);
    return page.evaluate(timeToDone, question);
  };
  return browser.withPage('puzzle=queens', watchForAnswer, ask, 1);
}

/** @param {Browser} browser @param {number} ms */
export function stallsOfCounting(browser, ms) {
  return browser.withPage('puzzle=queens', watchForAnswer, async (page) => {
    await solvedAt(page);
    return page.evaluate(longestStalls, ms);
  });
}
