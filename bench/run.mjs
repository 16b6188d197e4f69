// `npm run bench -- [BASELINE] [queens.cpp] [tromino.cpp] [OLD/dist] [SUITE...]` prints a Markdown table for each file in suites/.
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Browser } from './browser.mjs';

/**
 * A line of a table. `isMet` is left out where there is no target.
 * @typedef {{ what: string, measured: string, target?: string, isMet?: boolean }} Row
 * What a suite works with. `baseline` is a program that speaks the judge's format, if one was given.
 * `queensSource` and `trominoSource` are the exercises' C++ sources, if they were given, and `release` an earlier build's folder.
 * @typedef {{ browser: Browser, baseline?: string, queensSource?: string, trominoSource?: string, release?: string }} Bench
 * The default export of a suite.
 * @typedef {(bench: Bench) => AsyncIterable<Row>} Suite
 */

const startedIn = process.env.INIT_CWD ?? process.cwd();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const suites = readdirSync('bench/suites').map((file) => file.replace(/\.mjs$/, ''));
const words = process.argv.slice(2);
const chosen = suites.filter((name) => words.includes(name));
const sources = ['queens.cpp', 'tromino.cpp'].map((name) =>
  words.find((word) => word.endsWith(name)),
);
const [queensSource, trominoSource] = sources.map((source) => source && resolve(startedIn, source));
const folder = words.find((word) => basename(word) === 'dist');
const release = folder && resolve(startedIn, folder);
const programs = words.filter((word) => ![...suites, ...sources, folder].includes(word));
const baseline = programs[0] && resolve(startedIn, programs[0]);
if (
  programs.length > 1 ||
  [baseline, queensSource, trominoSource, release].some((path) => path && !existsSync(path))
) {
  console.error(
    `Give the path of one baseline program, those of queens.cpp and tromino.cpp, that of an earlier dist folder, and any of: ${suites.join(', ')}.`,
  );
  process.exit(2);
}

const browser = await Browser.launch();
try {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores; Chromium ${browser.version}.`);
  for (const name of chosen.length > 0 ? chosen : suites) {
    /** @type {{ default: Suite }} */
    const { default: suite } = await import(`./suites/${name}.mjs`);
    console.log(`\n| ${name} | measured | target |\n| --- | --- | --- |`);
    for await (const { what, measured, target, isMet } of suite({
      browser,
      baseline,
      queensSource,
      trominoSource,
      release,
    })) {
      const verdict = target ? `${target}: ${isMet ? 'met' : '**missed**'}` : '';
      console.log(`| ${what} | ${measured} | ${verdict} |`);
    }
  }
} finally {
  await browser.close();
}
