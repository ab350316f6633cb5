import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome'];

/** The one that TRICADE_CHROMIUM names, else a headless shell, Playwright's own, or one on the PATH. */
export function findChromium(): string | undefined {
  const candidates = [
    process.env.TRICADE_CHROMIUM,
    // The full browser builds an unseen toolbar for every page, which doubles the tests' time.
    which.sync('chromium-headless-shell', { nothrow: true }),
    chromium.executablePath(),
    ...NAMES_ON_PATH.map((name) => which.sync(name, { nothrow: true })),
  ];
  return candidates.find((path): path is string => Boolean(path && existsSync(path)));
}
