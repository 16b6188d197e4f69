import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'www/tests',
  testMatch: '*.spec.js',
  reporter: 'list',
  // Most tests wait more than they count, but more than two starve those that do count.
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
  },
});
