// Finds or installs the browsers that the tests and the benchmark drive.
import { existsSync } from 'node:fs';
import { installDebianPackages } from './setup.mjs';
import { attempt, Stop, which } from './system.mjs';

/** @returns {Promise<string | undefined>} */
export async function findChromium() {
  const { chromium } = await import('@playwright/test');
  const usualPlaces = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ];
  return (
    process.env.CHROMIUM ??
    which('chromium', 'google-chrome', 'chromium-browser') ??
    usualPlaces.find((path) => existsSync(path))
  );
}

export async function ensureChromium() {
  if (await findChromium()) return;
  if (!installDebianPackages('chromium', 'fonts-noto-cjk')) {
    attempt('npm', 'exec', '--no', '--', 'playwright', 'install', 'chromium');
  }
  if (!(await findChromium()))
    throw new Stop('Install Chromium or Chrome, or set CHROMIUM to its path.');
}

/** @returns {string | undefined} */
export function findFirefox() {
  const usualPlaces = [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ];
  return (
    process.env.FIREFOX ??
    which('firefox-esr', 'firefox') ??
    usualPlaces.find((path) => existsSync(path))
  );
}

/** WebKitGTK has no headless mode, so it needs a virtual display. @returns {string | undefined} */
export function findWebKitDriver() {
  return which('xvfb-run') && which('xauth') && which('WebKitWebDriver');
}

/** The engines of the smoke tests. */
export const SMOKE_ENGINES = {
  Firefox: {
    find: findFirefox,
    debianPackages: ['firefox-esr'],
    advice: 'Install Firefox, or set FIREFOX to its path.',
  },
  WebKit: {
    find: findWebKitDriver,
    debianPackages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    advice: 'On Linux, install WebKitWebDriver (webkit2gtk-driver), xvfb and xauth.',
  },
};

/** CI must run every engine. Elsewhere, one that cannot be had is skipped. */
export function ensureSmokeEngines() {
  for (const [name, { find, debianPackages, advice }] of Object.entries(SMOKE_ENGINES)) {
    if (find() || (installDebianPackages(...debianPackages) && find())) continue;
    if (process.env.CI) throw new Stop(`CI needs ${name} for the smoke tests. ${advice}`);
    console.error(`${name} was not found, so its smoke tests will be skipped. ${advice}`);
  }
}
