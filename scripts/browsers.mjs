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
