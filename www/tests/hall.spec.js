// Steps in front of a class: the remote, the projector, the phone, and the choice of panels.
import { readFileSync } from 'node:fs';
import { expect, Figure, LAPTOP, PHONE, test } from './support.js';

const QUEENS = 'puzzle=queens&view=steps';
const TROMINO = 'puzzle=tromino&view=steps';
const PANELS = { code: '.code', stack: '.stack', tree: '.tree', lines: '.lines' };

const part = (figure, selector) => figure.element.locator(selector);
const expectStep = (figure, step) => expect(figure.element).toHaveAttribute('step', `${step}`);
const shownPanels = async (figure) => {
  const counts = await Promise.all(Object.values(PANELS).map((it) => part(figure, it).count()));
  return Object.keys(PANELS).filter((_, index) => counts[index] > 0);
};

test.use({ viewport: LAPTOP });

for (const link of [`${QUEENS}&n=4&m=3`, TROMINO]) {
  test(`the remote steps from every control: ${link}`, async ({ open, page }) => {
    const figure = await open(`${link}&step=5`);
    await part(figure, 'details').evaluateAll((all) =>
      all.map((it) => it.setAttribute('open', '')),
    );
    const controls = part(figure, '.app :is(button, input, select, summary, [tabindex="0"])');
    const count = await controls.count();
    expect(count).toBeGreaterThan(30);
    for (let index = 0; index < count; index++) {
      await controls.nth(index).focus();
      await page.keyboard.press('PageDown');
      await expectStep(figure, 6);
      await page.keyboard.press('PageUp');
      await expectStep(figure, 5);
    }
    await expect(figure.element.getByLabel('Speed')).toHaveValue('2');
  });

  test(`opening Share pauses: ${link}`, async ({ open }) => {
    const figure = await open(link);
    await part(figure, '.player .primary').click();
    await figure.button('Share').click();
    await expect(part(figure, '.player .primary')).toHaveAttribute('aria-label', 'Play');
  });

  test(`a step longer than any trace is refused: ${link}`, async ({ open }) => {
    const figure = await open(`${link}&step=${'9'.repeat(30_000)}`, 'error');
    await expect(figure.element.getByRole('alert')).toContainText('no trace is that long');
  });

  test(`full screen keeps the remote: ${link}`, async ({ open, page }) => {
    const figure = await open(link);
    const isFull = () => figure.element.evaluate((it) => it === document.fullscreenElement);
    await figure.button('Full screen').click();
    await expect.poll(isFull).toBe(true);
    await page.keyboard.press('PageDown');
    await expectStep(figure, 1);
    await page.keyboard.press('f');
    await expect.poll(isFull).toBe(false);
  });
}

test('the remote steps after a speed, and after typing a question', async ({ open, page }) => {
  const figure = await open(QUEENS);
  await figure.element.getByLabel('Speed').focus();
  await figure.element.getByLabel('Speed').selectOption('5');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('PageDown');
  await expectStep(figure, 3);
  await figure.field('n').fill('6');
  await figure.field('m').fill('4');
  await page.keyboard.press('Enter');
  await page.keyboard.press('PageDown');
  await expectStep(figure, 1);
});

