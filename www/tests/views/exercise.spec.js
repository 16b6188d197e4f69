// No exercise hands out its answer: not on screen, not in a link, and not in a file.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from '../support.js';
import { VIEWS } from './views.js';

for (const { name, link, answer, solution } of VIEWS) {
  test(`reveal=0 makes an exercise of ${name}`, async ({ open }) => {
    const figure = await open(`${link}&reveal=0`);
    const app = figure.element.locator('.app').first();
    await expect(app).not.toContainText(answer);
    await expect(app.locator('.gallery, .faults, .player, .ramp')).toHaveCount(0);
    await expect(figure.button('Hint')).toHaveCount(0);
    await figure.button('Reveal the answer').click();
    await expect(app).toContainText(answer);

    await figure.button('Share').click();
    await expect(app.locator('.layout').first()).toContainText(answer);
    await expect(app.getByLabel('As a question')).toHaveCount(0);
    await expect(app.getByLabel('Link', { exact: true })).toHaveValue(/reveal=0/);
    if (solution) expect(await figure.downloadText('Text')).toMatch(solution);
  });
}

/** `secret` would give the answer away. A `miss` is typed first, since feedback may slip too. */
const QUESTIONS = [
  { link: 'n=8&m=6', secret: /6,?912|Q/, miss: '7' },
  { link: 'n=11&m=min', secret: /\b5 queens|Q/, miss: '3' },
  { link: 'puzzle=tromino&n=32', secret: /341/, miss: '340' },
  { link: 'puzzle=tromino&n=7&count=1', secret: /1,?440/, miss: '9' },
  { link: 'puzzle=tromino&n=5&hole=r2c2', secret: /marked|No tiling|wrong place/ },
  { link: 'view=play&n=4&m=4&queens=r1c2', secret: /r2c4|r3c1|r4c3|way to/ },
  { link: 'puzzle=tromino&view=play&n=8&pieces=r2c3s1', secret: /dead end|can still/ },
  { link: 'view=steps&n=4&m=n&method=classic&step=2', secret: /r2c3/ },
  { link: 'puzzle=tromino&view=steps&step=3', secret: /piece 2|r2c3/ },
  { link: 'view=check&n=8&m=6', secret: /6,?912/, miss: '100' },
  { link: 'view=check&n=4&m=4', secret: /r1c3/, miss: '2 4 1 3\n2 4 1 3' },
  { link: 'view=check&n=4&m=3', secret: /\b16\b/, miss: '32' },
  { link: 'puzzle=tromino&view=check&n=32', secret: /341/ },
];

/** Runs in the page: all the text, labels and values in an element, through shadow roots. */
function everything(element) {
  const words = (node) => [
    node.nodeType === Node.TEXT_NODE && !node.parentElement?.closest('style') ? node.data : '',
    ...[...(node.attributes ?? [])]
      .filter(({ name }) => /^(aria-|data-|title|alt|href|placeholder|queens|pieces)/.test(name))
      .map(({ value }) => value),
    typeof node.value === 'string' ? node.value.replace(/data:[^"]*|:\d{4,5}/g, '') : '',
    ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(words),
  ];
  return words(element)
    .join(' ')
    .replace(/Queens|Q: a queen|Quadrants/g, '');
}

for (const { link, secret, miss } of QUESTIONS) {
  test(`${link} keeps its answer until it is answered`, async ({ open, page }) => {
    const figure = await open(`${link}&ask=1`);
    if (miss) {
      await figure.element.locator('[part=answer]').fill(miss);
      await page.keyboard.press('Control+Enter');
      await expect(figure.element).toHaveAttribute('data-verdict', 'wrong');
      await figure.expectStatus('done');
    }
    await figure.element
      .locator('.as-text')
      .evaluate((details) => details.setAttribute('open', ''));
    await figure.button('Share').click();
    await new Figure(figure.element.locator('board-cover-figure')).expectStatus('done');
    const labelsOf = (picture) =>
      picture.match(/>[^<]+<|node[^;]*;/g)?.map((it) => it.replace(/\(.*?\)/g, ''));
    const seen = [
      await figure.element.evaluate(everything),
      new URL(page.url()).hash,
      (await figure.downloadText('Text')).replace(/^Q: .*/, ''),
      labelsOf(await figure.downloadText('SVG')),
      labelsOf(await figure.downloadText('TikZ')),
    ];
    for (const text of seen) expect(`${text}`).not.toMatch(secret);
    await expect(figure.element.getByText(/GIF|animation|sheet/i)).toHaveCount(0);
  });
}

/** Opens Share and ticks the box, and gives the preview. */
async function shareAsExercise(figure) {
  await figure.button('Share').click();
  await figure.element.getByLabel('As a question').check();
  const preview = new Figure(figure.element.locator('board-cover-figure'));
  await preview.expectStatus('done');
  return preview;
}

test('a finished game is shared as a board to solve, with as much start as is chosen', async ({
  open,
  page,
}) => {
  const figure = await open('view=play&n=6&m=4');
  await figure.click('r6c2');
  await figure.button('Finish it for me').click();
  await expect(figure.element).toContainText('Solved!');
  const preview = await shareAsExercise(figure);
  await expect(preview.element).toContainText('0 of 4 placed');
  const worksheet = basename(await figure.download('SVG'));
  await figure.element.getByLabel('Start with').fill('1');
  await expect(preview.element).toHaveAttribute('queens', 'r6c2');
  await preview.expectStatus('done');
  const file = await figure.download('Download as one HTML file');
  await figure.element.getByLabel('As a question').uncheck();
  expect(basename(await figure.download('SVG'))).not.toBe(worksheet);
  expect(await figure.download('Download as one HTML file')).not.toBe(file);

  await page.goto(pathToFileURL(file).href);
  await expect(figure.element).toContainText('1 of 4 placed');
  await figure.button('Share').click();
  await expect(figure.element.getByRole('checkbox')).toHaveCount(0);
});

test('a browsed placement stays out of an exercise', async ({ open }) => {
  const figure = await open('m=min');
  await figure.element.getByRole('button', { name: /^Next/ }).click();
  await expect.poll(() => figure.param('queens')).not.toBeNull();
  await shareAsExercise(figure);
  await expect(figure.element.getByLabel('Link', { exact: true })).toHaveValue(
    /#puzzle=queens&m=min&ask=1$/,
  );
  expect(await figure.downloadText('Text')).not.toContain('Q');
  const saved = readFileSync(await figure.download('Download as one HTML file'), 'utf8');
  expect(saved.match(/<board-cover data-page.*?<\/board-cover>/s)[0]).not.toMatch(/\br\dc\d\b/);
});

test('a view that cannot ask is shared with its answers held back', async ({ open }) => {
  const preview = await shareAsExercise(await open('view=table&upto=6'));
  await expect(preview.element).toHaveAttribute('reveal', '0');
});

for (const puzzle of ['queens', 'tromino']) {
  test(`reveal=0 keeps the step of a ${puzzle} trace`, async ({ open }) => {
    const link = `puzzle=${puzzle}&view=steps&step=40`;
    const paths = async (figure) => {
      await figure.button('Share').click();
      return figure.downloadText('SVG');
    };
    expect(await paths(await open(`${link}&reveal=0`))).toBe(await paths(await open(link)));
  });
}
