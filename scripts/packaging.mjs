// Installs the last commit in every supported way, outside the checkout, and uses the result.
// Each way compiles it afresh, which is too slow for `npm test`.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ensureChromium } from './browsers.mjs';
import { runIn, useNpmPackage } from './consumer.mjs';

const project = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'boardcover-packaging-'));
const clone = join(scratch, 'clone');

// The builds share their compiled dependencies, with Cargo 1.91 or later.
process.env.CARGO_BUILD_BUILD_DIR = join(scratch, 'build');

const newFolder = () => mkdtempSync(join(scratch, 'consumer-'));

/** @param {string[]} source what `cargo install` is given */
function useCommand(...source) {
  const root = newFolder();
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
  await useNpmPackage(newFolder(), join(clone, filename));
});

test('npm install works from a git URL', () =>
  useNpmPackage(newFolder(), `git+${pathToFileURL(clone)}`));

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
