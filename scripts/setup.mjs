// Installs what a fresh clone lacks, or says what to install.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { attempt, output, run, Stop, which } from './system.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** A version for which conda-forge builds both the compiler and the wasm target. */
const CONDA_RUST = '1.96.0';
const PYTHON_LINTERS = ['ruff==0.17.8', 'mypy==2.5.0'];

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Whether a version of Node is in the range that Vite needs, and package.json states. */
export function isSupportedNode(/** @type {string} */ version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

export function ensurePackages() {
  const { node } = process.versions;
  if (!isSupportedNode(node)) {
    throw new Stop(
      `Install Node.js 22.12 or later (20.19 or a later 20 also works); this is ${node}.`,
    );
  }
  const locked = readJson('package-lock.json').packages;
  const isInstalled = Object.keys(locked[''].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[folder].version;
  });
  // Under an unsupported Node, npm leaves out Vite's native part, and a switch does not add it.
  if (isInstalled && output(process.execPath, '--eval', "import('vite')") !== undefined) return;
  // Without --ignore-scripts, `prepare` would start this script again.
  run('npm', 'ci', '--ignore-scripts', '--include=dev', '--dry-run=false');
}

function hasWasmTarget() {
  const folder = output('rustc', '--print', 'target-libdir', '--target', WASM_TARGET);
  return folder !== undefined && existsSync(folder);
}

export function ensureWasmTarget() {
  if (!output('cargo', '--version')) {
    throw new Stop('Install Rust (https://rustup.rs), so that `cargo` is on the PATH.');
  }
  if (hasWasmTarget()) return;

  const toolchain = resolve('target/toolchain');
  // An interrupted download leaves the folder without its compiler, and is tried again.
  if (!existsSync(resolve(toolchain, 'bin/rustc'))) {
    if (which('rustup') && attempt('rustup', 'target', 'add', WASM_TARGET) && hasWasmTarget())
      return;
    if (which('micromamba')) {
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
      attempt('micromamba', 'create', '-y', '-p', toolchain, '-c', 'conda-forge', ...packages);
    }
  }
  process.env.PATH = [resolve(toolchain, 'bin'), process.env.PATH].join(delimiter);
  if (!hasWasmTarget()) {
    const how = which('rustup')
      ? `Run: rustup target add ${WASM_TARGET}`
      : 'Install rustup (https://rustup.rs) or micromamba, and try again.';
    throw new Stop(`Rust's ${WASM_TARGET} target is missing. ${how}`);
  }
}

export function ensureRustLinters() {
  for (const [command, component] of Object.entries({ clippy: 'clippy', fmt: 'rustfmt' })) {
    if (output('cargo', command, '--version')) continue;
    if (!attempt('rustup', 'component', 'add', component))
      throw new Stop(`Install ${component} for Rust.`);
  }
}

/** Installs Debian packages, but only as root or in CI. @param {string[]} packages */
export function installDebianPackages(...packages) {
  const isRoot = process.getuid?.() === 0;
  if (!which('apt-get') || !(isRoot || process.env.CI)) return false;
  const asRoot = isRoot ? [] : ['sudo', '-n'];
  /** @param {string[]} args */
  const apt = (...args) =>
    attempt('env', ...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  return apt('update') && apt('install', '-y', '--no-install-recommends', ...packages);
}

/** Installs ruff and mypy under target/, and gives the path of the Python that has them. */
export function ensurePythonLinters() {
  const folder = 'target/python';
  const python = `${folder}/${process.platform === 'win32' ? 'Scripts' : 'bin'}/python`;
  const create = () => attempt('python3', '-m', 'venv', folder);
  if (
    !output(python, '-m', 'pip', '--version') &&
    !create() &&
    !(installDebianPackages('python3-venv') && create())
  )
    throw new Stop("The tests need Python's venv. On Debian: sudo apt-get install python3-venv");
  run(python, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...PYTHON_LINTERS);
  return python;
}

/** The tests compile and run the programs in examples/. */
export function ensureExampleCompilers() {
  const findMissing = () => ['g++', 'python3'].filter((name) => !output(name, '--version'));
  if (findMissing().length > 0) installDebianPackages(...findMissing());
  const missing = findMissing().join(' ');
  if (missing)
    throw new Stop(`The tests need: ${missing}. On Debian: sudo apt-get install ${missing}`);
}
