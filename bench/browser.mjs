// The browser that the suites share.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { ensureChromium, launchChromium } from '../scripts/browsers.mjs';

/** Runs in the page. @param {number} value */
const limitWorkers = (value) =>
  void Object.defineProperty(navigator, 'hardwareConcurrency', { value });

export class Browser {
  /** @param {import('@playwright/test').Browser} browser @param {string} harness */
  constructor(browser, harness, dist = 'dist') {
    this.dist = dist;
    this.browser = browser;
    this.harness = harness;
    this.version = browser.version();
  }

  static async launch() {
    await ensureChromium();
    const [built] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (
      await build({
        configFile: false,
        logLevel: 'warn',
        build: { write: false, lib: { entry: 'bench/harness.ts', formats: ['iife'], name: 'x' } },
      })
    );
    const browser = await launchChromium();
    return new Browser(browser, built?.output[0].code ?? '');
  }

  /**
   * Calls `use` with an empty page that has the global `harness` of harness.ts.
   * @template T @param {number} workers @param {(page: Page) => Promise<T>} use
   */
  async withHarness(workers, use) {
    const page = await this.browser.newPage();
    await page.evaluate(limitWorkers, workers);
    await page.addScriptTag({ content: this.harness });
    return use(page).finally(() => page.close());
  }

  /**
   * Calls `use` with the built page, opened afresh at `link`. `watch` runs before its scripts do.
   * @template T @param {string} link @param {() => void} watch @param {(page: Page) => Promise<T>} use
   */
  async withPage(link, watch, use, workers = 0) {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 800 } });
    if (workers > 0) await page.addInitScript(limitWorkers, workers);
    await page.addInitScript(watch);
    await page.goto(`${pathToFileURL(resolve(this.dist, 'index.html'))}#${link}`);
    return use(page).finally(() => page.close());
  }

  /** The same browser, for the build in another folder. @param {string} dist */
  of(dist) {
    return new Browser(this.browser, this.harness, dist);
  }

  close() {
    return this.browser.close();
  }
}

/** @typedef {import('@playwright/test').Page} Page */
