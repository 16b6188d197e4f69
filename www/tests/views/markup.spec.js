import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from '../support.js';
import { VIEWS } from './views.js';

const MARKUP = '"\'></script><img src=x onerror=window.ran=1><!--$&';

async function expectOnlyText(page) {
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
}

for (const { name, link } of VIEWS) {
  test(`markup in any attribute of ${name} stays text`, async ({ open, page }) => {
    const figure = await open(link);
    const messages = await figure.element.evaluate(async (element, markup) => {
      const messages = {};
      for (const name of element.constructor.observedAttributes) {
        const before = element.getAttribute(name);
        element.setAttribute(name, markup);
        await element.updateComplete;
        if (element.shadowRoot.querySelector('img')) throw new Error(`${name} was read as markup`);
        messages[name] = element.shadowRoot.querySelector('#problem')?.textContent;
        if (before === null) element.removeAttribute(name);
        else element.setAttribute(name, before);
      }
      return messages;
    }, MARKUP);
    expect(messages.n).toContain('<img src=x');
    await figure.expectStatus('done');
    await expectOnlyText(page);
  });
}

for (const { name, link } of [...VIEWS, { name: 'queens code', link: 'view=code' }]) {
  test(`${name} opens at any bad value, and names it`, async ({ page, site }) => {
    await page.goto(site.add('<script src="/boardcover.js"></script>'));
    const bugs = await page.evaluate(async (link) => {
      const bugs = [];
      for (const name of customElements.get('board-cover').observedAttributes) {
        const element = document.createElement('board-cover');
        for (const pair of [...new URLSearchParams(link), [name, 'r99c99s9']])
          element.setAttribute(...pair);
        document.body.append(element);
        while (!element.shadowRoot.querySelector('.layout, [role=alert]'))
          await new Promise(requestAnimationFrame);
        if (!element.shadowRoot.querySelector('.layout')) bugs.push(name);
        element.remove();
      }
      return bugs;
    }, link);
    expect(bugs).toEqual([]);
  });
}

test('markup in a link stays text in the frame and the saved page', async ({
  open,
  page,
  site,
}) => {
  const figure = await open(`n=${encodeURIComponent(MARKUP)}`, 'error');
  await figure.button('Share').click();
  const saved = await figure.download('Download as one HTML file');
  await page.goto(site.add(await figure.element.locator('#share-iframe').inputValue()));
  await expect(
    new Figure(page.frameLocator('iframe').locator('board-cover')).field('n'),
  ).toHaveValue(MARKUP);
  await expectOnlyText(page);
  await page.goto(pathToFileURL(saved).href);
  await expect(figure.field('n')).toHaveValue(MARKUP);
  await expectOnlyText(page);
});

test('a page attribute leads only to a page', async ({ page, site }) => {
  const tags = ['javascript:window.ran=1', 'index.html'].map(
    (address) => `<board-cover embed page="${address}"></board-cover>`,
  );
  await page.goto(site.add(`<script src="boardcover.js"></script>${tags.join('')}`));
  await expect(page.locator('board-cover[data-status=done]')).toHaveCount(2);
  await expect(page.getByRole('link')).toHaveAttribute(
    'href',
    `${site.origin}/index.html#puzzle=queens`,
  );
});

test('markup in a pasted grid stays text, on the page and in exports', async ({ open, page }) => {
  const figure = await open('puzzle=tromino&view=check');
  // One odd label a row, since a line of them would be taken for prose.
  const rows = ['0', '<img>', '%', '$', 'a_b', '^', '~', '\\'].map(
    (label, row) => `20 ${label} 10 10 11 11 12 1${row}`,
  );
  await figure.element.locator('textarea').fill([MARKUP, ...rows].join('\n'));
  await expect(figure.element.locator('.answer')).toContainText('faults');
  await figure.hover('r2c2');
  await expect(figure.element).toContainText('holds <img');
  await figure.button('Share this grid').click();
  await expect.poll(() => figure.param('grid')).toMatch(/^[a-z\d-]+$/);
  await figure.button('Share').click();
  expect(await figure.downloadText('Text')).toContain('<img');
  const labels = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map(
        (text) => text.textContent,
      ),
    await figure.downloadText('SVG'),
  );
  expect(labels).toEqual(expect.arrayContaining(['<img', '%']));
  const nodes = (await figure.downloadText('TikZ')).match(/(?<=\) \{).*(?=\};)/g);
  expect(nodes).toEqual(
    expect.arrayContaining([
      '\\%',
      '\\$',
      'a\\_b',
      '\\textbackslash{}',
      '\\textasciicircum{}',
      '\\textasciitilde{}',
    ]),
  );
  await expectOnlyText(page);
});
