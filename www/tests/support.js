// What every browser test shares: a server for the built files, and a handle on the element.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { launchChromium } from '../../scripts/browsers.mjs';

export { expect };

export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

/** The command, as `cargo build` leaves it. */
export const COMMAND = resolve('target/debug/boardcover');

/** Serves dist/ under any path, and whatever pages a test adds, on a free loopback port. */
export async function serve() {
  const pages = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const built = path.match(/\/(index\.html|boardcover[\w-]*\.js|api\.js)$/)?.[1];
    const { body, headers } = pages.get(path) ?? { body: built && readFileSync(`dist/${built}`) };
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Adds a page, and gives its address. */
    add(body, headers) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** One <board-cover>, as a reader meets it. */
export class Figure {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.board = element.locator('.board');
  }

  button(name) {
    return this.element.getByRole('button', { name, exact: true });
  }

  field(param) {
    return this.element.locator(`input[name=${param}]`);
  }

  async expectStatus(status) {
    await expect(this.element).toHaveAttribute('data-status', status);
  }

  async expectCount(count) {
    await expect(this.element).toHaveAttribute('data-count', `${count}`);
  }

  /** Sets attributes as a host page would, and waits for the answer. */
  async change(attributes) {
    await this.element.evaluate(async (element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      await element.updateComplete;
    }, attributes);
    await this.expectStatus('done');
  }

  /** A parameter in the page's address, or null. */
  param(name) {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(name);
  }

  /** The scene on the main canvas. */
  scene() {
    return this.board.locator('board-cover-canvas').evaluate((canvas) => canvas.scene);
  }

  /** The main canvas's pixels, for comparing pictures. */
  pixels() {
    return this.board.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  }

  /** Page coordinates of a point in a square such as `r3c5`; by default its centre. */
  async pointOn(square, across = 0.5, down = 0.5) {
    const [row, col] = square.match(/\d+/g).map((number) => number - 1);
    await this.board.scrollIntoViewIfNeeded();
    const [{ frame }, box] = [await this.scene(), await this.board.boundingBox()];
    const scale = box.width / frame.surface.width;
    return [
      box.x + (frame.left + (col + across) * frame.cell) * scale,
      box.y + (frame.top + (row + down) * frame.cell) * scale,
    ];
  }

  async hover(square) {
    await this.page.mouse.move(...(await this.pointOn(square)));
  }

  async click(square, across, down) {
    await this.page.mouse.click(...(await this.pointOn(square, across, down)));
  }

  async drag(from, to) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pointOn(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  /** Presses a button that downloads a file, and gives the file's path. */
  async download(label) {
    const started = this.page.waitForEvent('download');
    await this.button(label).click();
    const file = await started;
    const path = test.info().outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async downloadText(label) {
    return readFileSync(await this.download(label), 'utf8');
  }

  /** The ids of axe's WCAG 2.2 AA violations, each with the markup at fault. */
  async accessibilityViolations() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await this.page.evaluate(
      (runOnly) => window.axe.run({ runOnly, resultTypes: ['violations'] }),
      runOnly,
    );
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }
}

export const test = base.extend({
  browser: [
    async ({ headless }, use) => {
      const browser = await launchChromium({ headless });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 0 },
  ],

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** Fails any test in which the page throws. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Loads the built page afresh at a fragment, and waits for `status` unless that is null. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = '', status = 'done') => {
      if (page.url() !== 'about:blank') await page.goto('about:blank');
      await page.goto(`${site.origin}/index.html#${fragment}`);
      const figure = new Figure(page.locator('board-cover'));
      if (status) await figure.expectStatus(status);
      return figure;
    });
  },
});
