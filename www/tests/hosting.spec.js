// The element and the page in other people's pages.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, Figure, serve, test } from './support.js';

const SCRIPT = '<script src="/boardcover.js"></script>';
const host = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><title>Notes</title>${head}${body}</html>`;
const figureIn = (scope, index = 0) => new Figure(scope.locator('board-cover').nth(index));

test('the page requests nothing', async ({ page, site }) => {
  const requests = [];
  page.on('request', (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  const address = `${site.origin}/course/week-3/index.html`;
  await page.goto(address);
  await figureIn(page).expectCount(728);
  expect(requests).toEqual([address]);
});

test('it runs from file://', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/index.html').href}#m=6`);
  await figureIn(page).expectCount(6912);
});

test('the script runs from another origin, twice over, in a page of another encoding', async ({
  page,
  site,
}) => {
  const other = await serve();
  const script = `<script src="${other.origin}/boardcover.js"></script>`;
  const body = `<div lang="zh-CN"><board-cover m="6">fallback</board-cover></div>${script}`;
  await page.goto(site.add(host(body, script), { 'content-type': 'text/html; charset=gbk' }));
  const figure = figureIn(page);
  await figure.expectCount(6912);
  await expect(figure.element.locator('.question')).toContainText('皇后');
  other.close();
});

test('it runs in a sandboxed frame, and shows the text that it cannot copy or download', async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      host(
        '<iframe sandbox="allow-scripts" width="1000" height="760" src="/index.html#m=6"></iframe>',
        '',
      ),
    ),
  );
  const figure = figureIn(page.frameLocator('iframe'));
  await figure.expectCount(6912);
  await figure.field('m').fill('7');
  await figure.expectCount(2456);
  await figure.button('Copy link').click();
  const offer = figure.element.getByRole('textbox', { name: 'Copy it from here' });
  await expect(offer).toHaveValue(`${site.origin}/index.html#puzzle=queens&m=7`);
  await page.keyboard.press('Escape');
  await figure.button('Share').click();
  await figure.button('TikZ').click();
  await expect(offer).toHaveValue(/begin\{tikzpicture\}/);
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`the whole page runs in srcdoc ${sandbox}`, async ({ page, site }) => {
    const source = readFileSync('dist/index.html', 'utf8')
      .replaceAll('&', '&amp;')
      .replaceAll('"', '&quot;');
    await page.goto(
      site.add(
        host(`<iframe ${sandbox} width="1000" height="760" srcdoc="${source}"></iframe>`, ''),
      ),
    );
    const figure = figureIn(page.frameLocator('iframe'));
    await figure.expectCount(728);
    await figure.field('m').fill('8');
    await figure.expectCount(92);
  });
}

for (const [policy, needed] of [
  ["default-src 'self'", "script-src 'wasm-unsafe-eval'"],
  ["default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", 'worker-src blob:'],
]) {
  test(`under ${policy} it asks for ${needed}`, async ({ page, site }) => {
    await page.goto(
      site.add(host('<board-cover></board-cover>'), { 'content-security-policy': policy }),
    );
    await figureIn(page).expectStatus('error');
    await expect(page.getByRole('alert')).toContainText(needed);
  });
}

test('the two directives that it asks for are enough', async ({ page, site }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  await page.goto(
    site.add(host('<board-cover></board-cover>'), { 'content-security-policy': policy }),
  );
  const figure = figureIn(page);
  await figure.expectCount(728);
  expect((await figure.board.boundingBox()).height).toBeGreaterThan(300);
});

test('twenty figures share one module and one pool, take turns, and release it all', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compilations = [];
    WebAssembly.compile = (bytes) => window.compilations.push(bytes.length) && compile(bytes);
  });
  const endless = '<board-cover embed n="24" m="18"></board-cover>'.repeat(2);
  await page.goto(
    site.add(host(endless + '<board-cover embed n="10" m="8"></board-cover>'.repeat(18))),
  );
  for (let index = 2; index < 20; index++) {
    const figure = figureIn(page, index);
    await figure.element.scrollIntoViewIfNeeded();
    await figure.expectCount(241980);
  }
  await figureIn(page, 1).button('Stop').click();
  await figureIn(page, 1).expectStatus('stopped');
  await figureIn(page, 0).expectStatus('working');
  const compilations = await page.evaluate(() => window.compilations);
  expect(compilations).toEqual([...new Set(compilations)]);
  expect(page.workers().length).toBeLessThanOrEqual(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => document.body.append(document.createElement('board-cover')));
  await figureIn(page).expectCount(728);
});

