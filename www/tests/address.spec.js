import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from './support.js';

const fragmentOf = (page) => new URL(page.url()).hash;

test('the query and the fragment are read, and written back tidily', async ({ page, site }) => {
  await page.goto(`${site.origin}/index.html?n=9&m=3&course=algo#unique=0&M=5&n=%207%20&later=x`);
  await new Figure(page.locator('board-cover')).expectCount(1262);
  expect(page.url()).toBe(`${site.origin}/index.html?course=algo#puzzle=queens&n=7`);
});

test('Back and Forward retrace the changes', async ({ open, page }) => {
  const figure = await open();
  const first = await figure.pixels();
  await figure.button('Increase: Queens, M').click();
  await figure.expectCount(6912);
  await figure.button('Next placement').click();
  await expect.poll(() => figure.param('queens')).not.toBeNull();
  const [browsed, picture] = [fragmentOf(page), await figure.pixels()];
  await figure.field('n').fill('9');
  await figure.expectCount(7744);
  expect(fragmentOf(page)).toBe('#puzzle=queens&n=9&m=6');

  await page.goBack();
  await figure.expectCount(6912);
  expect([fragmentOf(page), await figure.pixels()]).toEqual([browsed, picture]);
  await page.goBack();
  await page.goBack();
  await figure.expectCount(728);
  expect(await figure.pixels()).toBe(first);
  await page.goForward();
  await figure.expectCount(6912);
});

test('typing a number makes one entry in the history', async ({ open, page }) => {
  const figure = await open();
  await figure.field('n').selectText();
  await figure.field('n').pressSequentially('10');
  await figure.expectCount(8);
  await expect.poll(() => figure.param('n')).toBe('10');
  await page.goBack();
  await figure.expectCount(728);
});

test('the copy button copies the address', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open('m=6');
  await figure.button('Copy link').click();
  await expect(figure.element.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

for (const [name, typed, cause] of [
  ['n', '', 'empty'],
  ['n', '33', '32×32'],
  ['m', '<img src=x>', 'not a number'],
]) {
  test(`${name} = "${typed}" gets its cause, and keeps the text and the board`, async ({
    open,
  }) => {
    const figure = await open();
    const board = await figure.pixels();
    await figure.field(name).fill(typed);
    await figure.expectStatus('error');
    await expect(figure.element.getByRole('alert')).toContainText(cause);
    await expect(figure.field(name)).toHaveValue(typed);
    await expect(figure.element).not.toHaveAttribute('data-count');
    await expect(figure.element.locator('img')).toHaveCount(0);
    expect(await figure.pixels()).toBe(board);
    await figure.button(`Reset ${name}`).click();
    await figure.expectCount(728);
  });
}

test('a bad link names its parameter, stays in the address, and leaves the controls usable', async ({
  open,
}) => {
  const figure = await open('n=eight&m=6', 'error');
  await expect(figure.element.getByRole('alert')).toContainText('n cannot be “eight”');
  expect(figure.param('n')).toBe('eight');
  expect((await figure.scene()).layers.length).toBeGreaterThan(0);
  await figure.field('n').fill('８');
  await figure.expectCount(6912);
  await expect.poll(() => figure.param('n')).toBeNull();
});

test('a linked placement with more than the fewest queens is refused', async ({ open }) => {
  const figure = await open('n=4&m=min&queens=r1c2-r2c4-r3c1-r4c3', 'error');
  await expect(figure.element.getByRole('alert')).toContainText('not one of the placements');
});

test('a slip in typing keeps the placement on show', async ({ open }) => {
  const queens = 'r1c2-r2c4-r3c1-r4c3';
  const figure = await open(`n=4&m=4&queens=${queens}`);
  await figure.field('n').fill('4q');
  await figure.field('n').fill('4');
  await figure.expectCount(2);
  await expect(figure.element).toHaveAttribute('queens', queens);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page speaks Chinese, errors included, until told otherwise', async ({ open, page }) => {
    const figure = await open('n=0', 'error');
    await expect(figure.element.getByRole('alert')).toContainText('最小是 1');
    await expect(page).toHaveTitle(/皇后的控制力/);
    await figure.button('English').click();
    await expect(figure.element.getByRole('alert')).toContainText('least allowed');
    await page.goBack();
    await expect(figure.element.getByRole('alert')).toContainText('最小是 1');
  });
});

test('the unbuilt page says how to build it', async ({ page }) => {
  await page.goto(pathToFileURL('www/index.html').href);
  await expect(page.locator('body')).toContainText('npm start');
});

test('the address follows typing at once, and attributes that a script sets', async ({
  open,
  page,
}) => {
  const figure = await open('n=8');
  await figure.field('n').selectText();
  await page.keyboard.type('10');
  expect(await page.evaluate(() => location.hash)).toBe('#puzzle=queens&n=10');
  await figure.element.evaluate((element) => element.setAttribute('n', '5'));
  await figure.expectCount(10);
  expect(await page.evaluate(() => location.hash)).toBe('#puzzle=queens&n=5');
});
