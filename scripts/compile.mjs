// Vite, as the build uses it.
import { build, runnerImport } from 'vite';

/** @param {string} entry @param {'iife' | 'es'} format @param {import('vite').Plugin[]} plugins */
export async function compile(entry, format, ...plugins) {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    plugins,
    build: {
      write: false,
      // The README states these. CSS sets them: color-mix(), :has() and the lh unit.
      target: ['chrome111', 'firefox121', 'safari16.4'],
      lib: { entry, formats: [format], name: 'boardcover' },
      rolldownOptions: { output: { comments: false } },
    },
  });
  const [built] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (result);
  return built?.output[0].code ?? '';
}

/** @param {string} path @returns {Promise<any>} */
export const importSource = async (path) =>
  (await runnerImport(path, { configFile: false })).module;