test('long work waits until its figure is scrolled to', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.slices = 0;
    Worker.prototype.postMessage = function (order) {
      window.slices += 1;
      postMessage.call(this, order);
    };
  });
  await page.goto(
    site.add(host('<div style="height:3000px"></div><board-cover n="24" m="18"></board-cover>')),
  );
  const slices = () => page.evaluate(() => window.slices);
  await expect.poll(slices).toBeGreaterThan(20);
  await page.waitForTimeout(1500);
  expect(await slices()).toBeLessThan(40);
  await figureIn(page).element.scrollIntoViewIfNeeded();
  await expect.poll(slices).toBeGreaterThan(60);
});

test("the host's styles stay out, and its address, title, keys and scrolling are left alone", async ({
  page,
  site,
}) => {
  const body =
    '<board-cover embed style="width:800px"></board-cover><div style="height:3000px"></div>';
  const look = async (styles) => {
    const address = site.add(host(`<style>${styles}</style>${body}`));
    await page.goto(address);
    await figureIn(page).expectCount(728);
    // Not a screenshot: the rounding of an edge's pixels depends on the order of repaints.
    const styleOf = (node) => {
      const style = getComputedStyle(node);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`).sort();
    };
    const parts = page.locator(
      '.app, .question, .big strong, .field input, .field .button, .caption',
    );
    return [address, await Promise.all((await parts.all()).map((part) => part.evaluate(styleOf)))];
  };
  const [, plain] = await look('');
  const [address, styled] = await look(
    '* { font: italic 40px serif; color: red !important; letter-spacing: 5px; text-transform: uppercase; direction: rtl; --ink: red } html, body { direction: ltr } button, input { display: none }',
  );
  expect(plain.length).toBeGreaterThan(5);
  expect(styled).toEqual(plain);

  const figure = figureIn(page);
  await figure.field('m').fill('6');
  await figure.expectCount(6912);
  expect([page.url(), await page.title()]).toEqual([address, 'Notes']);
  await figure.hover('r4c4');
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', (event) => window.keys.push([event.key, event.defaultPrevented]));
  });
  await figure.board.press('ArrowRight');
  await figure.board.press('q');
  await figure.board.blur();
  await page.keyboard.press('ArrowRight');
  expect(await page.evaluate(() => window.keys)).toEqual([
    ['q', false],
    ['ArrowRight', false],
  ]);
});

test('attributes drive the element, and only the reader fires change', async ({ page, site }) => {
  await page.goto(
    site.add(host('<board-cover attacks embed page="javascript:alert(1)"></board-cover>')),
  );
  const figure = figureIn(page);
  await figure.expectCount(4860);
  await expect(figure.element.getByRole('link')).toHaveCount(0);
  const atOnce = await figure.element.evaluate((element) => {
    window.changes = [];
    document.addEventListener('change', (event) => window.changes.push(event.detail));
    element.setAttribute('theme', 'dark');
    const afterTheme = element.dataset.status;
    element.removeAttribute('attacks');
    element.setAttribute('page', '/index.html');
    return [afterTheme, { ...element.dataset }];
  });
  expect(atOnce).toEqual(['done', { status: 'working' }]);
  await figure.expectCount(728);
  await figure.button('Increase: Queens, M').click();
  await figure.expectCount(6912);
  expect(await page.evaluate(() => window.changes)).toEqual([
    { puzzle: 'queens', m: '6', theme: 'dark', embed: '1' },
  ]);
  await expect(figure.element.getByRole('link')).toHaveAttribute(
    'href',
    `${site.origin}/index.html#puzzle=queens&m=6&theme=dark`,
  );

  // The placement that the reader browsed to must not spoil the host's next question.
  await figure.button('Next placement').click();
  await expect(figure.element).toHaveAttribute('queens');
  await figure.element.evaluate((element) => element.setAttribute('n', '7'));
  await figure.expectCount(552);
});
