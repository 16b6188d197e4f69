// Layouts that the tools in docs/recipes.md put around a figure.
import { expect, Figure, PHONE, test } from './support.js';

async function openInside(page, site, style) {
  const body = `<!doctype html><script src="/boardcover.js"></script>
    <div style="${style}"><board-cover embed></board-cover></div>`;
  await page.goto(site.add(body));
  const figure = new Figure(page.locator('board-cover'));
  await figure.expectCount(728);
  return figure;
}

for (const style of ['width: fit-content', 'display: flex']) {
  test(`takes a useful width in a box with ${style}`, async ({ page, site }) => {
    const figure = await openInside(page, site, style);
    expect((await figure.board.boundingBox()).width).toBeGreaterThan(300);
    await page.setViewportSize(PHONE);
    expect((await figure.element.boundingBox()).width).toBeLessThan(PHONE.width);
  });
}

test('stays crisp on a slide that is scaled up', async ({ page, site }) => {
  const figure = await openInside(page, site, 'width: 600px; transform: scale(1.5)');
  const pixelsPerScreenPixel = async () =>
    (await figure.scene()).frame.surface.width / (await figure.board.boundingBox()).width;
  expect(await pixelsPerScreenPixel()).toBeCloseTo(1, 1);

  // As on going full screen.
  await figure.element.evaluate(({ parentElement }) => {
    addEventListener('resize', () => parentElement.style.setProperty('transform', 'scale(2)'));
  });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(page.locator('body > div')).toHaveCSS('transform', /^matrix\(2,/);
  await expect.poll(pixelsPerScreenPixel).toBeCloseTo(1, 1);
});
