import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browsers.mjs';

export default defineConfig({
  testDir: 'www/tests',
  reporter: 'list',
  // Each page already keeps every core busy with its own workers.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A shared machine can stall a browser. A test that needs a retry is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    launchOptions: { executablePath: await findChromium() },
  },
});
