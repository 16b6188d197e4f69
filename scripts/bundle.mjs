// Writes dist/: the element's script, the page and the module. Each has everything inside it.
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { compile, importSource } from './compile.mjs';

const EXAMPLES = readdirSync('examples').filter((name) => /^lesson\.|\.lua$/.test(name));
const COPIED = ['www/boardcover.d.ts', 'www/api.d.ts', ...EXAMPLES.map((it) => `examples/${it}`)];

/** Takes the wasm from the program's argument, so that a copy of the program holds no second one. */
const WASM_AS_ARGUMENT = {
  name: 'wasm-as-argument',
  load: (/** @type {string} */ id) =>
    id.endsWith('/generated/packed.ts') ? 'export const gzippedWasm = boardcoverWasm;' : undefined,
};

export async function bundle() {
  const worker = JSON.stringify(await compile('www/src/shell/worker.ts', 'iife'));
  writeFileSync('www/generated/worker.ts', `export const workerProgram: string = ${worker};\n`);

  const code = await compile('www/src/main.ts', 'iife', WASM_AS_ARGUMENT);
  const parts = {
    program: `function boardcoverProgram(boardcoverWasm,boardcoverSource){${code}}`,
    wasm: (await importSource('/www/generated/packed.ts')).gzippedWasm,
  };
  /** @type {typeof import('../www/src/page/template')} */
  const { scriptFrom, pageFrom } = await importSource('/www/src/page/template.ts');
  const page = pageFrom(parts, {});

  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/boardcover.js', scriptFrom(parts));
  writeFileSync('dist/index.html', page);
  writeFileSync('dist/api.js', await compile('www/src/api/index.ts', 'es'));
  for (const path of COPIED) copyFileSync(path, `dist/${basename(path)}`);
  console.error(`Built dist/index.html: ${(gzipSync(page).length / 1000).toFixed(1)} KB gzipped.`);
}
