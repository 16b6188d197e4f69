// The smoke tests' driver for WebKitGTK, over WebDriver on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

/** WebDriver's codes for the keys that the tests press. */
const KEYS = { ArrowRight: '\uE014' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDriver(executablePath) {
  const port = await freePort();
  // The driver ends when its input closes, so a killed test run leaves nothing behind.
  const script = `"$0" --host=127.0.0.1 --port=${port} & read _; kill $!`;
  const child = spawn('xvfb-run', ['-a', 'sh', '-c', script, executablePath], {
    stdio: ['pipe', 'ignore', 'ignore'],
    // Otherwise a Wayland desktop would be used in place of the virtual display.
    env: { ...process.env, GDK_BACKEND: 'x11' },
  });
  const exited = once(child, 'exit');
  async function send(method, path, body) {
    const options = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status'), 'WebKitWebDriver starts').toPass({ timeout: 60_000 });
  return {
    send,
    async stop() {
      child.stdin.end();
      await exited;
    },
  };
}

export async function launchWebKit({ executablePath, proxy, viewport }) {
  const { send, stop } = await startDriver(executablePath);
  const { host } = new URL(proxy);
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: ['127.0.0.1'] },
  };
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
  const session = `/session/${sessionId}`;
  const post = (command, body) => send('POST', `${session}/${command}`, body);
  const act = (type, ...actions) => post('actions', { actions: [{ type, id: type, actions }] });
  await post('window/rect', viewport);
  return {
    open: (url) => post('url', { url }),
    enterFrame: () => post('frame', { id: 0 }),
    evaluate: (script, ...args) =>
      post('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (key) =>
      act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
