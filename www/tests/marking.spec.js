// Only a submitted answer is marked, one gesture is one answer, and what is said of it is true.
import { expect, PHONE, test } from './support.js';

const part = (figure, selector) => figure.element.locator(selector);
const feedback = (figure) => part(figure, '.feedback');
const SEARCH = 'view=steps&n=4&m=3&ask=1';

test('a number on the way to another is not marked', async ({ open }) => {
  const figure = await open('view=check&n=6&m=4&ask=1');
  await part(figure, '[part=answer]').pressSequentially('1200', { delay: 150 });
  await expect(figure.element).not.toHaveAttribute('data-verdict');
  await expect(part(figure, '.answer, .verdict')).toHaveText(['', '']);
  await figure.button('Answer').click();
  await expect(figure.element).toHaveAttribute('data-verdict', 'wrong');
  await part(figure, '[part=answer]').press('Backspace');
  await part(figure, '[part=answer]').press('Enter');
  await expect(figure.element).toHaveAttribute('data-score', '1');
  await expect(part(figure, '[part=answer]')).not.toBeEditable();
});

for (const [link, square] of [
  ['view=steps&n=4&m=n&method=classic&ask=1', 'r1c1'],
  ['puzzle=tromino&view=steps&ask=1', 'r5c5'],
]) {
  test(`a double-click and a double tap are one move each: ${link}`, async ({
    open,
    page,
    browser,
  }) => {
    const figure = await open(link);
    await page.mouse.dblclick(...(await figure.pointOn(square)), { delay: 60 });
    await expect(part(figure, '.task')).toContainText('Move 2 of');
    await expect(feedback(figure)).toContainText('Right.');
    const phone = await browser.newPage({ hasTouch: true, viewport: PHONE });
    await phone.goto(page.url());
    const touched = new figure.constructor(phone.locator('board-cover'));
    await touched.expectStatus('done');
    const [x, y] = await touched.pointOn(square);
    const devtools = await phone.context().newCDPSession(phone);
    const start = Date.now() / 1000;
    // Each tap states its own time, since a busy machine may deliver two of them far apart.
    for (const [seconds, move] of [
      [0, 2],
      [0.15, 2],
      [1, 3],
    ]) {
      const touch = (type, touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: start + seconds,
        });
      await touch('touchStart', [{ x, y }]);
      await touch('touchEnd', []);
      await touched.expectStatus('done');
      await expect(part(touched, '.task')).toContainText(`Move ${move} of`);
    }
    await phone.close();
  });
}

test('a search says which row it decides, what it did, and the true reason for a miss', async ({
  open,
}) => {
  const figure = await open(SEARCH);
  const boxTop = async () => {
    const { layers, frame } = await figure.scene();
    const box = layers.find(({ kind, paint }) => kind === 'stroke' && paint === 'ink');
    return Math.round((box.path.match(/[\d.]+/g)[1] - frame.top) / frame.cell) + 1;
  };
  await expect(part(figure, '.question')).toContainText('What does the search');
  expect((await figure.scene()).layers.flatMap((it) => it.labels ?? [])).toHaveLength(8);
  for (const row of [1, 2]) {
    await expect(part(figure, '.task')).toContainText(`Row ${row} is being decided`);
    await expect.poll(boxTop).toBe(row);
    await figure.button('Skip the row').dblclick({ delay: 60 });
    await expect(feedback(figure)).toHaveText(`Right. Row ${row} was skipped.`);
  }
  await figure.click('r2c1');
  await expect(feedback(figure)).toContainText(
    '3 more queens must be placed, one to a row, but only 2 rows are left',
  );
  await figure.page.reload();
  await expect(feedback(figure)).toContainText('only 2 rows are left');
});

for (const [link, words] of [
  ['view=steps&n=4&m=n&method=classic', 'The next moves: r1c1, r2c3, back up, r2c4, r3c2, back up'],
  ['view=check&n=12&m=7', 'prints “840”'],
  ['puzzle=tromino&view=check&n=5&hole=r2c2', 'There is no tiling'],
  ['view=play&n=4&m=4&queens=r1c1', 'It cannot be done'],
  ['puzzle=tromino&view=steps&n=4', 'numbered in order'],
]) {
  test(`Show the answer shows it: ${link}`, async ({ open, page }) => {
    const figure = await open(`${link}&ask=1`);
    await figure.button('Show the answer').click();
    await expect(feedback(figure)).toContainText(words);
    await page.reload();
    await expect(feedback(figure)).toContainText(words);
    if (words.includes('numbered'))
      await expect(figure.board).toHaveAttribute('aria-label', /laid: 5/);
  });
}

test('a shown answer that was taken back stays so after a reload', async ({ open, page }) => {
  const figure = await open('view=play&n=4&m=4&queens=r1c2&ask=1');
  await figure.button('Show the answer').click();
  await expect(figure.board).toHaveAttribute('aria-label', /r4c3/);
  await figure.button('Undo').click();
  await page.reload();
  await expect(figure.element).toHaveAttribute('data-status', 'done');
  await expect(figure.button('Redo')).toBeEnabled();
  await expect(figure.board).toHaveAttribute('aria-label', /on r1c2$/);
});

test("a dead end of the student's own is not marked, and stays on the board", async ({ open }) => {
  const figure = await open('view=play&n=4&m=4&ask=1');
  await figure.click('r1c1');
  await figure.button('It cannot be done').click();
  await expect(feedback(figure)).toContainText('This position cannot be finished');
  await expect(figure.element).not.toHaveAttribute('data-score');
  await expect(figure.board).toHaveAttribute('aria-label', /r1c1/);
  for (const square of ['r1c1', 'r1c2', 'r2c4', 'r3c1', 'r4c3']) await figure.click(square);
  await expect(figure.element).toHaveAttribute('data-score', '1');
});

test('a wrong count with no known cause gets a nudge', async ({ open }) => {
  const figure = await open('ask=1');
  for (const [count, nudge] of [
    ['100', 'Not 100. There are more.'],
    ['1000', 'Not 1,000. There are fewer.'],
  ]) {
    await part(figure, '[part=answer]').fill(count);
    await figure.button('Answer').click();
    await expect(feedback(figure)).toContainText(nudge);
  }
});

test("Share's preview takes no click, and has the panels of the file", async ({ open, page }) => {
  const figure = await open(SEARCH);
  const panels = await part(figure, '.workings section').count();
  await figure.button('Share').click();
  const preview = part(figure, '[data-preview]');
  await expect(preview.locator('.workings section')).toHaveCount(panels);
  for (const name of ['Show the answer', 'Try another']) {
    const button = preview.getByText(name);
    await button.evaluate((it) => it.scrollIntoView());
    const { x, y } = await button.boundingBox();
    await page.mouse.click(x + 4, y + 4);
  }
  await expect(preview).not.toHaveAttribute('data-score');
  await expect(preview).not.toHaveAttribute('step');
  await expect(figure.element.getByLabel('its key')).toHaveCount(0);
});
