// Running and following a program in the page, against the same on this machine.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  buildCommand,
  expectAgreement,
  inTurns,
  megabytes,
  programRun,
  ratioRow,
} from '../measure.mjs';

/** @typedef {import('../browser.mjs').Page} Page */

const PYTHON = 'examples/programs/queens-textbook.py';
const BUGGY = ['p48.py', 'p55.cpp', 'p19.py', 'p18.cpp'];
const SEEKS = 100;

/** Keeps the memory of the page's own wasm, which holds a trace. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    instantiate: async (
      /** @type {WebAssembly.Module} */ module,
      /** @type {WebAssembly.Imports} */ imports,
    ) => {
      const instance = await instantiate(module, imports);
      Object.assign(window, { memory: instance.exports.memory });
      return instance;
    },
  });
}

/**
 * Runs in the page: presses the button that `selector` finds, and times it until there is a
 * headline, and until the element is done.
 * @param {Element} element @param {string} selector
 * @returns {Promise<{ value: string | undefined, headlineMs: number, ms: number }>}
 */
function press(element, selector) {
  const root = /** @type {ShadowRoot} */ (element.shadowRoot);
  const start = performance.now();
  let headlineMs = 0;
  /** @type {HTMLElement} */ (root.querySelector(selector)).click();
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const ms = performance.now() - start;
      if (!root.querySelector('.answer :is(.good, .bad)')) headlineMs = ms;
      if (ms < 50 || element.getAttribute('data-status') === 'working') return;
      clearInterval(timer);
      resolve({
        value: root.querySelector('.outputs pre')?.textContent ?? undefined,
        headlineMs,
        ms,
      });
    }, 4);
  });
}

/** Runs in the page: the mean time of a step reached by the scrubber. @param {Element} element @param {number} seeks */
async function seek(element, seeks) {
  const scrubber = /** @type {HTMLInputElement} */ (
    element.shadowRoot?.querySelector('.player input')
  );
  const start = performance.now();
  for (let turn = 0; turn < seeks; turn++) {
    scrubber.value = `${Math.round(((turn * 37) % seeks) * (Number(scrubber.max) / seeks))}`;
    scrubber.dispatchEvent(new Event('input'));
    await /** @type {import('lit').LitElement} */ (element).updateComplete;
  }
  return { value: undefined, ms: (performance.now() - start) / seeks };
}

/** @param {Page} page @param {string} selector */
const pressed = (page, selector) => page.locator('board-cover').evaluate(press, selector);

/** Each run is of a changed text, so that nothing compiled is used again. @param {Page} page @param {string} name @param {string} source */
async function run(page, name, source) {
  const buffer = Buffer.from(source + '\n'.repeat(1 + Math.random() * 1000));
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await page.locator('.strip').waitFor({ state: 'detached' });
  const result = await pressed(page, '[part=run]');
  // The chart of calls would take a core from whatever is timed next.
  if (await page.locator('.answer .good').count()) await page.locator('.growth').waitFor();
  return result;
}

/** @param {Page} page @param {string} input */
async function runOn(page, input) {
  await page.locator('#own-input').fill(input);
  return pressed(page, '.own-input button');
}

/** @param {Page} page @param {string} path @returns {Promise<import('../run.mjs').Row[]>} */
async function cppRows(page, path) {
  const [source, command] = [readFileSync(path, 'utf8'), buildCommand()];
  const folder = mkdtempSync(join(tmpdir(), 'boardcover-bench-'));
  const program = join(folder, 'queens');
  const compile = (/** @type {string} */ level) =>
    programRun('g++', [level, '-std=c++14', '-w', path, '-o', program])();
  const judge = programRun(command, ['judge', 'queens', '--', program]);
  await run(page, 'a.cpp', source);
  const right = await inTurns(
    async () => ({ value: undefined, ms: (await run(page, 'a.cpp', source)).headlineMs }),
    async () => ({ value: undefined, ms: (await compile('-O2')).ms + (await judge()).ms }),
  );
  const failing = source.replace('tot++', 'tot += 2');
  const wrong = await inTurns(
    async () => ({ value: '', ms: (await run(page, 'a.cpp', failing)).headlineMs }),
    () => compile('-O0'),
  );
  rmSync(folder, { recursive: true });
  return [
    ratioRow('the course’s C++, to its verdict / `g++ -O2` and `judge`', ...right, { most: 2 }),
    ratioRow('with a bug, to its verdict / `g++ -O0`', ...wrong, { most: 2 }),
  ];
}

