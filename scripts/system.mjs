// Running other programs. The scripts use only Node itself until the packages are installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A stop whose message tells the user what to do; it needs no stack trace. */
export class Stop extends Error {}

/**
 * `spawnSync` for any command. On Windows npm is a batch file, which only a shell can run, and a
 * shell splits a path at its spaces unless it is quoted.
 * @param {string} command @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function spawn(command, args, options) {
  const settings = /** @type {const} */ ({ ...options, encoding: 'utf8' });
  if (process.platform !== 'win32' || command !== 'npm') return spawnSync(command, args, settings);
  const line = [command, ...args.map((arg) => `"${arg}"`)].join(' ');
  return spawnSync(line, { ...settings, shell: true });
}

/**
 * Runs a command in view of the user. Its output goes to stderr, since `npm pack` owns stdout.
 * @param {string} command @param {string[]} args @returns {boolean} whether it succeeded
 */
export function attempt(command, ...args) {
  return spawn(command, args, { stdio: [0, 2, 2] }).status === 0;
}

/** @param {string} command @param {string[]} args */
export function run(command, ...args) {
  if (!attempt(command, ...args)) throw new Stop(`Failed: ${command} ${args.join(' ')}`);
}

/** Runs a tool from an installed package. @param {string} tool @param {string[]} args */
export function runTool(tool, ...args) {
  run('npm', 'exec', '--no', '--', tool, ...args);
}

/** @param {string} command @param {string[]} args @returns {string | undefined} */
export function output(command, ...args) {
  const result = spawn(command, args);
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @param {string[]} names @returns {string[]} the paths of those that are on the PATH */
export function allOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) =>
      folders.flatMap((folder) => [name, `${name}.exe`].map((file) => join(folder, file))),
    )
    .filter((path) => existsSync(path));
}

/** @param {string} name @returns {string | undefined} */
export const which = (name) => allOnPath(name)[0];
