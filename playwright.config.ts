import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testMatch: ['e2e/*.spec.ts', 'src/games/*/e2e/*.spec.ts'],
  // Art is baked and drawn in software, so more pages than cores only slow each other down.
  workers: 2,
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
