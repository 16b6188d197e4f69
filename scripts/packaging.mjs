// Installs the last commit in every supported way, outside the checkout, and uses the result.
// Each way compiles from nothing, which is too slow for `npm test`.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { ensureChromium, launchChromium } from './browsers.mjs';
import { spawn } from './system.mjs';

const project = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'boardcover-packaging-'));
const clone = join(scratch, 'clone');

const CONSUMER_FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  'classic.html': `<script src="node_modules/boardcover/dist/boardcover.js"></script>
    <board-cover n="8" m="5"></board-cover>`,
  'index.html': '<script type="module" src="main.ts"></script>',
  'main.ts': `import 'boardcover';
    import type { BoardCoverParams } from 'boardcover';
    const figure = document.body.appendChild(document.createElement('board-cover'));
    figure.addEventListener('change', (event) => event.detail satisfies BoardCoverParams);
    // @ts-expect-error: there is no such status.
    figure.dataset.status === 'finished';`,
};

/** @param {string} cwd @param {string} command @param {string[]} args @returns {string} stdout */
function runIn(cwd, command, ...args) {
  const { status, error, stdout, stderr } = spawn(command, args, { cwd });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

/** Checks that each page counts the placements of five queens. @param {string[]} addresses */
async function expectAnswers(...addresses) {
  const browser = await launchChromium();
  try {
    for (const address of addresses) {
      const page = await browser.newPage();
      await page.goto(address);
      await expect(page.locator('board-cover'), address).toHaveAttribute('data-count', '728', {
        timeout: 60_000,
      });
    }
  } finally {
    await browser.close();
  }
}

/** @param {string} source what `npm install` is given */
async function useNpmPackage(source) {
  const folder = mkdtempSync(join(scratch, 'consumer-'));
  for (const [name, text] of Object.entries(CONSUMER_FILES)) {
    writeFileSync(join(folder, name), text);
  }
  runIn(folder, 'npm', 'install', source);

  const tsc = join(project, 'node_modules/typescript/bin/tsc');
  for (const module of ['nodenext', 'preserve']) {
    runIn(folder, 'node', tsc, '--strict', '--noEmit', '--module', module, 'main.ts');
  }

  const { build, preview } = await import('vite');
  await build({ root: folder, logLevel: 'error' });
  const server = await preview({ root: folder, preview: { host: '127.0.0.1', port: 0 } });
  const files = ['node_modules/boardcover/dist/index.html', 'classic.html'];
  await expectAnswers(
    ...files.map((file) => pathToFileURL(join(folder, file)).href),
    `${server.resolvedUrls?.local[0]}`,
  ).finally(() => server.close());
}

/** @param {string[]} source what `cargo install` is given */
function useCommand(...source) {
  const root = mkdtempSync(join(scratch, 'cargo-'));
  const targetFolder = join(scratch, 'target');
  runIn(root, 'cargo', 'install', '--root', root, '--target-dir', targetFolder, ...source);
  assert.equal(runIn(root, join(root, 'bin/boardcover'), 'queens', '8', '5'), '728');
}

before(async () => {
  await ensureChromium();
  runIn(scratch, 'git', 'clone', project, clone);
});
after(() => rmSync(scratch, { recursive: true }));

test('the npm pack tarball works', async () => {
  const [{ filename }] = JSON.parse(runIn(clone, 'npm', 'pack', '--json'));
  await useNpmPackage(join(clone, filename));
});

test('npm install works from a git URL', () => useNpmPackage(`git+${pathToFileURL(clone)}`));

test('cargo install works from a path', () => {
  useCommand('--path', join(clone, 'crates/boardcover-cli'));
});

test('cargo install works from a git URL', () => {
  useCommand('--git', pathToFileURL(clone).href, 'boardcover-cli');
});

test('the core crate packages, with its README and licence', () => {
  runIn(clone, 'cargo', 'package', '-p', 'boardcover');
  const files = runIn(clone, 'cargo', 'package', '-p', 'boardcover', '--list').split(/\r?\n/);
  for (const name of ['README.md', 'LICENSE']) assert.ok(files.includes(name), name);
});
