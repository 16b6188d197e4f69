// Writes dist/: one script with everything inside it, and one page with that script inside it.
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, runnerImport } from 'vite';

export async function bundle() {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      // The README states these. CSS sets them: color-mix(), :has() and the lh unit.
      target: ['chrome111', 'firefox121', 'safari16.4'],
      lib: { entry: 'www/src/main.ts', formats: ['iife'], name: 'boardcover' },
      rolldownOptions: { output: { comments: false } },
    },
  });
  const [built] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (result);
  const code = built?.output[0].code;

  const { module } = await runnerImport('/www/src/page/template.ts', { configFile: false });
  const { scriptFrom, pageFrom } = /** @type {typeof import('../www/src/page/template')} */ (
    module
  );
  // A script cannot fetch itself under file://, but a named function can read its own source.
  const script = scriptFrom(`function boardcoverBundle(){${code}}`);
  const page = pageFrom(script, {});

  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/boardcover.js', script);
  writeFileSync('dist/index.html', page);
  copyFileSync('www/boardcover.d.ts', 'dist/boardcover.d.ts');
  for (const lesson of readdirSync('examples').filter((name) => name.startsWith('lesson.')))
    copyFileSync(`examples/${lesson}`, `dist/${lesson}`);
  console.error(`Built dist/index.html: ${(gzipSync(page).length / 1000).toFixed(1)} KB gzipped.`);
}
