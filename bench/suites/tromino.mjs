// Deep zoom against k, and filling the largest grid against the exercise's recursion.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { run } from '../../scripts/system.mjs';
import { compared, duration, inTurns, median, megabytes } from '../measure.mjs';

/** The squares across each view. The first shows any board whole; the second has the most pieces. */
const VIEWS = { 'the whole board': 2 ** 30, '100 squares across': 100, '8 squares across': 8 };

/** Calls the exercise's recursion on a static array, and prints the seconds with its clearing. */
const HARNESS = `
#undef main
#include <chrono>
static int squares[LENGTH][LENGTH];
int main() {
  auto start = std::chrono::steady_clock::now();
  memset(squares, 0, sizeof squares);
  squares[1234][2345] = 1;
  chessboard(squares, 0, 0, LENGTH);
  printf("%f", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  return squares[0][0] == 0;
}`;

/** A view of a 2^k board, centred on its hole. @param {number} k @param {number} across */
function viewOf(k, across) {
  const side = 2 ** k;
  const [row, col] = [Math.floor(side * 0.7), Math.floor(side * 0.3)];
  return { side, row, col, magnification: Math.max(1, side / across) };
}

/**
 * Runs in the page: the milliseconds from a change of attributes until its pixels are drawn.
 * @param {Record<string, string>} attributes
 */
async function timeFrame(attributes) {
  const element = /** @type {HTMLElement} */ (document.querySelector('board-cover'));
  const start = performance.now();
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  while (element.dataset.status === 'working') {
    await new Promise((resolve) =>
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(element, {
        attributes: true,
      }),
    );
  }
  if (element.dataset.status !== 'done')
    throw new Error(`No picture for ${JSON.stringify(attributes)}`);
  // Reading a pixel makes the browser finish drawing.
  const canvas = element.shadowRoot
    ?.querySelector('board-cover-canvas')
    ?.shadowRoot?.querySelector('canvas');
  canvas?.getContext('2d')?.getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

/** @param {import('../browser.mjs').Page} page @param {number} k @param {number} across */
function timeFrames(page, k, across) {
  const { side, row, col, magnification } = viewOf(k, across);
  const view = { n: `${side}`, zoom: `${Math.round(100 * magnification)}`, at: `r${row}c${col}` };
  let moves = 0;
  return median(async () => {
    const hole = `r${row + (moves++ % 2)}c${col}`;
    return { value: undefined, ms: await page.evaluate(timeFrame, { ...view, hole }) };
  });
}

/** Runs in the harness. A wasm memory never shrinks, so its last size is its peak. */
function bytesAfterDrawing(/** @type {ReturnType<typeof viewOf>[]} */ views) {
  return harness.wasmBytesAfter(async ({ call }) => {
    for (const { side, row, col, magnification } of views) {
      const [at, zoom] = [`r${row}c${col}`, `${Math.round(100 * magnification)}`];
      const params = Object.entries({ puzzle: 'tromino', n: `${side}`, hole: at, at, zoom });
      const surface = { width: 620, height: 620, pixelRatio: 1 };
      await call('figure', { board: { params, isRevealed: true, marks: {} } }, surface);
    }
  });
}

/** The time that a program reports. Each run is new, so it pays for first touching its 64 MB. */
function fillRun(/** @type {string} */ program) {
  return () => ({ value: undefined, ms: 1000 * Number(execFileSync(program)) });
}

/** Compiles the exercise for a side of 4096, and gives the program's path. */
function buildExercise(/** @type {string} */ source) {
  const program = 'target/tromino_exercise';
  const code = readFileSync(source, 'utf8').replace(/#define LENGTH \d+/, '#define LENGTH 4096');
  const input = `#define main exercise_main\n${code}\n${HARNESS}`;
  execFileSync('g++', ['-O2', '-std=c++14', '-w', '-xc++', '-', '-o', program], { input });
  return program;
}

/** @type {import('../run.mjs').Suite} */
export default async function* ({ browser, trominoSource }) {
  for (const [name, across] of Object.entries(VIEWS)) {
    const { small, large } = await browser.withPage(
      'puzzle=tromino',
      () => {},
      async (page) => {
        await page.waitForSelector('board-cover[data-status=done]');
        return {
          small: await timeFrames(page, 10, across),
          large: await timeFrames(page, 30, across),
        };
      },
    );
    yield {
      what: `a frame of ${name}: k = 30 / k = 10`,
      measured: compared(large, small),
      target: 'at most 3×',
      isMet: large.ms / small.ms <= 3,
    };
  }

  const bytes = [];
  for (const k of [10, 20, 30]) {
    const views = Object.values(VIEWS).map((across) => viewOf(k, across));
    bytes.push(await browser.withHarness(1, (page) => page.evaluate(bytesAfterDrawing, views)));
  }
  yield {
    what: 'wasm memory after those frames, at k = 10, 20 and 30',
    measured: bytes.map(megabytes).join(', '),
    target: 'within 25% of each other',
    isMet: Math.max(...bytes) <= 1.25 * Math.min(...bytes),
  };

  run(
    'cargo',
    'build',
    '-q',
    '--locked',
    '--release',
    '--target-dir=target',
    '-p=boardcover',
    '--example=time_grid',
  );
  const fill = fillRun('target/release/examples/time_grid');
  if (!trominoSource) {
    yield {
      what: 'filling a 4096 × 4096 grid, native',
      measured: duration((await median(fill)).ms),
    };
    return;
  }
  const [theirs, ours] = await inTurns(fillRun(buildExercise(trominoSource)), fill);
  yield {
    what: 'filling a 4096 × 4096 grid: the exercise’s recursion / native',
    measured: compared(theirs, ours),
    target: 'at least 3×',
    isMet: theirs.ms / ours.ms >= 3,
  };
}
