// Uses the npm package as another project would: on a server, in a page, and through bundlers.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { launchChromium } from './browsers.mjs';
import { spawn } from './system.mjs';

const TSC = join(import.meta.dirname, '../node_modules/typescript/bin/tsc');

const FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  'server.js': `import 'boardcover';
    import 'boardcover/dist/boardcover.js';
    import { count, draw } from 'boardcover/api';
    import.meta.resolve('boardcover/dist/index.html');
    console.log(String(await count({ n: 8, m: 5 })), await draw({ n: 1, m: 1 }, 'text'));`,
  'classic.html': `<script src="node_modules/boardcover/dist/boardcover.js"></script>
    <board-cover n="8" m="5"></board-cover>`,
  'index.html': '<script type="module" src="main.ts"></script>',
  'esbuild.html': '<script defer src="esbuilt.js"></script>',
  'main.ts': `import 'boardcover';
    import type { BoardCoverParams } from 'boardcover';
    import { count } from 'boardcover/api';
    const figure = document.body.appendChild(document.createElement('board-cover'));
    figure.addEventListener('change', (event) => event.detail satisfies BoardCoverParams);
    // @ts-expect-error: there is no such status.
    figure.dataset.status === 'finished';
    count({ n: 8, m: 8 }).then((ways) => { document.title = String(ways satisfies bigint); });`,
};

/** @param {string} cwd @param {string} command @param {string[]} args @returns {string} stdout */
export function runIn(cwd, command, ...args) {
  const { status, error, stdout, stderr } = spawn(command, args, { cwd });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

/** @typedef {import('@playwright/test').Page} Page */

/** Checks that a page counts the placements of five queens. @param {Page} page @param {string} address */
async function expectAnswer(page, address) {
  await page.goto(address);
  await expect(page.locator('board-cover'), address).toHaveAttribute('data-count', '728', {
    timeout: 60_000,
  });
}

/** Checks the figure, the module, and a page saved from the figure. @param {Page} page @param {string} address @param {string} saved */
async function expectBundledSite(page, address, saved) {
  await expectAnswer(page, address);
  await expect(page).toHaveTitle('92', { timeout: 60_000 });
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as one HTML file' }).click();
  await (await download).saveAs(saved);
  await expectAnswer(page, pathToFileURL(saved).href);
}

/** @param {string} folder an empty one @param {string} source what `npm install` is given */
export async function useNpmPackage(folder, source) {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  // Both of these rewrite classes and functions, as the project's own Vite does not.
  runIn(folder, 'npm', 'install', source, 'vite@5', 'esbuild@0.21');

  assert.equal(runIn(folder, 'node', 'server.js'), '728 Q');
  for (const module of ['nodenext', 'preserve']) {
    runIn(folder, 'node', TSC, '--strict', '--noEmit', '--module', module, 'main.ts');
  }
  runIn(folder, 'npx', 'vite', 'build');
  const rewriting = ['--target=es2020', '--keep-names', '--minify'];
  runIn(folder, 'npx', 'esbuild', 'main.ts', '--bundle', ...rewriting, '--outfile=esbuilt.js');

  const { preview } = await import('vite');
  const server = await preview({ root: folder, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchChromium();
  const local = (/** @type {string} */ file) => pathToFileURL(join(folder, file)).href;
  try {
    const page = await browser.newPage();
    await expectAnswer(page, local('node_modules/boardcover/dist/index.html'));
    await expectAnswer(page, local('classic.html'));
    await expectBundledSite(page, `${server.resolvedUrls?.local[0]}`, join(folder, 'saved-1.html'));
    await expectBundledSite(page, local('esbuild.html'), join(folder, 'saved-2.html'));
  } finally {
    await browser.close();
    await server.close();
  }
}
