// The entry point of `npm start`, `npm test`, `npm run build [-- --quick]` and `test:packaging`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureChromium, ensureSmokeEngines } from './browsers.mjs';
import {
  ensureExampleCompilers,
  ensurePackages,
  ensurePythonLinters,
  ensureRustLinters,
  ensureWasmTarget,
} from './setup.mjs';
import { run, runTool, Stop } from './system.mjs';

async function build() {
  ensurePackages();
  ensureWasmTarget();
  // Imported late, since they need the packages.
  const { buildWasm } = await import('./wasm.mjs');
  const { bundle } = await import('./bundle.mjs');
  const { buildRuntimes } = await import('./runtimes.mjs');
  await buildWasm(process.argv.includes('--quick'));
  await bundle();
  await buildRuntimes();
}

async function start() {
  await build();
  const { preview } = await import('vite');
  const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 8080 } });
  console.log(`Boardcover is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it).`);
}

async function test() {
  await build();
  ensureRustLinters();
  ensureExampleCompilers();
  const python = ensurePythonLinters();
  await ensureChromium();
  ensureSmokeEngines();
  run('cargo', 'fmt', '--all', '--check');
  run('cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '-D', 'warnings');
  // Alone, the command builds the core without the page's modules.
  run('cargo', 'check', '--locked', '--package=boardcover-cli');
  runTool('biome', 'ci', '--error-on-warnings');
  runTool('tsc');
  run(python, '-m', 'ruff', 'check');
  run(python, '-m', 'ruff', 'format', '--check');
  run(python, '-m', 'mypy');
  runTool('vitest', 'run');
  run('cargo', 'test', '--locked');
  // The browser tests compare the command's figures with the page's.
  run('cargo', 'build', '--locked', '--target-dir=target', '--package=boardcover-cli');
  runTool('playwright', 'test');
}

async function packaging() {
  ensurePackages();
  run('node', '--test', 'scripts/packaging.mjs');
}

/** @type {Record<string, () => Promise<void>>} */
const commands = { build, start, test, packaging };

try {
  process.chdir(join(fileURLToPath(import.meta.url), '../..'));
  const command = commands[process.argv[2] ?? ''];
  if (!command) throw new Stop(`Choose one of: ${Object.keys(commands).join(', ')}.`);
  await command();
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
