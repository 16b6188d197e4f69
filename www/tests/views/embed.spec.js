import { expect, Figure, test } from '../support.js';
import { OTHER_STATES, VIEWS } from './views.js';

/** The narrowest, both sides of the change to two columns, and a wide one. */
const WIDTHS = [320, 550, 570, 1000];

/** Code is as tall as its results need, so its frame scrolls. */
const OTHERS = OTHER_STATES.filter(({ status, link }) => !status && link !== 'view=code');

for (const { name, link } of [...VIEWS, ...OTHERS]) {
  test(`the Share panel's frame fits ${name}`, async ({ open, page, site }) => {
    const source = await open(link);
    await source.button('Share').click();
    const snippet = await source.element.locator('#share-iframe').inputValue();
    await page.goto(site.add(`<!doctype html><body style="margin:0">${snippet}`));
    const figure = new Figure(page.frameLocator('iframe').locator('board-cover'));
    await figure.expectStatus('done');

    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 800 });
      const overflow = () =>
        figure.element.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [innerWidth, scrollWidth - innerWidth, scrollHeight - innerHeight];
        });
      await expect.poll(overflow, { timeout: 5000 }).toEqual([width, 0, 0]);
      if (!link.endsWith('view=check'))
        expect((await figure.board.boundingBox()).height).toBeGreaterThan(150);
    }
    await expect(figure.element.getByRole('link', { name: 'Open the full page' })).toBeInViewport({
      ratio: 1,
    });
  });
}
