import { expect, PHONE, test } from './support.js';

const answer = (figure) => figure.element.locator('.answer');
const note = (figure) => figure.element.locator('.note');
const caption = (figure) => figure.element.locator('.caption');

async function heatLabels(figure) {
  const { layers } = await figure.scene();
  const numbers = layers.filter(({ kind, paint }) => kind === 'labels' && paint === 'pieceInk');
  return numbers.flatMap(({ labels }) => labels.map(({ text }) => Number(text)));
}

async function press(figure, keys) {
  for (const key of keys.split(' ')) await figure.page.keyboard.press(key);
}

test('a game is won by pointer', async ({ open }) => {
  const figure = await open('view=play&n=4&m=4');
  await figure.expectCount(2);
  for (const square of ['r1c2', 'r2c4', 'r3c1']) await figure.click(square);
  await figure.expectCount(1);
  await expect(note(figure)).toContainText('3 of 4 placed · 1 square open');
  await figure.click('r4c3');
  await expect(answer(figure)).toContainText('Solved!');
  expect(figure.param('queens')).toBe('r1c2-r2c4-r3c1-r4c3');
});

test('a game is won by keyboard', async ({ open }) => {
  const figure = await open('view=play&n=3&m=2');
  await figure.board.focus();
  await press(figure, 'Enter ArrowDown ArrowRight ArrowRight');
  await expect(caption(figure)).toHaveText('No queen controls r2c3. A queen here leaves 1 way.');
  await press(figure, 'Space');
  await expect(answer(figure)).toContainText('Solved!');
});

test('a dead end by pointer steps back to the last live position', async ({ open }) => {
  const figure = await open('view=play&m=8');
  for (const square of ['r1c1', 'r2c3']) await figure.click(square);
  await figure.expectCount(0);
  await expect(answer(figure)).toContainText('a dead end');
  await figure.click('r2c8');
  await expect(note(figure)).toContainText('r2c3 and r2c8 attack each other.');
  await figure.button('Step back 2 moves').click();
  await figure.expectCount(4);
  expect(figure.param('queens')).toBe('r1c1');
});

test('a dead end by keyboard steps back, and keeps the focus', async ({ open }) => {
  const figure = await open('view=play&n=4&m=4');
  await figure.board.focus();
  await press(figure, 'Enter');
  await figure.expectCount(0);
  await expect(figure.button('Step back 1 move')).toBeVisible();
  await press(figure, 'Tab Tab Tab Tab Tab Tab Enter');
  await figure.expectCount(2);
  await expect(figure.button('Step back')).toBeFocused();
});

test('a dead end from a link offers to take queens back, or another M', async ({ open }) => {
  let figure = await open('view=play&m=8&queens=r1c1-r2c3-r3c8');
  await figure.button('Take back 1 queen').click();
  await expect.poll(() => figure.param('queens')).toBe('r1c1-r3c8');
  await figure.expectCount(2);

  figure = await open('view=play&m=4');
  await figure.button('Try M = 5').click();
  await figure.expectCount(728);
});

test('queens are dragged, removed, undone, redone and cleared', async ({ open }) => {
  const figure = await open('view=play&queens=r1c1-r5c4');
  const expectQueens = (queens) => expect.poll(() => figure.param('queens')).toBe(queens);
  await figure.drag('r1c1', 'r2c3');
  await expectQueens('r2c3-r5c4');
  await figure.drag('r2c3', 'r5c4');
  await figure.click('r5c4');
  await expectQueens('r2c3');
  await figure.button('Undo').click();
  await expectQueens('r2c3-r5c4');
  await figure.button('Redo').click();
  await figure.drag('r2c3', 'r2c12');
  await expectQueens(null);
  await press(figure, 'Control+z');
  await expectQueens('r2c3');
  await figure.button('Clear').click();
  await figure.expectCount(728);
});

