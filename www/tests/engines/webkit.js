// The smoke tests' driver for WebKitGTK, over WebDriver on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** The server can hang while it opens its window. Three tries must fit in a test's timeout. */
const LAUNCH_MS = 30_000;
const KEYS = { ArrowRight: Key.ARROW_RIGHT };

function startServer(executablePath, port, downloads) {
  // The server ends when its input closes, so a killed test run leaves nothing behind.
  const script = `"$0" --host=127.0.0.1 --port=${port} & read _; kill $!`;
  const child = spawn('xvfb-run', ['-a', 'sh', '-c', script, executablePath], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {
      ...process.env,
      // Otherwise a Wayland desktop would be used in place of the virtual display.
      GDK_BACKEND: 'x11',
      // With no settings to name another folder, the browser saves in its home.
      HOME: downloads,
      XDG_CONFIG_HOME: downloads,
    },
  });
  const exited = once(child, 'exit');
  return async function stop() {
    child.stdin.end();
    await exited;
  };
}

async function startSession(server, proxy, viewport) {
  await waitForServer(server, LAUNCH_MS);
  const { host } = new URL(proxy);
  const capabilities = new Capabilities({
    proxy: { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: ['127.0.0.1'] },
  });
  const driver = WebDriver.createSession(new Executor(new HttpClient(server)), capabilities);
  await driver.manage().window().setRect(viewport);
  return driver;
}

export async function launchWebKit({ executablePath, proxy, viewport, downloads }) {
  const port = await findFreePort('127.0.0.1');
  const stop = startServer(executablePath, port, downloads);
  const driver = await Promise.race([
    startSession(`http://127.0.0.1:${port}`, proxy, viewport),
    sleep(LAUNCH_MS, undefined, { ref: false }).then(() => {
      throw new Error('WebKit did not open its window in time.');
    }),
  ]).catch(async (error) => {
    await stop();
    throw error;
  });
  const actions = () => driver.actions({ async: true });
  return {
    open: (address) => driver.get(address),
    enterFrame: () => driver.switchTo().frame(0),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    click: (x, y) => actions().move({ x, y, duration: 0 }).press().release().perform(),
    // No `tap`: this server turns a touch pointer's actions into mouse events.
    paste: () => actions().keyDown(Key.CONTROL).sendKeys('v').keyUp(Key.CONTROL).perform(),
    press: (key) =>
      actions()
        .sendKeys(KEYS[key] ?? key)
        .perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(stop),
  };
}
