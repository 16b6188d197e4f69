import { pathToFileURL } from 'node:url';
import { expect, Figure, PHONE, test } from './support.js';

const A4_TEXT_AREA = { width: 658, height: 986 };

/** Opens the built lesson from disk, and waits for every figure without scrolling. */
async function openLesson(page) {
  await page.goto(pathToFileURL('dist/lesson.html').href);
  const elements = await page.locator('board-cover').all();
  const figures = elements.map((element) => new Figure(element));
  expect(figures.length).toBeGreaterThan(0);
  for (const figure of figures) await figure.expectStatus('done');
  return figures;
}

/** Runs in the page. It listens before the figures do, so it sees them as they were printed. */
function watchPrinting() {
  function describe(element) {
    const picture = element.shadowRoot.querySelector('.board board-cover-canvas');
    const copy = new OffscreenCanvas(64, 64).getContext('2d');
    copy.fillStyle = 'white';
    copy.fillRect(0, 0, 64, 64);
    copy.drawImage(picture.shadowRoot.querySelector('canvas'), 0, 0, 64, 64);
    const greens = copy.getImageData(0, 0, 64, 64).data.filter((_, index) => index % 4 === 1);
    const brightness = greens.reduce((sum, green) => sum + green) / greens.length;
    // A question's empty board has only paper, two kinds of square and an edge.
    return { isDrawn: new Set(greens).size > 3, isLight: brightness > 128 };
  }
  addEventListener('afterprint', () => {
    window.printed = [...document.querySelectorAll('board-cover')].map(describe);
  });
}

test('prints every figure, light on paper, though none was scrolled to', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await page.addInitScript(watchPrinting);
  const figures = await openLesson(page);
  await expect(figures.at(-1).element).not.toBeInViewport();

  await page.pdf({ format: 'A4' });

  expect(await page.evaluate(() => window.printed)).toEqual(
    figures.map(() => ({ isDrawn: true, isLight: true })),
  );
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize(A4_TEXT_AREA);
  for (const { board } of figures) expect((await board.boundingBox()).height).toBeGreaterThan(200);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a question in the lesson is marked', async ({ page }) => {
  await openLesson(page);
  const question = page.locator('board-cover[ask][n="3"]');
  await question.locator('[part=answer]').fill('8');
  await page.keyboard.press('Enter');
  await expect(question).toHaveAttribute('data-score', '1');
});

test('fits a phone, and passes axe', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const [figure] = await openLesson(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await figure.accessibilityViolations()).toEqual([]);
});

for (const puzzle of ['queens', 'tromino']) {
  test(`Solve leads to the ${puzzle} lesson, and the lesson to Check`, async ({ open }) => {
    const figure = await open(`puzzle=${puzzle}`);
    await figure.element.getByRole('link', { name: /^Learn/ }).click();
    expect(figure.param('view')).toBe('learn');
    await figure.element.getByRole('link', { name: /^paste/ }).click();
    expect([figure.param('puzzle'), figure.param('view')]).toEqual([puzzle, 'check']);
    await figure.expectStatus('done');
  });

  test(`the ${puzzle} lesson is live, in Chinese on a phone`, async ({ open, page }) => {
    await page.setViewportSize(PHONE);
    const lesson = await open(`puzzle=${puzzle}&view=learn&lang=zh&theme=dark`);
    const figures = await lesson.element.locator('board-cover-figure').all();
    expect(figures.length).toBeGreaterThan(6);
    for (const element of figures) {
      await new Figure(element).expectStatus('done');
      await expect(element.locator('.app[lang=zh][data-theme=dark]')).toBeVisible();
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    expect(await lesson.accessibilityViolations()).toEqual([]);

    await lesson.button('前进一步').first().click();
    await lesson.change({ theme: 'light' });
    for (const tab of ['求解', '教程']) await lesson.button(tab).first().click();
    await expect(lesson.element.locator('.position').first()).toContainText(/第 [47] /);
    expect(lesson.param('step')).toBe(null);
  });
}
