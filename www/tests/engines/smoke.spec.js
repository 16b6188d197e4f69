// The same few cases in Firefox and in WebKit. Everything else is tested in Chromium.
//
// A driver has open(address), enterFrame(), evaluate(script, ...args), click(x, y), press(key),
// paste(), screenshot(), close() and perhaps tap(x, y). It saves files in
// `downloads`, and sends anything that is not for loopback to `proxy`, to be refused.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { retryLaunch, SMOKE_ENGINES } from '../../../scripts/browsers.mjs';
import { fixture, shared } from '../code/support.js';
import { LAPTOP, serve } from '../support.js';
import { launchFirefox } from './firefox.js';
import { Reader } from './reader.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { Firefox: launchFirefox, WebKit: launchWebKit };
const MORE_QUEENS = '.joined:has(input[name=m]) button:last-child';

for (const [name, { find, advice }] of Object.entries(SMOKE_ENGINES)) {
  test.describe(name, () => {
    const executablePath = find();
    test.skip(!executablePath && !process.env.CI, advice);
    let site, driver, reader, downloads;

    test.beforeAll(async () => {
      if (!executablePath) throw new Error(advice);
      site = await serve();
      downloads = test.info().outputPath();
      const options = { executablePath, proxy: site.origin, viewport: LAPTOP, downloads };
      driver = await retryLaunch(() => LAUNCHERS[name](options));
      reader = new Reader(driver);
    });

    test.afterEach(async () => {
      if (driver) writeFileSync(test.info().outputPath('end.png'), await driver.screenshot());
    });

    test.afterAll(async () => {
      site?.close();
      await driver?.close();
    });

    /** Where the page is, and how a reader gets to a fragment of it. */
    const hosts = {
      'from a server': (fragment) => reader.open(`${site.origin}/index.html#${fragment}`),
      'from file://': (fragment) => reader.open(`${pathToFileURL('dist/index.html')}#${fragment}`),
      'in a sandboxed iframe': async (fragment) => {
        // It fills the window, so that a point in the frame is the same point in the page.
        const style = 'position: fixed; inset: 0; width: 100%; height: 100%; border: none';
        const source = `/index.html#${fragment}&embed=1`;
        await reader.open(
          site.add(
            `<!doctype html><iframe sandbox="allow-scripts" src="${source}" style="${style}"></iframe>`,
          ),
        );
        await driver.enterFrame();
      },
    };

    for (const [where, open] of Object.entries(hosts)) {
      test(`counts queens ${where}`, async () => {
        await open('puzzle=queens');
        await reader.sees({ 'data-count': '728' });
        await reader.click(MORE_QUEENS);
        await reader.sees({ m: '6', 'data-count': '6912' });
      });

      test(`tiles around a moving hole ${where}`, async () => {
        await open('puzzle=tromino&n=16');
        await reader.sees({ 'data-count': '85' });
        await reader.clickSquare(3, 6);
        await reader.sees({ hole: 'r3c6', 'data-count': '85' });
        await driver.press('ArrowRight');
        await reader.sees({ hole: 'r3c7', 'data-count': '85' });
      });
    }

    for (const where of ['from a server', 'from file://']) {
      test(`copies its link ${where}`, async () => {
        await hosts[where]('puzzle=queens&n=6&m=4');
        await reader.sees({ 'data-count': '120' });
        await reader.click('[aria-label="Copy link"]');
        const address = await driver.evaluate(() => location.href);
        await expect.poll(() => reader.clipboard()).toBe(address);
      });
    }

    test('saves a page that shows the same figure from file://', async () => {
      const link = 'puzzle=tromino&n=16&hole=r3c6';
      await hosts['from a server'](link);
      const figure = { n: '16', hole: 'r3c6', 'data-count': '85' };
      await reader.sees(figure);
      await reader.click('button', 'Share');
      await reader.click('dialog button', 'one HTML file');
      const file = `${downloads}/tromino-solve-16.html`;
      await expect(() => expect(readFileSync(file, 'utf8')).toContain('</html>')).toPass();
      // Read only now, since WebKit's bar of downloads makes the board smaller.
      await hosts['from a server'](link);
      await reader.sees(figure);
      const scene = await reader.scene();
      await reader.open(`${pathToFileURL(file)}`);
      await reader.sees(figure);
      await expect.poll(() => reader.scene()).toBe(scene);
    });

    for (const [listing, file, where] of [
      ['python', 'p23.py', 'in a sandboxed iframe'],
      ['cpp', 'p50.cpp', 'from file://'],
    ]) {
      test(`runs and follows ${listing} ${where}`, async () => {
        await hosts[where](`view=code&listing=${listing}&program=${shared(fixture(file))}`);
        await reader.sees({ 'data-status': 'done' });
        await reader.click('[part=run]');
        await reader.sees({ 'data-verdict': 'wrong' }, 100_000);
        const said = () =>
          document.querySelector('board-cover').shadowRoot.querySelector('.diagnosis').textContent;
        expect(await driver.evaluate(said)).toContain('attacks her');
      });
    }

    test('a game is won by touch', async () => {
      test.skip(!driver.tap, 'This driver cannot send touch.');
      await hosts['from a server']('view=play&n=4&m=4');
      await reader.sees({ 'data-count': '2' });
      await driver.evaluate(() => {
        window.pointers = [];
        addEventListener('pointerdown', ({ pointerType }) => pointers.push(pointerType), true);
      });
      for (const [row, col] of [2, 4, 1, 3].entries()) await reader.tapSquare(row + 1, col);
      expect(await driver.evaluate(() => pointers)).toEqual(Array(4).fill('touch'));
      await reader.sees({
        queens: 'r1c2-r2c4-r3c1-r4c3',
        answer: expect.stringContaining('Solved!'),
      });
    });

    test('reads a link, keeps the address in step, and goes back', async () => {
      await reader.open(`${site.origin}/index.html?m=6#lang=zh-CN&n=9`);
      await reader.sees({
        'data-count': '7744',
        fragment: '#puzzle=queens&n=9&m=6&lang=zh',
        question: expect.stringContaining('皇后'),
      });
      await reader.click(MORE_QUEENS);
      await reader.sees({ fragment: '#puzzle=queens&n=9&m=7&lang=zh', 'data-count': '38732' });
      await driver.evaluate(() => history.back());
      await reader.sees({ m: '6', 'data-count': '7744' });
    });
  });
}
