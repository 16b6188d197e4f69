// The smoke tests' driver for a stock Firefox, which Playwright cannot drive.
import puppeteer from 'puppeteer-core';

const SHORTCUT_KEY = process.platform === 'darwin' ? 'Meta' : 'Control';

/** Firefox calls home whatever else is turned off, so it gets no DNS and a proxy on loopback. */
function offlinePreferences({ hostname, port }) {
  return {
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
}

export async function launchFirefox({ executablePath, proxy, viewport, downloads }) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: viewport,
    extraPrefsFirefox: {
      ...offlinePreferences(new URL(proxy)),
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    async open(address) {
      await page.goto(address);
      frame = page.mainFrame();
    },
    async enterFrame() {
      frame = await (await page.$('iframe')).contentFrame();
    },
    evaluate: (script, ...args) => frame.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    tap: (x, y) => page.touchscreen.tap(x, y),
    async paste() {
      await page.keyboard.down(SHORTCUT_KEY);
      await page.keyboard.press('v');
      await page.keyboard.up(SHORTCUT_KEY);
    },
    press: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
