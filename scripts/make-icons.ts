/** Draws the installed app's icons from the favicon: `npx tsx scripts/make-icons.ts`. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.ts';

/** One with a margin fills its square, for systems that cut their own shape from it. */
const ICONS = [
  { name: '192', size: 192, margin: 0 },
  { name: '512', size: 512, margin: 0 },
  { name: 'maskable', size: 512, margin: 72 },
  { name: 'apple', size: 180, margin: 12 },
];

const favicon = readFileSync('public/favicon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const { name, size, margin } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  const background = margin > 0 ? '#1b1230' : 'none';
  await page.setContent(`<body style="margin: ${margin}px; background: ${background}">${favicon}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
