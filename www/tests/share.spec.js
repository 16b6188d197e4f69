import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from './support.js';

async function download(figure, label) {
  const started = figure.page.waitForEvent('download');
  await figure.button(label).click();
  const file = await started;
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const downloadText = async (figure, label) => readFileSync(await download(figure, label), 'utf8');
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
  await expect(panel.getByRole('status')).toBeEmpty();
  expect(await figure.accessibilityViolations()).toEqual([]);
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
  expect(await downloadText(figure, 'boardcover.js')).toBe(
    readFileSync('dist/boardcover.js', 'utf8'),
  );
  const saved = await download(figure, 'Download as one HTML file');
  const first = readFileSync(saved, 'utf8');

  await context.setOffline(true);
  await page.goto(pathToFileURL(saved).href);
  figure = new Figure(page.locator('board-cover'));
  await figure.expectCount(7744);
  expect(await figure.pixels()).toBe(picture);
  await figure.button('Share').click();
  expect(await downloadText(figure, 'Download as one HTML file')).toBe(first);
});

test('markup in a parameter stays text in the saved page and the snippets', async ({
  open,
  page,
}) => {
  const markup = '"><script>window.ran=1</script><b>$&';
  const figure = await open(`n=${encodeURIComponent(markup)}`, 'error');
  await figure.button('Share').click();
  expect(await snippet(figure, 'iframe').inputValue()).not.toContain('<script');
  await page.goto(pathToFileURL(await download(figure, 'Download as one HTML file')).href);
  await figure.expectStatus('error');
  await expect(figure.field('n')).toHaveValue(markup);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('the SVG shows what the PNG shows, and the text and TikZ hold the same queens', async ({
  open,
  page,
}) => {
  const figure = await open('n=4&m=4&queens=r1c2-r2c4-r3c1-r4c3');
  await figure.button('Share').click();
  expect(await downloadText(figure, 'Text')).toBe('. Q . .\n. . . Q\nQ . . .\n. . Q .\n');
  expect(await downloadText(figure, 'TikZ')).toMatch(/\\fill\[bc-ink\][^;]*controls[^;]*cycle;/);
  const urlOf = async (label, type) =>
    `data:image/${type};base64,${readFileSync(await download(figure, label), 'base64')}`;
  const urls = [await urlOf('PNG', 'png'), await urlOf('SVG', 'svg+xml')];
  const [dark, differing] = await page.evaluate(async (urls) => {
    const [png, svg] = await Promise.all(
      urls.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(300, 300).getContext('2d');
        context.drawImage(image, 0, 0, 300, 300);
        return context.getImageData(0, 0, 300, 300).data;
      }),
    );
    return [
      png.filter((value) => value < 60).length,
      png.filter((value, at) => Math.abs(value - svg[at]) > 128).length,
    ];
  }, urls);
  expect(dark).toBeGreaterThan(5000);
  expect(differing).toBeLessThan(dark / 20);
});

test('an exercise hides its answer until asked, and exports a blank worksheet', async ({
  open,
}) => {
  const figure = await open('n=4&m=4&reveal=0');
  await expect(figure.element.locator('.answer')).toHaveText('Reveal the answer');
  await expect(figure.board).toHaveAttribute('aria-label', /no queens/);
  await figure.button('Reveal the answer').click();
  await expect(figure.element.locator('.answer')).toHaveText('2 ways');
  await figure.button('Share').click();
  expect(await downloadText(figure, 'Text')).toBe('. . . .\n'.repeat(4));
  expect(await downloadText(figure, 'TikZ')).not.toContain('bc-ink');
});
