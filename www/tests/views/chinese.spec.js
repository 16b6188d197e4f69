import { expect, test } from '../support.js';
import { OTHER_STATES, VIEWS } from './views.js';

/** Names, keys, file formats and the identifiers of the pseudocode. */
const UNTRANSLATED =
  /^(Boardcover|boardcover|English|Ctrl|Shift|Enter|Tab|Esc|SCORM|Home|End|CSV|OEIS|HTML|SVG|PNG|GIF|TikZ|https|out|board|row|col|diag|anti|none|Python)$/;

/** All that a reader sees or hears, but for code and the board's own text. */
function wording(element) {
  const app = element.shadowRoot.querySelector('.app').cloneNode(true);
  for (const code of app.querySelectorAll('.listing, pre, .cm-editor')) code.remove();
  const texts = [];
  for (const node of app.querySelectorAll('*')) {
    for (const name of [
      'aria-label',
      'aria-roledescription',
      'aria-valuetext',
      'title',
      'placeholder',
    ])
      texts.push(node.getAttribute(name));
    for (const child of node.childNodes) if (child instanceof Text) texts.push(child.data);
  }
  return texts.join(' ');
}

const BAD_FIELDS = ['puzzle=tromino&hole=r9c9', 'view=table&upto=0', 'with=r1c1&unique=1'].map(
  (link) => ({ name: link, link, status: 'error' }),
);

for (const { name, link, status } of [...VIEWS, ...OTHER_STATES, ...BAD_FIELDS]) {
  test(`${name} fits 320 px, with no English left`, async ({ open, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const figure = await open(`${link}&lang=zh`, status);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await figure.button('分享').click();
    const text = await figure.element.evaluate(wording);
    expect(text).toContain('导出棋盘');
    expect(text.match(/[a-z]{3,}/gi).filter((word) => !UNTRANSLATED.test(word))).toEqual([]);
  });
}

for (const lang of ['en', 'zh']) {
  test(`the header clips no tab at any width, in ${lang}`, async ({ open, page }) => {
    const figure = await open(`lang=${lang}`);
    const clipped = (header) =>
      [header, ...header.querySelectorAll('.view-tabs, .puzzle-tabs')].some(
        (box) => box.scrollWidth > box.clientWidth,
      ) ||
      header.querySelector('.puzzle-tabs').getBoundingClientRect().right >
        header.querySelector('.preferences').getBoundingClientRect().left;
    for (const width of [320, 360, 421, 720, 768, 900, 960, 1060]) {
      await page.setViewportSize({ width, height: 740 });
      expect(await figure.element.locator('.header').evaluate(clipped), `${width}`).toBe(false);
    }
  });
}
