import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  // WebGL is drawn in software here, and one page can keep every core busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 720, height: 405 },
    // Only the tests of offline play want the whole site fetched and kept.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
