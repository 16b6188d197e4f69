import { expect, Figure, PHONE, test } from './support.js';

const PLAY = 'puzzle=tromino&view=play';
const answer = (figure) => figure.element.locator('.answer');
const expectPieces = (figure, pieces) => expect.poll(() => figure.param('pieces')).toBe(pieces);

test('a game is won by pointer, and undone', async ({ open }) => {
  const figure = await open(`${PLAY}&n=4`);
  await expect(figure.element).toContainText('0 of 5 pieces laid');
  await figure.button('Open at the top left').click();
  for (const square of ['r2c2', 'r3c3', 'r4c4', 'r1c4', 'r4c1']) await figure.click(square);
  await expect(answer(figure)).toContainText('Solved!');
  await expect(figure.element).toContainText('Well done');
  await expectPieces(figure, 'r1c4s3-r2c2s1-r3c3s1-r4c1s2-r4c4s1');

  await figure.button('Undo').click();
  await expect(figure.element).toContainText('4 of 5 pieces laid');
  await figure.button('Redo').click();
  await expect(answer(figure)).toContainText('Solved!');
});

test('a piece is turned, dragged and lifted by mouse', async ({ open, page }) => {
  const figure = await open(PLAY);
  await figure.click('r4c4');
  await expectPieces(figure, 'r4c4s4');
  await page.mouse.click(...(await figure.pointOn('r4c4')), { button: 'right' });
  await expectPieces(figure, 'r4c4s3');
  await figure.drag('r4c4', 'r6c7');
  await expectPieces(figure, 'r6c7s3');
  await figure.click('r7c7');
  await expectPieces(figure, null);
});

