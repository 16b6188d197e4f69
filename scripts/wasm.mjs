// Compiles the core to WebAssembly, and writes it and its bindings to www/generated.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { WASM_TARGET } from './setup.mjs';
import { run, runTool } from './system.mjs';

const GENERATED = 'www/generated';

/** @param {boolean} quick skips the slow optimisations */
export function buildWasm(quick) {
  const profile = quick ? 'wasm-quick' : 'wasm';
  const where = ['--locked', '--target-dir', 'target'];
  run(
    'cargo',
    'build',
    ...where,
    '-p',
    'boardcover-wasm',
    '--target',
    WASM_TARGET,
    '--profile',
    profile,
  );
  const compiled = `target/${WASM_TARGET}/${profile}/boardcover_wasm.wasm`;

  const packed = `${GENERATED}/wasm.ts`;
  const inputs = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(import.meta.filename));
  const stamp = `// ${inputs.digest('hex')}\n`;
  if (existsSync(packed) && readFileSync(packed, 'utf8').startsWith(stamp)) return;

  run(
    'cargo',
    'run',
    ...where,
    '-q',
    '-p',
    'bindgen',
    '--example',
    'bindgen',
    '--profile',
    'tool',
    compiled,
    GENERATED,
  );
  const bound = `${GENERATED}/boardcover_wasm_bg.wasm`;
  if (!quick) runTool('wasm-opt', '-O2', '--strip-debug', bound, '-o', bound);
  // Deflated before base64, which would otherwise hide most of the wasm's repeats from gzip.
  const text = deflateRawSync(readFileSync(bound), { level: 9 }).toString('base64');
  writeFileSync(packed, `${stamp}export const deflatedWasm: string = '${text}';\n`);
}
