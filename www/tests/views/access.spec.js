import { expect, PHONE, test } from '../support.js';
import { OTHER_STATES, VIEWS } from './views.js';

for (const { name, link } of VIEWS) {
  test(`axe finds nothing in ${name}`, async ({ open, page }) => {
    const figure = await open(`${link}&theme=light`);
    expect(await figure.accessibilityViolations()).toEqual([]);
    await page.setViewportSize(PHONE);
    await figure.change({ theme: 'dark', lang: 'zh' });
    for (const summary of await figure.element
      .locator('details:not([open]) > summary')
      .elementHandles())
      await summary.click();
    expect(await figure.accessibilityViolations()).toEqual([]);

    await figure.change({ embed: '1' });
    expect(await figure.accessibilityViolations()).toEqual([]);
  });
}

for (const [index, { name, link, status }] of OTHER_STATES.entries()) {
  test(`axe finds nothing with ${name}`, async ({ open }) => {
    const figure = await open(`${link}&theme=${index % 2 ? 'dark' : 'light'}`, status);
    expect(await figure.accessibilityViolations()).toEqual([]);
  });
}

test.describe('on the narrowest phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test('no view scrolls sideways', async ({ open, page }) => {
    for (const { name, link } of VIEWS) {
      await open(link);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
    }
  });
});

test('axe finds nothing in the Share panel', async ({ open }) => {
  const figure = await open(`${VIEWS.at(-1).link}&theme=light`);
  await figure.button('Share').click();
  expect(await figure.accessibilityViolations()).toEqual([]);
  await figure.change({ theme: 'dark', lang: 'zh' });
  expect(await figure.accessibilityViolations()).toEqual([]);
});