/** @param {Page} page @returns {Promise<import('../run.mjs').Row[]>} */
async function longRunRows(page) {
  await run(page, 'a.cpp', readFileSync('examples/programs/queens-textbook.cpp', 'utf8'));
  const short = await page.locator('board-cover').evaluate(seek, SEEKS);
  await runOn(page, '9 6');
  await pressed(page, '.under-board button');
  const long = await page.locator('board-cover').evaluate(seek, SEEKS);
  const bytes = await page.evaluate(() => Object(window).memory.buffer.byteLength);
  return [
    ratioRow('reaching a step: of 1,000,000 / of a short run', long, short, { most: 3 }),
    {
      what: 'the page’s wasm memory then',
      measured: megabytes(bytes),
      target: 'under 256 MB',
      isMet: bytes < 256e6,
    },
  ];
}

/**
 * Marks `count` right programs, one in ten of them in Python, and gives the time and the page's memory then.
 * @param {Page} page @param {number} count
 */
async function marked(page, count) {
  const files = Array.from({ length: count }, (_, index) => {
    const ending = index % 10 === 9 ? 'py' : 'cpp';
    const source = readFileSync(`examples/programs/queens-classic.${ending}`, 'utf8');
    return {
      name: `${index}.${ending}`,
      mimeType: 'text/plain',
      buffer: Buffer.from(source + '\n'.repeat(index)),
    };
  });
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByText(`All ${count} files marked: ${count} right`).waitFor({ timeout: 0 });
  const ms = performance.now() - start;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return {
    ms,
    bytes: usedSize + (await page.evaluate(() => Object(window).memory.buffer.byteLength)),
  };
}

/** @param {Page} page @returns {Promise<import('../run.mjs').Row[]>} */
async function markingRows(page) {
  await marked(page, 2);
  const [few, many] = [await marked(page, 10), await marked(page, 120)];
  return [
    ratioRow('marking 120 files / 10', many, few, { most: 12 }),
    {
      what: 'the page’s memory after 10, and after 120',
      measured: `${megabytes(few.bytes)}, ${megabytes(many.bytes)}`,
    },
  ];
}

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, queensSource }) {
  yield* await browser.withPage('view=code', watchMemory, async (page) => {
    const rows = queensSource ? await cppRows(page, queensSource) : [];
    await run(page, 'a.py', readFileSync(PYTHON, 'utf8'));
    const python = await inTurns(
      () => runOn(page, '9 6'),
      programRun('python3', [PYTHON], '9 6\n'),
    );
    expectAgreement('9 6', ...python);
    rows.push(
      ratioRow('Python on `9 6` / `python3`', ...python, { most: 1.5 }),
      ...(await longRunRows(page)),
    );
    for (const [index, name] of BUGGY.entries()) {
      if (index === 2) await page.getByRole('button', { name: 'Trominoes' }).click();
      const { headlineMs, ms } = await run(
        page,
        name,
        readFileSync(`www/tests/code/programs/${name}`, 'utf8'),
      );
      rows.push(
        ratioRow(
          `${name}: from the verdict to the wrong move / to the verdict`,
          { ms: ms - headlineMs },
          { ms: headlineMs },
          { most: 1 },
        ),
      );
    }
    return rows;
  });
  yield* await browser.withPage('view=code', watchMemory, markingRows);
}
