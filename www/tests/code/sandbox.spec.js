// A program is untrusted, and its runtime is a file that a host may lack or block.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, Figure, test } from '../support.js';
import { Coder, example, shared } from './support.js';

const RIGHT = { 'a.py': 'print(92)\n', 'a.c': '#include <stdio.h>\nint main() { puts("92"); }\n' };
const RUNAWAYS = {
  'a.py': [
    ['while True:\n    pass\n', 'still running'],
    ['while True:\n    print("x" * 1000000)\n', 'more than 64 MiB'],
    [
      'import sys\nsys.setrecursionlimit(10 ** 9)\ndef f(n):\n    f(n + 1)\nf(0)\n',
      'stack ran out',
    ],
    ['a = []\nwhile True:\n    a.append([0] * 10 ** 7)\n', 'more than 256 MiB'],
    [
      'import builtins, os, sys\nbuiltins.print = None\nsys.stdout.close()\nos._exit(3)\n',
      'exit code 3',
    ],
  ],
  'a.c': [
    ['int main() { for (;;); }\n', 'still running'],
    [
      '#include <stdio.h>\nchar a[1000000];\nint main() { for (;;) fwrite(a, 1, 1000000, stdout); }\n',
      'more than 64 MiB',
    ],
    ['int f(int n) { return f(n + 1); }\nint main() { f(0); }\n', 'stack ran out'],
    ['#include <stdlib.h>\nint main() { for (;;) malloc(10000000); }\n', 'more than 256 MiB'],
  ],
};

for (const [name, runaways] of Object.entries(RUNAWAYS)) {
  test(`${name} that runs away ends with a message, and the next Run works`, async ({ open }) => {
    const coder = new Coder(await open('view=code'));
    for (const [source, words] of runaways) {
      await coder.judge(name, source);
      await expect(coder.diagnosis).toContainText(words);
    }
    expect((await coder.judge(name, RIGHT[name])).verdict).toBe('right');
  });
}

test('a program that cannot be interrupted is stopped with its worker', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  await coder.judge('a.py', RIGHT['a.py']);
  await coder.open('a.py', 'import itertools\nprint(sum(itertools.count()))\n');
  await coder.element.locator('[part=run]').click();
  await expect(coder.element).toContainText('Finding out what input');
  await coder.figure.button('Stop').click();
  await coder.figure.expectStatus('stopped');
  expect((await coder.judge('a.py', RIGHT['a.py'])).verdict).toBe('right');
});

test('its worker has no origin, storage or network', async ({ open, page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
  }).on('upgrade', (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${server.address().port}`;
  const coder = new Coder(await open('view=code'));
  await coder.judge('a.py', RIGHT['a.py']);

  // As a program could, if it took its worker over.
  const origins = await Promise.all(
    page.workers().map((worker) => worker.evaluate(() => self.origin)),
  );
  const outcomes = await page.workers()[origins.indexOf('null')].evaluate(async (address) => {
    const failing = (source) =>
      new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onerror: reject }));
    const ways = [
      () => WorkerGlobalScope.prototype.fetch.call(self, address),
      () => importScripts(address),
      () => import(address),
      () => failing(new WebSocket(address.replace('http', 'ws'))),
      () => failing(new EventSource(address)),
      () => indexedDB.open('a'),
      () => caches.open('a'),
    ];
    return (await Promise.allSettled(ways.map(async (way) => way()))).map(({ status }) => status);
  }, address);
  expect(outcomes).toEqual(Array(7).fill('rejected'));
  // The page itself can reach the server, so its silence means something.
  await page.evaluate((address) => fetch(`${address}/page`), address);
  expect(requests).toEqual(['/page']);
  server.close();
});

test('a link never runs its program, and nothing is fetched before Run', async ({ open, page }) => {
  const fetched = [];
  page.on('request', (request) => /boardcover-/.test(request.url()) && fetched.push(request.url()));
  const coder = new Coder(await open(`view=code&program=${shared(RIGHT['a.py'])}`));
  expect([await coder.text(), fetched, page.frames().length]).toEqual([RIGHT['a.py'], [], 1]);
});

test('it runs from file://', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/index.html')}#view=code`);
  const coder = new Coder(new Figure(page.locator('board-cover')));
  expect((await coder.judge('a.py', example('queens-classic.py'))).verdict).toBe('right');
});

test('a missing runtime is named, and Check is offered', async ({ open, page }) => {
  await page.route('**/boardcover-python-2.js', (route) => route.fulfill({ status: 404 }));
  const coder = new Coder(await open('view=code'));
  await coder.element.locator('[part=run]').click();
  await expect(coder.element.getByRole('alert')).toContainText('/boardcover-python-2.js');
  await coder.figure.expectStatus('error');
  await page.unrouteAll();
  expect((await coder.run()).verdict).toBe('wrong');
});

test('a strict host is told what to allow, and the documented policy is enough', async ({
  page,
  site,
}) => {
  const [hash] = readFileSync('docs/embedding.md', 'utf8').match(/'sha256-.+?'/);
  const start = async (more) => {
    const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${more}; worker-src blob:`;
    const body =
      '<!doctype html><script src="/boardcover.js"></script><board-cover view="code"><pre>print(92)</pre></board-cover>';
    await page.goto(site.add(body, { 'content-security-policy': policy }));
    return new Coder(new Figure(page.locator('board-cover')));
  };
  const blocked = await start('');
  await blocked.element.locator('[part=run]').click();
  await expect(blocked.element.getByRole('alert')).toContainText(`script-src ${hash}`);
  await blocked.element.getByRole('alert').getByRole('button').click();
  await expect(blocked.element).toHaveAttribute('view', 'check');
  expect((await (await start(hash)).run()).verdict).toBe('right');
});
