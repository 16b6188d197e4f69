// What the element takes from the page around it.
import { expect, test } from './support.js';

const SCRIPT = '<!doctype html><script src="/boardcover.js"></script>';

test("theme=host follows the site's own switch, even while hidden", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const style = '<style>.dark{color-scheme:dark} .either{color-scheme:light dark}</style>';
  await page.goto(site.add(`${SCRIPT}${style}<div><board-cover embed theme="host"></board-cover>`));
  const setOnWrapper = (properties) =>
    page.locator('body > div').evaluate((div, it) => void Object.assign(div, it), properties);
  const expectTheme = (theme) => expect(page.locator('.app')).toHaveAttribute('data-theme', theme);
  await expectTheme('light');
  await setOnWrapper({ className: 'dark' });
  await expectTheme('dark');
  await setOnWrapper({ hidden: true });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await setOnWrapper({ className: '' });
  await setOnWrapper({ hidden: false });
  await expectTheme('light');
  await setOnWrapper({ className: 'either' });
  await expectTheme('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expectTheme('light');
});

test("a figure follows a later change of the host's language", async ({ page, site }) => {
  const figures = '<board-cover embed></board-cover><board-cover embed lang="en"></board-cover>';
  await page.goto(site.add(`${SCRIPT}<div><template shadowrootmode="open">${figures}</template>`));
  const questions = page.locator('.question');
  await expect(questions).toHaveText([/queens/, /queens/]);
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'zh-CN'));
  await expect(questions).toHaveText([/皇后/, /queens/]);
});
