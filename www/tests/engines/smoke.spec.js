// The same few cases in Firefox and in WebKit. Everything else is tested in Chromium.
//
// A driver has open(address), enterFrame(), evaluate(script, ...args), click(x, y), press(key),
// screenshot() and close(). It sends anything that is not for loopback to `proxy`, to be refused.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { retryLaunch, SMOKE_ENGINES } from '../../../scripts/browsers.mjs';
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
    let site, driver, reader;

    test.beforeAll(async () => {
      if (!executablePath) throw new Error(advice);
      site = await serve();
      const options = { executablePath, proxy: site.origin, viewport: LAPTOP };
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
