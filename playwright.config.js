import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'www/tests',
  testMatch: '*.spec.js',
  reporter: 'list',
  // Each page already keeps every core busy with its own workers.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
  },
});
