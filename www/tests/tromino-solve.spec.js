import { draw } from '../../dist/api.js';
import { expect, LAPTOP, PHONE, test } from './support.js';

const K30 = 'puzzle=tromino&k=30';
const PIECES_AT_K30 = '384307168202282325';

const caption = (figure) => figure.element.locator('.caption');
const legend = (figure) => figure.element.locator('.legend');
const answer = (figure) => figure.element.locator('.answer');

async function expectParam(figure, name, value) {
  await expect.poll(() => figure.param(name)).toBe(value);
  await figure.expectStatus('done');
}

async function labels(figure) {
  const { layers } = await figure.scene();
  return layers
    .flatMap((layer) => (layer.paint === 'pieceInk' && layer.labels) || [])
    .map(({ text }) => text);
}

async function middleOf(figure) {
  const { x, y, width, height } = await figure.board.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.use({ viewport: LAPTOP });

test('the tiling follows the hole by click, drag and arrow keys', async ({ open, page }) => {
  const figure = await open('puzzle=tromino');
  await figure.expectCount(21);
  const first = await figure.pixels();
  await figure.click('r3c6');
  await expectParam(figure, 'hole', 'r3c6');
  expect(await figure.pixels()).not.toBe(first);

  await page.mouse.down();
  await figure.hover('r7c2');
  await expectParam(figure, 'hole', 'r7c2');
  await page.mouse.up();

  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expectParam(figure, 'hole', 'r8c3');
  const moved = await figure.pixels();
  expect(await (await open('puzzle=tromino&hole=r8c3')).pixels()).toBe(moved);
});

test('each colouring has its own picture and legend', async ({ open }) => {
  const figure = await open('puzzle=tromino&n=16');
  const pictures = new Set();
  const legends = {
    Depth: /Depth\s*0\s*1\s*2\s*3/,
    Order: /1\s*85/,
    Neighbours: /differ/,
    Shape: /\(a\).*\(d\)/s,
  };
  for (const [name, meaning] of Object.entries(legends)) {
    await figure.button(name).click();
    await expect(legend(figure)).toContainText(meaning);
    await figure.expectStatus('done');
    pictures.add(await figure.pixels());
  }
  expect(pictures.size).toBe(4);
});

test('numbers run from 1, or as in the exercise, or not at all', async ({ open }) => {
  expect(await labels(await open('puzzle=tromino&n=4'))).toEqual(['1', '2', '3', '4', '5']);
  const figure = await open('puzzle=tromino&n=4&hole=r2c2&numbers=exercise');
  expect(await labels(figure)).toEqual(['2', '3', '4', '5', '6']);
  await figure.element.getByText('The board as text').click();
  await expect(figure.element.locator('.as-text pre')).toHaveText(
    '3 3 4 4 3 1 2 4 5 2 2 6 5 5 6 6',
  );
  await figure.button('None').click();
  await expectParam(figure, 'numbers', 'off');
  expect(await labels(figure)).toEqual([]);
});

test('the pointer and the keyboard give exact numbers past 2^53', async ({ open, page }) => {
  const corner = 'r1073741824c1073741824';
  const figure = await open(`${K30}&zoom=13421772800&at=${corner}`);
  await figure.expectCount(PIECES_AT_K30);
  await figure.hover(corner);
  await expect(caption(figure)).toHaveText(`${corner}: piece 384,307,168,202,282,325, depth 29`);
  await figure.board.focus();
  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(caption(figure)).toContainText('piece 384,307,168,202,282,321, depth 28');
});

test('buttons and keys zoom and pan, and the link shows the same picture', async ({
  open,
  page,
}) => {
  const figure = await open(`${K30}&hole=r700000000c12345`);
  await expect(caption(figure)).toContainText('Zoomed out');
  await figure.button('Zoom in').click();
  await expectParam(figure, 'zoom', '200');
  await figure.button('Go to the hole').click();
  await expectParam(figure, 'at', 'r700000000c12345');

  await figure.board.focus();
  for (const key of ['-', 'd', 's']) await page.keyboard.press(key);
  await expect.poll(() => figure.param('at')).toMatch(/^r70000000[67]c12351-\d+-\d+$/);
  await figure.expectStatus('done');
  const picture = await figure.pixels();
  const reopened = await open(new URL(page.url()).hash.slice(1));
  expect(await reopened.pixels()).toBe(picture);

  await reopened.button('Fit the whole board').click();
  await expectParam(reopened, 'zoom', null);
  expect(reopened.param('at')).toBe(null);
});

test('the view follows a hole that keys move out of sight, and a new size fits again', async ({
  open,
  page,
}) => {
  const figure = await open('puzzle=tromino&n=64&hole=r30c30&zoom=1600&at=r30c30');
  await figure.board.focus();
  for (let press = 0; press < 10; press++) await page.keyboard.press('ArrowRight');
  await expectParam(figure, 'hole', 'r30c40');
  await figure.hover('r30c40');
  await expect(caption(figure)).toHaveText('r30c40 is the hole.');
  await figure.field('n').fill('4');
  await figure.expectCount(5);
  await expectParam(figure, 'zoom', null);
});

test('a drag pans a zoomed board, unless it starts on the hole', async ({ open }) => {
  const figure = await open('puzzle=tromino&n=64&hole=r30c30&zoom=400&at=r32c32');
  await figure.drag('r30c30', 'r28c29');
  await expectParam(figure, 'hole', 'r28c29');
  await figure.drag('r34c36', 'r31c31');
  await expectParam(figure, 'at', 'r35c37');
  expect(figure.param('hole')).toBe('r28c29');
});

test('Ctrl+wheel zooms, and the plain wheel scrolls the page', async ({ open, page }) => {
  await page.setViewportSize({ width: 600, height: 600 });
  const figure = await open(K30);
  await page.mouse.move(...(await middleOf(figure)));
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expectParam(figure, 'zoom', '164');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(figure.param('zoom')).toBe('164');
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  /** Moves each finger from its first point to its second. */
  async function swipe(page, ...fingers) {
    const input = await page.context().newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      const between = (from, to) => from + ((to - from) * step) / 8;
      const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: between(x, toX),
        y: between(y, toY),
      }));
      await input.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('two fingers zoom, and one scrolls the page', async ({ open, page }) => {
    const figure = await open('puzzle=tromino&n=64');
    const [x, y] = await middleOf(figure);
    const outwards = (side) => [20, 80].map((reach) => [x + side * reach, y]);
    await swipe(page, outwards(-1), outwards(1));
    await expectParam(figure, 'zoom', '400');
    const at = figure.param('at');
    await swipe(
      page,
      [y, y - 100].map((height) => [x, height]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect([figure.param('at'), figure.param('hole')]).toEqual([at, null]);
  });

  test('a finger moves the hole, or asks for a number once the hole is locked', async ({
    open,
    page,
  }) => {
    const figure = await open('puzzle=tromino');
    await page.touchscreen.tap(...(await figure.pointOn('r7c7')));
    await expectParam(figure, 'hole', 'r7c7');
    await swipe(page, [await figure.pointOn('r7c7'), await figure.pointOn('r2c6')]);
    await expectParam(figure, 'hole', 'r2c6');
    await figure.element.getByRole('button', { name: 'Lock the hole' }).tap();
    await page.touchscreen.tap(...(await figure.pointOn('r5c4')));
    await expect(caption(figure)).toHaveText('r5c4: piece 1, depth 0');
    expect(figure.param('hole')).toBe('r2c6');
  });
});

test('any rectangle is tiled, up to the limit', async ({ open }) => {
  await (await open('puzzle=tromino&n=5x9')).expectCount(15);
  await (await open('puzzle=tromino&n=1')).expectCount(0);
  const figure = await open('puzzle=tromino&n=4096x4093&hole=r2000c3000');
  await figure.expectCount(5588309);
  await expect(legend(figure)).toContainText('bricks');
  await expect((await open('puzzle=tromino&n=4097x4093', 'error')).element).toContainText(
    '4096×4096',
  );
});

test('an impossible board says why, and leads to one that works', async ({ open }) => {
  let figure = await open('puzzle=tromino&n=5&hole=r2c2');
  await figure.expectCount('none');
  await expect(legend(figure)).toHaveText('A hole here leaves a tiling');
  await figure.click('r3c3');
  await figure.expectCount(8);

  figure = await open('puzzle=tromino&n=3');
  await expect(figure.element).toContainText('its length is odd');
  await figure.button('Did you mean k = 3? Show 8×8').click();
  await figure.expectCount(21);

  figure = await open('puzzle=tromino&n=6&hole=r1c1');
  await expect(figure.element).toContainText('3 does not divide the 35');
  await figure.button('Remove the hole').click();
  await figure.expectCount(12);
});

test('the board stays put on a phone when the hole turns bad', async ({ open, page }) => {
  await page.setViewportSize(PHONE);
  const figure = await open('puzzle=tromino&n=5');
  const box = await figure.board.boundingBox();
  await figure.click('r2c2');
  await figure.expectCount('none');
  expect(await figure.board.boundingBox()).toEqual(box);
});

test('the count comes with a heat map, and follows the hole', async ({ open }) => {
  const figure = await open('puzzle=tromino');
  await figure.button('Count them all').click();
  await expectParam(figure, 'count', '1');
  await expect(answer(figure)).toHaveText('30,355 tilings');
  await figure.expectCount(21);
  expect((await labels(figure)).reduce((sum, count) => sum + Number(count), 0)).toBe(943096);
  await figure.hover('r2c3');
  await expect(caption(figure)).toHaveText('Tilings with the hole on r2c3: 5,853');
  await figure.click('r2c3');
  await expect(answer(figure)).toHaveText('5,853 tilings');
  await expect((await open('puzzle=tromino&n=16&count=1')).element).toContainText('up to 14×100');
});

test('a long count can be stopped and carried on', async ({ open }) => {
  const figure = await open('puzzle=tromino&n=14x99');
  await figure.element.evaluate(async (element) => {
    element.setAttribute('count', '1');
    await element.updateComplete;
    element.shadowRoot.querySelector('.progress button').click();
  });
  await figure.expectStatus('stopped');
  await figure.button('Carry on').click();
  await figure.expectStatus('done');
  await expect(answer(figure)).toHaveText(/^1,218,932,950,[\d,]{160,},457,777,736 tilings/);
});

test('reveal=0 holds back the pieces, the counts and the reasons', async ({ open }) => {
  for (const question of ['n=8', 'n=8&count=1', 'n=5&hole=r2c2']) {
    const figure = await open(`puzzle=tromino&${question}&reveal=0`);
    await figure.hover('r4c4');
    await expect(caption(figure)).toHaveText('r4c4');
    const hidden = (await figure.scene()).layers;
    expect(hidden.filter(({ kind, paint }) => kind === 'fill' && /tone|\d/.test(paint))).toEqual(
      [],
    );
    await expect(figure.element.locator('.notice, .legend')).toHaveCount(0);
    await figure.button('Reveal the answer').click();
    await expect(legend(figure)).toBeVisible();
  }
});

test('zoom keys work on load and after a button, and a hole out of sight is pointed to', async ({
  open,
  page,
}) => {
  const figure = await open('puzzle=tromino&n=2^30');
  expect(figure.param('n')).toBe('1073741824');
  const arrows = async () =>
    (await figure.scene()).layers.filter(
      ({ kind, paint, path }) => kind === 'fill' && paint === 'ink' && !path.includes('C'),
    );
  expect(await arrows()).toHaveLength(0);
  await page.keyboard.press('+');
  await expect.poll(() => figure.param('zoom')).toBe('200');
  await figure.button('Zoom in').click();
  await figure.expectStatus('done');
  await page.keyboard.press('+');
  await expect.poll(() => figure.param('zoom')).toBe('800');
  await expect.poll(arrows).toHaveLength(1);
});

test('the text export of a 256×256 board is whole, as the module’s is', async ({ open }) => {
  const figure = await open('puzzle=tromino&n=256');
  await figure.button('Share').click();
  await expect(figure.element.locator('dialog')).not.toContainText('holds only');
  const text = await figure.downloadText('Text');
  const rows = text.trim().split('\n');
  expect(rows.map((row) => row.trim().split(/ +/).length)).toEqual(Array(256).fill(256));
  expect(text).toMatch(/ 21845\n$/);
  expect(text).toBe(await draw({ puzzle: 'tromino', n: 256 }, 'text'));
});

test('Share says when the text export is a part of the board', async ({ open }) => {
  let figure = await open('puzzle=tromino&n=2048&hole=r2c3');
  const panel = figure.element.locator('dialog');
  await figure.button('Share').click();
  await expect(panel).toContainText(/only r513c513 to r1536c1536.*boardcover tromino 2048 r2c3/);
  const lines = (await figure.downloadText('Text')).trim().split('\n');
  expect([lines[0], lines.length]).toEqual(['r513c513 … r1536c1536', 1 + 1024]);

  figure = await open('puzzle=tromino&n=16&zoom=200&lang=zh');
  await figure.button('分享').click();
  await expect(panel).toContainText(/只含 r5c5 到 r12c12.*命令行：boardcover tromino 16 r1c1/);

  figure = await open(K30);
  await figure.button('Share').click();
  await expect(panel).toContainText('only up to 4096×4096');
});
