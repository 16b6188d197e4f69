import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from './support.js';

const snippet = (figure, name) => figure.element.locator(`#share-${name}`);

test('a local address is warned of, and a public one takes its place', async ({ open }) => {
  const figure = await open('m=6');
  await figure.button('Share').click();
  const panel = figure.element.getByRole('dialog');
  await expect(panel).toContainText('others cannot open the link');
  await panel.getByLabel('Public address').fill('javascript:alert(1)');
  await expect(panel).toContainText('not a web address');
  await panel.getByLabel('Public address').fill(' example.org/boardcover/?n=4#old ');
  await expect(snippet(figure, 'link')).toHaveValue(
    'https://example.org/boardcover/#puzzle=queens&m=6',
  );
  await expect(snippet(figure, 'element')).toHaveValue(
    /page="https:\/\/example.org\/boardcover\/"/,
  );
  await expect(panel.getByRole('status').first()).toBeEmpty();
});

test('both snippets work when pasted, and the element leaves a picture without scripts', async ({
  open,
  page,
  site,
  browser,
}) => {
  const figure = await open('m=6');
  await figure.button('Share').click();
  await expect(snippet(figure, 'element')).toHaveValue(/data:image\/png/);
  const notes = site.add(
    `<!doctype html>${await snippet(figure, 'iframe').inputValue()}${await snippet(figure, 'element').inputValue()}`,
  );
  await page.goto(notes);
  await new Figure(page.locator('board-cover')).expectCount(6912);
  await new Figure(page.frameLocator('iframe').locator('board-cover')).expectCount(6912);
  await expect(page.locator('iframe')).toHaveAttribute('title', /6 queens/);
  await expect(page.locator('board-cover > img')).toBeHidden();

  const still = await browser.newPage({ javaScriptEnabled: false });
  await still.goto(notes);
  expect((await still.getByAltText(/6 queens/).boundingBox()).width).toBe(360);
  await still.close();
});

test('a saved page opens offline as it was, and can be saved again', async ({
  open,
  page,
  context,
}) => {
  let figure = await open('n=9&m=6&lang=en');
  await figure.button('Next placement').click();
  await expect(figure.element).toHaveAttribute('queens');
  const picture = await figure.pixels();
  await figure.button('Share').click();
  expect(await figure.downloadText('boardcover.js')).toBe(
    readFileSync('dist/boardcover.js', 'utf8'),
  );
  const saved = await figure.download('Download as one HTML file');
  const first = readFileSync(saved, 'utf8');

  await context.setOffline(true);
  await page.goto(pathToFileURL(saved).href);
  figure = new Figure(page.locator('board-cover'));
  await figure.expectCount(7744);
  expect(await figure.pixels()).toBe(picture);
  await figure.button('Share').click();
  expect(await figure.downloadText('Download as one HTML file')).toBe(first);
});

test("a file's still picture shows no more than its link holds", async ({ open }) => {
  const stillAfter = async (text) => {
    const figure = await open('puzzle=tromino&view=check');
    await figure.element.locator('[part=answer]').fill(text);
    await figure.expectStatus('done');
    await figure.button('Share').click();
    return (await figure.downloadText('Download as one HTML file')).match(/<img src="data:.*?"/)[0];
  };
  expect(await stillAfter('0 1\n1 1')).toBe(await stillAfter(''));
});

test.describe('in WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 MicroMessenger/8.0.49' });
  test('a picture is also shown, since its download may do nothing', async ({ open }) => {
    const figure = await open();
    await figure.button('Share').click();
    await figure.button('PNG').click();
    await expect(figure.element.getByAltText('Copy it from here')).toHaveAttribute(
      'src',
      /^data:image\/png/,
    );
  });
});

test('the text export has the queens on show', async ({ open }) => {
  const figure = await open('n=4&m=4&queens=r1c2-r2c4-r3c1-r4c3');
  await figure.button('Share').click();
  expect(await figure.downloadText('Text')).toBe('. Q . .\n. . . Q\nQ . . .\n. . Q .\n');
});

test('the panel leads with the link, and remembers a good address', async ({ open, page }) => {
  const figure = await open();
  await figure.button('Share').click();
  const panel = figure.element.getByRole('dialog');
  await expect(panel.locator('label').first()).toHaveText('Link');
  await expect(panel.locator('.notice.bad')).toHaveCount(0);
  for (const address of ['example.org/week2/', 'index.html'])
    await panel.getByLabel('Public address').fill(address);
  await expect(panel).toContainText('not a web address');
  await page.reload();
  await figure.button('Share').click();
  await expect(snippet(figure, 'link')).toHaveValue('https://example.org/week2/#puzzle=queens');
});

test('the panel pauses a trace, shows "Copied", and outlasts a dragged selection', async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  const figure = await open('puzzle=tromino&view=steps');
  await page.keyboard.press('p');
  await figure.expectStatus('working');
  await figure.button('Share').click();
  await figure.expectStatus('done');
  const panel = figure.element.getByRole('dialog');
  await figure.button('Copy: Link').click();
  await expect(panel.getByText('Copied')).toBeInViewport();
  await panel.getByLabel('Public address').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(panel).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(panel).toBeHidden();
});

test('a saved page shows its picture without scripts, and says how to open it', async ({
  open,
  page,
  browser,
}) => {
  const figure = await open('m=6');
  await figure.button('Share').click();
  const saved = pathToFileURL(await figure.download('Download as one HTML file')).href;
  const still = await browser.newPage({ javaScriptEnabled: false });
  await still.goto(saved);
  await expect(still.getByText(/6 queens/)).toBeVisible();
  await expect(still.getByText('open this file in a web browser')).toBeVisible();
  expect(await still.getByRole('img').evaluate((image) => image.naturalWidth)).toBe(960);
  await still.close();

  await page.goto(saved);
  await figure.expectCount(6912);
  await expect(page.getByText('open this file in a web browser')).toBeHidden();
});
