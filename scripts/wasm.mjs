// Compiles the core to WebAssembly, and writes it and its bindings to www/generated.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { WASM_TARGET } from './setup.mjs';
import { run } from './system.mjs';

const GENERATED = 'www/generated';
const CARGO_FLAGS = ['--locked', '--target-dir=target'];

/** What the page must know before its wasm has loaded, asked of that wasm. @param {BufferSource} wasm */
async function constantsOf(wasm) {
  const bindings = await import(pathToFileURL(`${GENERATED}/boardcover_wasm.js`).href);
  bindings.initSync({ module: wasm });
  /** @type {[[string, { kind: string }][], [string, string[]][], object]} */
  const [params, views, style] = bindings.constants();
  const purposes = Object.fromEntries(params.map(([name, { kind }]) => [name, kind]));
  return `export const PURPOSES = ${JSON.stringify(purposes)} as const;
export const VIEWS = ${JSON.stringify(Object.fromEntries(views))} as const;
export const STYLE = ${JSON.stringify(style)} as const;
export type ParamName = keyof typeof PURPOSES;
export type PuzzleName = keyof typeof VIEWS;
export type ViewName = (typeof VIEWS)[PuzzleName][number];
`;
}

/** @param {boolean} quick skips the slow optimisations */
export async function buildWasm(quick) {
  const profile = quick ? 'wasm-quick' : 'wasm';
  run(
    'cargo',
    'build',
    ...CARGO_FLAGS,
    '-p=boardcover-wasm',
    '-p=boardcover-probe',
    `--target=${WASM_TARGET}`,
    `--profile=${profile}`,
  );
  const compiled = ['wasm', 'probe'].map(
    (it) => `target/${WASM_TARGET}/${profile}/boardcover_${it}.wasm`,
  );

  const packed = `${GENERATED}/packed.ts`;
  const inputs = createHash('sha256');
  for (const path of [...compiled, import.meta.filename, 'tools/bindgen/bindgen.rs'])
    inputs.update(readFileSync(path));
  const stamp = `// ${inputs.digest('hex')}\n`;
  if (existsSync(packed) && readFileSync(packed, 'utf8').startsWith(stamp)) return;

  const tool = ['-q', '-p=bindgen', '--profile=tool', '--example=bindgen'];
  for (const path of compiled) run('cargo', 'run', ...CARGO_FLAGS, ...tool, path, GENERATED);
  const bound = readFileSync(`${GENERATED}/boardcover_wasm_bg.wasm`);
  writeFileSync(`${GENERATED}/constants.ts`, await constantsOf(bound));
  // A server's own gzip would not do: base64 hides the wasm's repeats from it.
  const gzipped = gzipSync(bound, { level: 9 });
  const wasm = `export const gzippedWasm: string = '${gzipped.toString('base64')}';\n`;
  writeFileSync(packed, stamp + wasm);
}
