import { expect, test } from '../support.js';
import { VIEWS } from './views.js';

const tab = (figure, name) =>
  figure.element.locator('.header').getByRole('button', { name, exact: true });

test('a question survives a change of view, and a position waits until it changes', async ({
  open,
}) => {
  const figure = await open('view=play&n=6&m=4&attacks=1&queens=r2c3');
  for (const name of ['Table', 'Solve', 'Trominoes', 'Queens']) await tab(figure, name).click();
  await expect(figure.field('m')).toHaveValue('4');
  expect([figure.param('attacks'), figure.param('queens')]).toEqual(['1', null]);
  await tab(figure, 'Play').click();
  expect(figure.param('queens')).toBe('r2c3');

  await tab(figure, 'Solve').click();
  await figure.field('n').fill('7');
  await tab(figure, 'Play').click();
  expect([figure.param('n'), figure.param('queens')]).toEqual(['7', null]);
});

test('the options stay open when the last one is turned off', async ({ open }) => {
  const figure = await open('with=r1c1');
  await figure.field('with').fill('');
  await figure.expectCount(728);
  await expect(figure.field('with')).toBeVisible();
});

test('hundreds of changes of view end on the right answer, and leave nothing behind', async ({
  open,
  page,
}) => {
  const figure = await open();
  const churn = (rounds) =>
    page.evaluate(
      async ([links, rounds]) => {
        const element = document.querySelector('board-cover');
        for (let round = 0; round <= rounds; round++) {
          const params = new URLSearchParams(
            round < rounds ? links[(round * 3) % links.length] : 'n=7&m=6',
          );
          for (const name of element.constructor.observedAttributes) {
            if (params.has(name)) element.setAttribute(name, params.get(name));
            else element.removeAttribute(name);
          }
          await new Promise((resolve) => setTimeout(resolve, (round * 7) % 20));
        }
      },
      [VIEWS.map(({ link }) => link), rounds],
    );
  const devtools = await page.context().newCDPSession(page);
  const held = async () => {
    await figure.expectCount(552);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { usedSize, ...(await devtools.send('Memory.getDOMCounters')) };
  };
  let workersStarted = page.workers().length;
  page.on('worker', () => workersStarted++);

  await churn(80);
  const before = await held();
  await churn(240);
  const after = await held();
  expect(after.usedSize - before.usedSize).toBeLessThan(1_000_000);
  expect(after.nodes - before.nodes).toBeLessThan(200);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(50);
  expect(workersStarted).toBeLessThanOrEqual(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );
});
