// Finds or installs the browsers that the tests and the benchmark drive.
import { existsSync } from 'node:fs';
import { installDebianPackages } from './setup.mjs';
import { allOnPath, attempt, output, Stop, which } from './system.mjs';

const LAUNCH_ATTEMPTS = 3;

/**
 * A busy machine can stall a browser's launch. Nothing else is retried, since that would hide races.
 * @template T @param {() => Promise<T>} launch
 */
export async function retryLaunch(launch) {
  for (let attempts = 1; ; attempts++) {
    try {
      return await launch();
    } catch (error) {
      if (attempts === LAUNCH_ATTEMPTS) throw error;
    }
  }
}

/**
 * Launches the first Chromium that starts. Being there is not enough: Ubuntu's is a stub.
 * @param {import('@playwright/test').LaunchOptions} [options]
 */
export async function launchChromium(options) {
  const { chromium } = await import('@playwright/test');
  const usualPlaces = [
    ...allOnPath('chromium', 'google-chrome', 'chromium-browser'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].filter((path) => existsSync(path));
  const failures = [];
  for (const executablePath of process.env.CHROMIUM ? [process.env.CHROMIUM] : usualPlaces) {
    try {
      return await retryLaunch(() => chromium.launch({ ...options, executablePath }));
    } catch (error) {
      failures.push(`${executablePath} did not start: ${`${error}`.split('\n')[0]}`);
    }
  }
  const advice = `Install Chromium or Chrome, or set CHROMIUM to its path. Or get Playwright's own,
with the system libraries that it needs: npx playwright install --with-deps chromium`;
  throw new Stop([...failures, advice].join('\n'));
}

export async function ensureChromium() {
  const tryLaunch = async () => (await launchChromium()).close();
  const starts = () =>
    tryLaunch().then(
      () => true,
      () => false,
    );
  // A browser that was named is not replaced with another.
  if (!process.env.CHROMIUM) {
    if (await starts()) return;
    if (installDebianPackages('chromium', 'fonts-noto-cjk') && (await starts())) return;
    attempt('npm', 'exec', '--no', '--', 'playwright', 'install', '--no-shell', 'chromium');
  }
  await tryLaunch();
}

/** The first that runs, since Ubuntu's is a stub. @returns {string | undefined} */
export function findFirefox() {
  const usualPlaces = [
    ...allOnPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ];
  return process.env.FIREFOX ?? usualPlaces.find((path) => output(path, '--version') !== undefined);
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
    advice:
      'Install Firefox (on Debian: sudo apt-get install firefox-esr), or set FIREFOX to its path.',
  },
  WebKit: {
    find: findWebKitDriver,
    debianPackages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    advice:
      'It needs Linux. On Debian or Ubuntu: sudo apt-get install webkit2gtk-driver xvfb xauth',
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