test('Space plays after a click, and presses a button reached by Tab', async ({ open, page }) => {
  const figure = await open(QUEENS);
  await figure.button('Increase: Board, N').click();
  await page.keyboard.press('Space');
  await expect(figure.button('Pause')).toBeVisible();
  await expect(figure.field('n')).toHaveValue('9');
  for (const key of ['Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  await expect(figure.field('n')).toHaveValue('10');
});

test('the scrubber is disabled while it has nowhere to go', async ({ open }) => {
  const figure = await open(`${QUEENS}&n=14&m=8`);
  await expect(figure.element.getByRole('slider')).toBeDisabled();
  await figure.button('Step forward').click();
  await expect(figure.element.getByRole('slider')).toBeEnabled();
});

test('quick presses all count', async ({ open }) => {
  const figure = await open(`${QUEENS}&n=10&m=5`);
  await part(figure, '.app').evaluate((app) => {
    for (const key of 'nnn') app.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(part(figure, '.sentence')).toContainText('Solution 3');
});

test('Home ends a seek that was stopped', async ({ open, page }) => {
  const figure = await open(`${QUEENS}&n=14&m=8&step=99999999999`, 'working');
  await figure.button('Stop').click();
  await page.keyboard.press('Home');
  await figure.expectStatus('done');
  await expect.poll(() => figure.param('step')).toBe(null);
  await expect(part(figure, '.sentence')).toContainText('about to begin');
});

test('the arrow keys move the hole, and keep the step', async ({ open, page }) => {
  const figure = await open(`${TROMINO}&step=10`);
  await figure.board.focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(figure.field('hole')).toHaveValue('r3c3');
  await expectStep(figure, 10);
});

test('the largest side is shown whole', async ({ open, page }) => {
  for (const link of [TROMINO, 'puzzle=tromino']) {
    const figure = await open(`${link}&k=30`);
    for (const viewport of [LAPTOP, PHONE]) {
      await page.setViewportSize(viewport);
      expect(await figure.field('n').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
  }
});

for (const lang of ['en', 'zh']) {
  for (const link of [`${QUEENS}&step=2400&lang=${lang}`, `${TROMINO}&step=27&lang=${lang}`]) {
    test(`what matters is in sight on every screen: ${link}`, async ({ open, page }) => {
      const phone = '.board, .sentence, .player .toolbar, .code [aria-current]';
      const hall = `${phone}, .workings section, .lines`;
      for (const [width, height, parts, leastBoard, leastType] of [
        [1024, 768, hall, 390, 22],
        [1024, 650, hall, 390, 22],
        [1280, 720, hall, 470, 24],
        [360, 740, phone, 260, 15],
        [740, 360, phone, 260, 15],
      ]) {
        await page.setViewportSize({ width, height });
        const figure = await open(link);
        for (const each of await part(figure, parts).all())
          await expect(each, `${width}×${height}`).toBeInViewport({ ratio: 0.98 });
        expect((await figure.board.boundingBox()).height).toBeGreaterThan(leastBoard);
        const type = await part(figure, '.sentence').evaluate(
          (it) => getComputedStyle(it).fontSize,
        );
        expect(Number.parseFloat(type)).toBeGreaterThanOrEqual(leastType);
      }
    });
  }
}

test('panels are chosen on the page, and the indices go with the lines', async ({ open }) => {
  const figure = await open(QUEENS);
  const labels = async () => (await figure.scene()).layers.flatMap((it) => it.labels ?? []).length;
  expect(await shownPanels(figure)).toEqual(Object.keys(PANELS));
  expect(await labels()).toBe(16 + 128);
  await figure.element.getByRole('checkbox', { name: 'Lines' }).uncheck();
  expect(figure.param('panels')).toBe('code-stack-tree-totals');
  await expect.poll(labels).toBe(16);
  await figure.change({ panels: 'none' });
  expect(await shownPanels(figure)).toEqual([]);
  expect(await shownPanels(await open(`${QUEENS}&embed=1`))).toEqual([]);
});

test('Share puts the chosen panels in a frame', async ({ open, page, site }) => {
  const source = await open(`${QUEENS}&step=40&panels=code`);
  await source.button('Share').click();
  const snippet = await part(source, '#share-iframe').inputValue();
  await page.goto(site.add(`<!doctype html><body style="margin:0">${snippet}`));
  const figure = new Figure(page.frameLocator('iframe').locator('board-cover'));
  await figure.expectStatus('done');
  expect(await shownPanels(figure)).toEqual(['code']);
  await expect(part(figure, '.code [aria-current]').first()).toBeInViewport();
});

test('the tab opens small unless a question was chosen, and the classic search follows N', async ({
  open,
}) => {
  let figure = await open('m=6');
  await figure.button('Steps').click();
  expect([figure.param('n'), figure.param('m')]).toEqual([null, '6']);
  figure = await open();
  await expect(part(figure, '.view-tabs button').first()).toHaveText('Learn');
  await figure.button('Steps').click();
  expect(['n', 'm', 'panels'].map((name) => figure.param(name))).toEqual(['4', '3', 'code-tree']);
  await figure.button('One per row').click();
  await figure.field('n').fill('6');
  await figure.button('Last step').click();
  await expect(part(figure, '.sentence')).toContainText('4 solutions, from 153 nodes');
});

test('a program shows its running line and variables, and is copied', async ({ open, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(`${QUEENS}&step=2400`);
  await figure.button('Python').click();
  await expect(part(figure, '.code [aria-current]').first()).toHaveText('mark(r, c, True)');
  await expect(part(figure, '.variables')).toContainText('r=7 placed=4 c=7');
  await figure.button('Copy the code').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    readFileSync('examples/programs/queens-textbook.py', 'utf8'),
  );
});

for (const [link, nodes, step] of [
  [`${QUEENS}&n=4&m=n&method=classic`, 17, 6],
  [TROMINO, 21, 8],
]) {
  test(`the whole tree is clicked and exported: ${link}`, async ({ open }) => {
    const figure = await open(link);
    await expect(part(figure, '.whole-tree .node')).toHaveCount(nodes);
    await part(figure, '.whole-tree .node').nth(2).click();
    await expectStep(figure, step);
    await expect(part(figure, '.whole-tree [aria-current]')).toHaveCount(3);
    await figure.button('Share').click();
    const texts = (await figure.downloadText('Tree as SVG')).match(/<text/g).length;
    expect(texts).toBeGreaterThan(nodes);
    expect((await figure.downloadText('Tree as TikZ')).match(/\\node/g)).toHaveLength(texts);
  });
}

test('a large tree names the limit, and its hidden branches open', async ({ open }) => {
  const figure = await open(`${QUEENS}&method=pruned&step=1`);
  const nodes = part(figure, '.level button:not(.more)');
  await expect(nodes).toHaveCount(7);
  await figure.element.getByTitle('Show 15 more').click();
  await expect(nodes).toHaveCount(22);
  await figure.button('Whole tree').click();
  await expect(part(figure, '.tree')).toContainText('2,000 nodes');
});