test('the keyboard carries a queen as far as the edge, and removes her', async ({ open }) => {
  const figure = await open('view=play&queens=r1c1');
  await figure.board.focus();
  await press(figure, 'Shift+ArrowUp Shift+ArrowRight Shift+ArrowDown Shift+ArrowRight');
  await expect.poll(() => figure.param('queens')).toBe('r2c3');
  await press(figure, 'Delete');
  await figure.expectCount(728);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a finger adds and drags, and the board stays put', async ({ open, page }) => {
    const figure = await open('view=play');
    const box = await figure.board.boundingBox();
    await page.touchscreen.tap(...(await figure.pointOn('r1c1')));
    await page.touchscreen.tap(...(await figure.pointOn('r1c5')));
    await figure.expectCount(0);
    expect(await figure.board.boundingBox()).toEqual(box);

    const browser = await page.context().newCDPSession(page);
    for (const [type, square] of [
      ['touchStart', 'r1c5'],
      ['touchMove', 'r3c5'],
      ['touchMove', 'r6c5'],
    ]) {
      const [x, y] = await figure.pointOn(square);
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => figure.param('queens')).toBe('r1c1-r6c5');
  });
});

test('the heat map adds up to the count times the queens left', async ({ open }) => {
  const figure = await open('view=play&queens=r2c3');
  const count = Number(await figure.element.getAttribute('data-count'));
  const heat = await heatLabels(figure);
  expect(heat.reduce((sum, ways) => sum + ways)).toBe(count * 4);
  await expect(figure.element.locator('.play-legends')).toContainText(`${Math.max(...heat)}`);
});

test('a hint keeps the most ways, and the rest can be finished', async ({ open }) => {
  const figure = await open('view=play&queens=r2c3');
  const most = Math.max(...(await heatLabels(figure)));
  await figure.button('Hint').click();
  await figure.click((await caption(figure).textContent()).match(/r\dc\d/)[0]);
  await figure.expectCount(most);
  await figure.button('Finish it for me').click();
  await expect(answer(figure)).toContainText('Solved!');
  expect(figure.param('queens')).toContain('r2c3');
});

test('a board too large to count can still be played, stopped and finished', async ({ open }) => {
  const figure = await open('view=play&n=24&m=20', 'working');
  await expect(note(figure)).toContainText('It can be finished');
  await figure.click('r9c9');
  await expect(note(figure)).toContainText('1 of 20 placed');
  await expect(note(figure)).toContainText('It can be finished');
  await figure.button('Stop').click();
  await figure.expectStatus('stopped');
  await figure.button('Finish it for me').click();
  await figure.expectCount(1);
  await expect(answer(figure)).toContainText('Solved!');
});

test('the variations apply, and symmetry says that it does not', async ({ open }) => {
  await (await open('view=play&attacks=1')).expectCount(4860);
  await (await open('view=play&n=7&m=min')).expectCount(8);
  await (await open('view=play&n=2x3&m=1')).expectCount(2);
  await (await open('view=play&m=min&with=r1c1-r2c2')).expectCount(0);

  let figure = await open('view=play&unique=1');
  await figure.expectCount(728);
  await expect(figure.element).toContainText('Play counts rotations and reflections separately.');

  figure = await open('view=play&m=8&with=r1c1');
  await figure.click('r1c1');
  await expect(caption(figure)).toHaveText('The queen on r1c1 is fixed.');
  await figure.expectCount(4);
});

test('a browsed placement opens in Play', async ({ open }) => {
  const figure = await open('n=6&m=4');
  await figure.button('Open in Play').click();
  await expect(answer(figure)).toContainText('Solved!');
});

test('reveal=0 holds back all but the marks and a win', async ({ open }) => {
  const figure = await open('view=play&n=3&m=1&reveal=0');
  expect(await heatLabels(figure)).toEqual([]);
  await expect(figure.button('Hint')).toHaveCount(0);
  await figure.click('r2c2');
  await expect(note(figure)).toContainText('Every square is controlled');
  await figure.click('r2c2');
  await figure.button('Reveal the answer').click();
  await expect.poll(() => heatLabels(figure)).toEqual([1]);
});
