import { pathToFileURL } from 'node:url';
import { expect, Figure, PHONE, test } from './support.js';

/** Opens the built lesson from disk, and waits for every figure without scrolling. */
async function openLesson(page) {
  await page.goto(pathToFileURL('dist/lesson.html').href);
  const elements = await page.locator('board-cover').all();
  const figures = elements.map((element) => new Figure(element));
  expect(figures.length).toBeGreaterThan(0);
  for (const figure of figures) await figure.expectStatus('done');
  return figures;
}

/** Runs in the page, on a canvas. */
function describePicture(canvas) {
  const copy = new OffscreenCanvas(64, 64).getContext('2d');
  copy.fillStyle = 'white';
  copy.fillRect(0, 0, 64, 64);
  copy.drawImage(canvas, 0, 0, 64, 64);
  const greens = copy.getImageData(0, 0, 64, 64).data.filter((_, index) => index % 4 === 1);
  const brightness = greens.reduce((sum, green) => sum + green) / greens.length;
  return { isDrawn: new Set(greens).size > 8, isLight: brightness > 128 };
}

test('prints every figure, light on paper, though none was scrolled to', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const figures = await openLesson(page);
  await expect(figures.at(-1).element).not.toBeInViewport();
  // Added after the figures' own listeners, so it sees what goes to the printer.
  await page.locator('.board canvas').evaluateAll((canvases) => {
    addEventListener('beforeprint', () => {
      window.printed = canvases.map((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height);
        copy.getContext('2d').drawImage(canvas, 0, 0);
        return copy;
      });
    });
  });

  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');

  const colourImages = pdf.match(/\/Subtype \/Image[^>]*\/ColorSpace (?!\/DeviceGray)/g);
  expect(colourImages.length).toBeGreaterThanOrEqual(figures.length);
  for (const index of figures.keys()) {
    const canvas = await page.evaluateHandle((index) => window.printed[index], index);
    const picture = await canvas.evaluate(describePicture);
    expect(picture, `figure ${index + 1}`).toEqual({ isDrawn: true, isLight: true });
  }
});

test('an exercise keeps its answer until it is asked for', async ({ page }) => {
  await openLesson(page);
  const exercise = new Figure(page.locator('board-cover[reveal="0"]').first());
  const answer = exercise.element.locator('.answer');
  await expect(answer).not.toContainText('8');
  await exercise.button('Reveal the answer').click();
  await expect(answer).toContainText('8');
});

test('fits a phone, and passes axe', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const [figure] = await openLesson(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await figure.accessibilityViolations()).toEqual([]);
});
