import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { bundleScript } from '../scripts/bundle.ts';
import { EFFECTS } from '../src/games/joust/view/sound/effects.ts';
import { TUNES } from '../src/games/joust/view/sound/tunes.ts';

declare const probe: typeof import('./support/audio-probe.ts');

const LEAST_TUNE_SECONDS = { tourney: 45, peril: 30 };
/** The limiter's soft ceiling starts to bend the wave above this. */
const CLEAN_PEAK = 0.8;
const WARNINGS = ['death', 'tremor', 'trollRise', 'trollGrab', 'pterodactylAlarm', 'screech'];

let probeScript: string;

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('support/audio-probe.ts', import.meta.url));
  probeScript = await bundleScript(entry, 'probe');
});

test.beforeEach(({ page }) => page.addScriptTag({ content: probeScript }));

for (const [name, tune] of Object.entries(TUNES)) {
  test(`Joust's ${name} tune is long enough, clean and even`, async ({ page }) => {
    const { loopSeconds, peak, levels } = await page.evaluate(async (tune) => {
      const { loopSeconds, buffer } = await probe.renderTune(tune);
      return { loopSeconds, ...probe.measure(buffer, 1) };
    }, tune);

    const wholeSeconds = levels.slice(0, -1);
    expect(loopSeconds).toBeGreaterThanOrEqual(LEAST_TUNE_SECONDS[name]);
    expect(peak).toBeLessThan(CLEAN_PEAK);
    expect(Math.min(...wholeSeconds)).toBeGreaterThan(-34);
    expect(Math.max(...wholeSeconds)).toBeLessThan(-18);
  });
}

test("Joust's effects are audible and clean, and warnings stand above flaps", async ({ page }) => {
  const measures = await page.evaluate(
    (sounds) =>
      Promise.all(sounds.map(async (sound) => probe.measure(await probe.renderSound(sound), 0.1))),
    Object.values(EFFECTS),
  );

  const loudness = {};
  for (const [index, [name, sound]] of Object.entries(EFFECTS).entries()) {
    const { seconds, peak, levels } = measures[index];
    loudness[name] = Math.max(...levels);
    expect.soft(loudness[name], `${name} level`).toBeGreaterThan(-36);
    expect.soft(peak, `${name} peak`).toBeLessThan(CLEAN_PEAK);
    expect.soft(seconds, `${name} length`).toBeLessThan(sound.priority === 'low' ? 0.4 : 2.5);
  }
  for (const warning of WARNINGS) {
    expect.soft(loudness[warning], warning).toBeGreaterThan(loudness.flap + 6);
  }
});