test('the keyboard plays to a dead end, and steps back', async ({ open, page }) => {
  const figure = await open(`${PLAY}&n=2x9`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await figure.board.focus();
  await press('Enter', ...Array(5).fill('ArrowRight'), 'Enter');
  await expectPieces(figure, 'r1c1s4-r1c6s4');
  await expect(answer(figure)).toContainText('dead end');
  await expect(figure.element).toContainText('3 does not divide 5');

  await press('r');
  await expectPieces(figure, 'r1c1s4-r1c6s3');
  await expect(answer(figure)).toContainText('can still be finished');
  await press('Control+z', 'Delete', 'Control+z');
  await expect(answer(figure)).toContainText('dead end');
  await figure.button('Step back 1 move').click();
  await expectPieces(figure, 'r1c1s4');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test('a finger lays, turns and lifts', async ({ open, page }) => {
    const figure = await open(PLAY);
    await page.touchscreen.tap(...(await figure.pointOn('r4c4')));
    await expectPieces(figure, 'r4c4s4');
    await figure.button('Turn').tap();
    await expectPieces(figure, 'r4c4s3');
    await page.touchscreen.tap(...(await figure.pointOn('r4c4')));
    await expectPieces(figure, null);
  });
});

test('a hint keeps the game alive, and the search finishes the largest board', async ({ open }) => {
  const figure = await open(`${PLAY}&n=16&hole=r7c9&pieces=r3c3s4-r12c5s1`);
  const before = await figure.pixels();
  await figure.button('Hint').click();
  await expect.poll(() => figure.pixels()).not.toBe(before);
  await figure.button('Lay it').click();
  await expect(figure.element).toContainText('3 of 85 pieces laid');
  await expect(answer(figure)).toContainText('can still be finished');
  await figure.button('Finish it for me').click();
  await expect(answer(figure)).toContainText('Solved!');
  await expect(figure.element).toContainText('85 pieces, and no square left');
});

test('a search of many slices can be stopped, and carried on', async ({ open, page }) => {
  // Holds back the slices until the test lets them go, since the search alone is too quick to stop.
  await page.addInitScript(() => {
    const released = new Promise((release) => Object.assign(window, { release }));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = async function (order) {
      if (order.args?.[0] === 'finish') await released;
      postMessage.call(this, order);
    };
  });
  const figure = await open(`${PLAY}&n=16&hole=r7c9&pieces=r14c14s4`, 'working');
  await figure.button('Stop').click();
  await page.evaluate(() => window.release());
  await figure.expectStatus('stopped');
  await figure.button('Carry on').click();
  await expect(answer(figure)).toContainText('dead end');
  await figure.button('Start again').click();
  await expect(answer(figure)).toContainText('can still be finished');
});

test('an impossible board says why, and bad pieces are named', async ({ open }) => {
  await expect((await open(`${PLAY}&n=3x5`)).element).toContainText('its length is odd');
  await expect((await open(`${PLAY}&pieces=r2c2s4-r3c2s4`, 'error')).element).toContainText('r3c2');
  await expect((await open(`${PLAY}&n=17`, 'error')).element).toContainText('16');
});

test('reveal=0 holds back the outlook and the hints, but not a win', async ({ open }) => {
  const figure = await open(`${PLAY}&n=2&reveal=0`);
  await expect(figure.button('Hint')).toHaveCount(0);
  await figure.click('r2c2');
  await expect(figure.element).toContainText('Well done');
});

test("a click anywhere on a hint's outline lays the hint", async ({ open }) => {
  const figure = await open(`${PLAY}&hole=r3c5`);
  for (let piece = 0; piece < 21; piece++) {
    await figure.button('Hint').click();
    const hinted = (await figure.element.locator('.caption').textContent()).match(/r\dc\d/g);
    await figure.click(hinted[piece % 3]);
    await expect(figure.element).toHaveAttribute('pieces', new RegExp(`${hinted[0]}s`));
  }
  await expect(answer(figure)).toContainText('Solved!');
});

test('a piece moves as far as it is dragged, by whichever square', async ({ open }) => {
  const figure = await open(`${PLAY}&hole=r3c5&pieces=r5c2s4`);
  await figure.drag('r5c3', 'r5c4');
  await expectPieces(figure, 'r5c3s4');
});

test('a finger leaves no ghost, scrolls past a piece, and holds one to move it', async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ hasTouch: true, viewport: { width: 360, height: 560 } });
  await page.goto(`${site.origin}/index.html#${PLAY}`);
  const figure = new Figure(page.locator('board-cover'));
  await figure.expectStatus('done');
  const empty = await figure.pixels();
  for (const pieces of ['r4c4s4', null, 'r4c4s4']) {
    await page.touchscreen.tap(...(await figure.pointOn('r4c4')));
    await expectPieces(figure, pieces);
    if (!pieces) await expect.poll(() => figure.pixels()).toBe(empty);
  }
  await expect(figure.element.locator('.caption')).not.toContainText(/Click|\bR\b/);

  const devtools = await page.context().newCDPSession(page);
  const slide = async (whenPressed) => {
    const [[x, from], [, to]] = [await figure.pointOn('r4c4'), await figure.pointOn('r2c4')];
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y: from });
    await whenPressed?.();
    for (const y of [(from + to) / 2, to]) await touch('touchMove', { x, y });
    await touch('touchEnd');
  };
  await slide(() =>
    expect(figure.element.locator('.caption')).toContainText('lay a piece on r4c4'),
  );
  await expectPieces(figure, 'r2c4s4');
  await figure.button('Undo').tap();
  await expectPieces(figure, 'r4c4s4');
  await page.evaluate(() => scrollTo(0, 100));
  const top = await page.evaluate(() => scrollY);
  await slide();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  expect(figure.param('pieces')).toBe('r4c4s4');
  await page.close();
});

for (const [board, argument] of [
  [
    'n=5&hole=r2c2',
    'two of the 9 squares marked ◆, so they need 9 pieces. The board has room for only 8.',
  ],
  ['n=3x5', 'two of the 6 squares'],
  ['n=6&hole=r1c1', '11 pieces would leave 2 squares over'],
  ['n=2x8&hole=r1c3', '3 divides neither 4 nor 5'],
  ['n=5x8&hole=r3c2', 'Only the dashed piece covers r3c1'],
]) {
  test(`${board} gets its argument, in words and on the board`, async ({ open }) => {
    for (const view of ['solve', 'play']) {
      const figure = await open(`puzzle=tromino&view=${view}&${board}`);
      await expect(figure.element.locator('.argument')).toContainText(argument);
      const { layers } = await figure.scene();
      expect(layers.some(({ kind, paint }) => kind === 'fill' && paint === 'bad')).toBe(true);
    }
  });
}
