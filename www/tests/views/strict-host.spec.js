import { expect, Figure, test } from '../support.js';
import { OTHER_STATES, VIEWS } from './views.js';

/** The two directives that the docs ask for, and nothing else. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

for (const { name, link, status = 'done' } of [...VIEWS, ...OTHER_STATES]) {
  test(`${name} breaks no rule of a strict host`, async ({ page, site }) => {
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.violations.push(event.violatedDirective),
      );
    });
    const attributes = [...new URLSearchParams(link)].map(([key, value]) => `${key}="${value}"`);
    const body = `<!doctype html><script src="/boardcover.js"></script><board-cover ${attributes.join(' ')}></board-cover>`;
    await page.goto(site.add(body, { 'content-security-policy': POLICY }));
    const figure = new Figure(page.locator('board-cover'));
    await figure.expectStatus(status);
    const stage = figure.element.locator('.stage:visible, .own-stage, .no-board').first();
    expect((await stage.boundingBox()).height).toBeGreaterThan(200);
    await figure.button('Share').click();
    await expect(figure.element.getByRole('dialog')).toBeVisible();
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });
}
