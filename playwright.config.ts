import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  reporter: 'list',
  // The time limits only catch hangs: no test depends on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  // Under heavy load Chromium has lost a stored token between two navigations. A retried journey is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  use: {
    launchOptions: { executablePath: findBrowser() },
    viewport: { width: 1440, height: 900 },
    timezoneId: 'UTC',
    actionTimeout: 60_000,
  },
  projects: [
    { name: 'journeys', testMatch: 'journeys/*.spec.ts' },
    { name: 'producer', testMatch: 'producer/*.spec.ts', timeout: 900_000, workers: 1 },
    { name: 'windows', testMatch: 'windows/*.spec.ts', timeout: 900_000, workers: 1 },
  ],
});
