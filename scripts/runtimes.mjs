// Writes the runtimes of the Code view to dist/: for each language, an index and its numbered parts.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { commands } from '@yowasp/clang';
import { compile, importSource } from './compile.mjs';

/** In base64. Some static hosts take no file above 25 MB, and each part is a step of progress. */
const PART_CHARACTERS = 5_000_000;
const SOURCES = 'www/src/sandbox';
const CACHE = 'target/runtimes';

/** @typedef {Record<string, Uint8Array>} Files */

/** The libraries look for their files beside themselves, and the worker answers from memory. */
const FILES_FROM_MEMORY = {
  name: 'files-from-memory',
  enforce: /** @type {const} */ ('pre'),
  resolveId: (/** @type {string} */ id) =>
    /^node:|^ws$/.test(id) ? { id, external: true } : undefined,
  // They use these only under Node, or for features that we leave alone.
  options: (/** @type {object} */ given) => ({
    ...given,
    checks: { eval: false, commonJsVariableInEsm: false },
  }),
  transform: (/** @type {string} */ code) => code.replaceAll('import.meta.url', '"memory:/"'),
};

/** @param {string} folder @param {RegExp} wanted @returns {Files} */
function filesIn(folder, wanted) {
  const names = readdirSync(folder).filter((name) => wanted.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));
}

/**
 * What `make` gives, kept for as long as its inputs stay the same.
 * @param {string} name @param {(string | Uint8Array)[]} inputs @param {() => Promise<Uint8Array>} make
 */
async function cached(name, inputs, make) {
  const hash = inputs.reduce((hash, input) => hash.update(input), createHash('sha256'));
  const path = `${CACHE}/${name}/${hash.digest('hex')}`;
  if (!existsSync(path)) {
    const made = await make();
    rmSync(dirname(path), { recursive: true, force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, made);
  }
  return readFileSync(path);
}

/** @param {string} name @param {Files} files */
async function archive(name, files) {
  const contents = Object.values(files);
  const packed = await cached(name, contents, () => promisify(gzip)(Buffer.concat(contents)));
  const base64 = packed.toString('base64');
  return {
    sizes: Object.fromEntries(Object.entries(files).map(([file, bytes]) => [file, bytes.length])),
    parts: Array.from({ length: Math.ceil(base64.length / PART_CHARACTERS) }, (_, index) =>
      base64.slice(index * PART_CHARACTERS, (index + 1) * PART_CHARACTERS),
    ),
  };
}

/** @param {string} language @param {Files} large from packages @param {Files} small our own */
async function writeRuntime(language, large, small) {
  /** @type {typeof import('../www/src/sandbox/script')} */
  const { scriptHolding } = await importSource(`/${SOURCES}/script.ts`);
  const writeScript = (/** @type {string} */ name, /** @type {unknown} */ content) =>
    writeFileSync(`dist/boardcover-${name}.js`, scriptHolding(content));
  const { sizes, parts } = await archive(language, large);
  writeScript(language, {
    program: await compile(`${SOURCES}/${language}/worker.ts`, 'iife', FILES_FROM_MEMORY),
    small: await archive(`${language}-small`, small),
    sizes,
    partCount: parts.length,
    licences: readFileSync('dist/boardcover-licences.txt', 'utf8'),
  });
  for (const [index, part] of parts.entries()) writeScript(`${language}-${index + 1}`, part);
  const megabytes = parts.reduce((sum, part) => sum + part.length, 0) / 1e6;
  console.error(`Built the ${language} runtime: ${megabytes.toFixed(1)} MB.`);
}

/** Runs clang, unless it has made `name` from the same. @param {string} name @param {string[]} command */
function made(name, [program, ...args]) {
  const include = `${SOURCES}/cpp/include`;
  const sources = {
    ...filesIn(`${SOURCES}/cpp`, /\.c$/),
    include: { ...filesIn(include, /\.h$/), bits: filesIn(`${include}/bits`, /\.h$/) },
  };
  const used = name.endsWith('.o') ? sources : sources.include;
  const version = readFileSync('node_modules/@yowasp/clang/package.json');
  return cached(name, [JSON.stringify([args, used]), version], async () => {
    const options = { decodeASCII: false, printLine: console.error };
    const run = commands[/** @type {'clang'} */ (program)];
    // Loaded apart, since it would otherwise print its progress where `npm pack` has its output.
    await run(undefined, {}, { fetchProgress: () => {} });
    return /** @type {Uint8Array} */ ((await run([...args, '-o', name], sources, options))?.[name]);
  });
}

async function writeCpp() {
  /** @type {typeof import('../www/src/sandbox/cpp/flags')} */
  const { AS_CPP } = await importSource(`/${SOURCES}/cpp/flags.ts`);
  const header = ['-fpch-instantiate-templates', '-x', 'c++-header', 'include/bits/stdc++.h'];
  const large = {
    ...filesIn('node_modules/@yowasp/clang/gen', /\.(wasm|tar)$/),
    'library.pch': await made('library.pch', [...AS_CPP, ...header]),
  };
  await writeRuntime('cpp', large, {
    'support.o': await made('support.o', ['clang', '-O2', '-Wall', '-Werror', '-c', 'support.c']),
    'probe.wasm': readFileSync('www/generated/boardcover_probe_bg.wasm'),
  });
}

export async function buildRuntimes() {
  for (const name of readdirSync('dist').filter((name) => /^boardcover-.*\.js$/.test(name)))
    rmSync(`dist/${name}`);
  const licences = [...Object.values(filesIn('licences', /\.txt$/)), readFileSync('LICENSE')];
  writeFileSync('dist/boardcover-licences.txt', licences.join(`\n${'='.repeat(80)}\n\n`));
  const python = filesIn('node_modules/pyodide', /\.(wasm|zip)$|-lock\.json$/);
  await Promise.all([writeRuntime('python', python, {}), writeCpp()]);
}
