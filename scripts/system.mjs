// Running other programs. The scripts use only Node itself until the packages are installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A stop whose message tells the user what to do; it needs no stack trace. */
export class Stop extends Error {}

/** On Windows npm is a batch file, which only a shell can run. @param {string} command */
export const needsShell = (command) => process.platform === 'win32' && command === 'npm';

/**
 * Runs a command in view of the user. Its output goes to stderr, since `npm pack` owns stdout.
 * @param {string} command @param {string[]} args @returns {boolean} whether it succeeded
 */
export function attempt(command, ...args) {
  return spawnSync(command, args, { stdio: [0, 2, 2], shell: needsShell(command) }).status === 0;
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
  const result = spawnSync(command, args, { encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @param {string[]} names @returns {string | undefined} the first that is on the PATH */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) =>
      folders.flatMap((folder) => [name, `${name}.exe`].map((file) => join(folder, file))),
    )
    .find((path) => existsSync(path));
}
