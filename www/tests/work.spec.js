// The reader's work outlives a reload, Back, and a change of language. Keys go where the reader looks.
import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from './support.js';

const inLesson = (page, selector) =>
  new Figure(page.locator(`board-cover-figure${selector}`).first());
const answerOf = (figure) => figure.element.locator('[part=answer]');
const tab = (figure, name) =>
  figure.element.locator('.header').getByRole('button', { name, exact: true });

async function answer(figure, text) {
  await answerOf(figure).fill(text);
  await answerOf(figure).press('Enter');
}

test('a lesson is as it was left after Back, a reload and a change of language', async ({
  open,
  page,
}) => {
  const lesson = await open('puzzle=tromino&view=learn');
  const [game, grid, question] = ['[view=play]', '[view=check]', '[ask][n="32"]'].map((it) =>
    inLesson(page, it),
  );
  await game.expectStatus('done');
  await game.click('r3c3');
  await answer(question, '340');
  await answerOf(question).fill('34');
  await answerOf(grid).fill('0 1\n1 1');
  const link = lesson.element.getByRole('link', { name: /^paste/ });
  await link.scrollIntoViewIfNeeded();
  await link.click();
  await expect(lesson.element).toHaveAttribute('view', 'check');
  await page.goBack();
  await expect(link).toBeInViewport();
  await page.reload();
  await expect(link).toBeInViewport();
  await lesson.button('中文').click();
  await expect(game.element).toHaveAttribute('pieces');
  await expect(answerOf(grid)).toHaveValue('0 1\n1 1');
  await expect(answerOf(question)).toHaveValue('34');
  await expect(question.element).toHaveAttribute('data-verdict', 'wrong');
  await game.button('撤销').click();
  await expect(game.element).not.toHaveAttribute('pieces');
  await grid.button('复原').click();
  await expect(answerOf(grid)).toHaveValue(/^0 2 3 3/);
  await expect(grid.button('复原')).toBeDisabled();
});

test('notes keep a score for the tab, and a changed figure only through a reload', async ({
  page,
}) => {
  const address = pathToFileURL('dist/lesson.html').href;
  await page.goto(address);
  const [first, question] = ['', '[ask][n="3"]'].map(
    (it) => new Figure(page.locator(`board-cover${it}`).first()),
  );
  await first.button('Increase: Queens, M').click();
  await answer(question, '8');
  await expect(question.element).toHaveAttribute('data-score', '1');
  await page.reload();
  await first.expectCount(6912);
  await expect(question.element).toHaveAttribute('data-score', '1');
  await page.goto('about:blank');
  await page.goto(address);
  await first.expectCount(728);
  await expect(question.element).toHaveAttribute('data-score', '1');
});

test('a finished question is still there after another, a reload and Back', async ({
  open,
  page,
}) => {
  const figure = await open('ask=1');
  await answer(figure, '728');
  await figure.button('Try another').click();
  await expect(figure.element).not.toHaveAttribute('data-score');
  await page.reload();
  await figure.expectStatus('done');
  await page.goBack();
  await expect(figure.element).toHaveAttribute('data-score', '1');
});

/** Runs in the page. Even the longest count of tilings can end before a test has caught it midway. */
function delaySlices() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => postMessage.apply(this, message), 100);
  };
}

for (const [link, leave, comeBack] of [
  [
    'view=table&upto=15',
    (figure) => figure.element.getByLabel('rotations').check(),
    (figure) => figure.element.getByLabel('rotations').uncheck(),
  ],
  [
    'puzzle=tromino&n=14x100&count=1',
    (figure) => figure.button('One tiling').click(),
    (figure) => figure.button('Count them all').click(),
  ],
  ['n=17&m=13', (figure) => tab(figure, 'Play').click(), (figure) => tab(figure, 'Solve').click()],
]) {
  test(`a stopped count waits where it was: ${link}`, async ({ open, page }) => {
    if (link.includes('tromino')) await page.addInitScript(delaySlices);
    const figure = await open(link, 'working');
    const share = () => figure.element.locator('.note progress').evaluate((bar) => bar.value);
    if (link.includes('table'))
      await expect(figure.element.locator('.progress')).toContainText(/1[45]×/);
    await expect.poll(share).toBeGreaterThan(0);
    await figure.button('Stop').click();
    await figure.element.locator('.options summary').click();
    await leave(figure);
    await page.waitForTimeout(1000);
    await comeBack(figure);
    await figure.expectStatus('stopped');
    const stoppedAt = await figure.element.locator('.progress small').textContent();
    await page.reload();
    await figure.expectStatus('stopped');
    await expect(figure.element.locator('.progress small')).toHaveText(stoppedAt);
    if (!link.includes('table')) expect(await share()).toBeGreaterThan(0);
  });
}

for (const link of ['n=14&m=10', 'puzzle=tromino&n=14x100&count=1']) {
  test(`a count that is carried on after a reload is exact: ${link}`, async ({ open, page }) => {
    const figure = await open(link);
    const whole = await figure.element.locator('.answer').textContent();
    await page.addInitScript(delaySlices);
    await open(link, 'working');
    await expect
      .poll(() => figure.element.locator('.note progress').evaluate((bar) => bar.value))
      .toBeGreaterThan(0);
    await page.reload();
    await figure.expectStatus('done');
    expect(await figure.element.locator('.answer').textContent()).toBe(whole);
  });
}

test('a dead end can be stepped back from after a reload', async ({ open, page }) => {
  const figure = await open('puzzle=tromino&view=play&n=4');
  for (const square of ['r2c2', 'r4c4', 'r1c4', 'r3c1']) await figure.click(square);
  const label = await figure.button(/^Step back \d/).textContent();
  await page.reload();
  await expect(figure.button(/^Step back \d/)).toHaveText(label);
});

test('N-queens gives back the M that it borrowed', async ({ open }) => {
  const figure = await open('view=steps');
  for (const name of ['One per row', 'Step forward', 'Stop at M', 'Last step'])
    await figure.button(name).click();
  await expect(figure.element.locator('.sentence')).toContainText('728 solutions');
});

test('no key reaches the board behind Share', async ({ open, page }) => {
  const figure = await open('view=steps&n=4&m=3&step=5');
  await figure.button('Share').click();
  const box = figure.element.getByLabel('As a question');
  await box.check();
  await expect(box).toBeFocused();
  const link = await figure.element.locator('#share-link').inputValue();
  await box.blur();
  for (const key of ['PageDown', 'Space', 'End']) await page.keyboard.press(key);
  await figure.expectStatus('done');
  expect([figure.param('step'), await figure.element.locator('#share-link').inputValue()]).toEqual([
    '5',
    link,
  ]);
});

for (const key of ['PageDown', 'Space']) {
  test(`${key} scrolls a lesson whose figure is out of sight`, async ({ open, page }) => {
    await open('view=learn');
    const figure = inLesson(page, '[view=steps]');
    await figure.button('Step forward').click();
    await expect(figure.element).toHaveAttribute('step', '7');
    const top = await page.evaluate(() => {
      scrollBy(0, 1500);
      return scrollY;
    });
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await expect(figure.element).toHaveAttribute('step', '7');
  });
}
