// Compiles the core to WebAssembly, and writes it and its bindings to www/generated.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { WASM_TARGET } from './setup.mjs';
import { run } from './system.mjs';

const GENERATED = 'www/generated';
const CARGO_FLAGS = ['--locked', '--target-dir=target'];

/**
 * Functions that only word a bug: a panic, which wasm has nowhere to print, or a value that the
 * bindings cannot convert. Trapping at once leaves out all the formatting behind them.
 */
const BUG_REPORTERS = [
  /^core::(panicking::|.*::(unwrap_failed|expect_failed|slice_error_fail|slice_index_fail))/,
  /^(<|<.* as )?serde_core::de::(Error|Unexpected|OneOf)\b/,
  /^<?serde_wasm_bindgen::de::Deserializer>?::invalid_type/,
  // Only serde's errors print a fraction.
  /^core::fmt::float::/,
];

/** @param {string} tool @param {string[]} args */
function runOwnTool(tool, ...args) {
  run(
    'cargo',
    'run',
    ...CARGO_FLAGS,
    '-q',
    '-p=bindgen',
    '--profile=tool',
    `--example=${tool}`,
    ...args,
  );
}

/** @param {string} path */
async function shrink(path) {
  const { default: binaryen } = await import('binaryen');
  // Its type declarations leave this part out.
  const { getName, setBody } = /** @type {any} */ (binaryen).Function;
  const module = binaryen.readBinary(readFileSync(path));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    // Newer compilers put a hash in brackets after each crate's name.
    const name = getName(func).replace(/\[\w+\]/g, '');
    if (BUG_REPORTERS.some((pattern) => pattern.test(name))) setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(0);
  binaryen.setZeroFilledMemory(true);
  // Inlining larger functions would hide their repeats from xz.
  binaryen.setOneCallerInlineMaxSize(20);
  module.optimize();
  writeFileSync(path, module.emitBinary());
}

/** wasm-bindgen's module as one closed function, whose source also serves the workers. */
async function bindingsAsFunction() {
  const entry = `${GENERATED}/boardcover_wasm.js`;
  const [built] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (
    await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        minify: false,
        target: 'esnext',
        lib: { entry, formats: ['iife'], name: 'bindings' },
      },
    })
  );
  return `export function createBindings(): typeof import('./boardcover_wasm') {\n${built?.output[0].code}\nreturn bindings;\n}\n`;
}

/** @param {boolean} quick skips the slow optimisations */
export async function buildWasm(quick) {
  const profile = quick ? 'wasm-quick' : 'wasm';
  run(
    'cargo',
    'build',
    ...CARGO_FLAGS,
    '-p=boardcover-wasm',
    `--target=${WASM_TARGET}`,
    `--profile=${profile}`,
  );
  const compiled = `target/${WASM_TARGET}/${profile}/boardcover_wasm.wasm`;

  const packed = `${GENERATED}/packed.ts`;
  const inputs = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(import.meta.filename));
  const stamp = `// @ts-nocheck ${inputs.digest('hex')}\n`;
  if (existsSync(packed) && readFileSync(packed, 'utf8').startsWith(stamp)) return;

  runOwnTool('bindgen', compiled, GENERATED);
  const bound = `${GENERATED}/boardcover_wasm_bg.wasm`;
  if (!quick) await shrink(bound);
  // xz is a fifth smaller than gzip here, and base64 would hide the wasm's repeats from gzip anyway.
  runOwnTool('xz', bound, `${bound}.xz`);
  const wasm = `export const xzWasm: string = '${readFileSync(`${bound}.xz`, 'base64')}';\n`;
  writeFileSync(packed, stamp + wasm + (await bindingsAsFunction()));
}
