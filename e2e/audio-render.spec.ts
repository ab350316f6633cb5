import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { bundleScript } from '../scripts/bundle.ts';
import { EFFECTS } from '../src/games/quillstorm/view/sound/effects.ts';
import { TUNES } from '../src/games/quillstorm/view/sound/tunes.ts';
import type { Mixer } from '../src/kit/audio/mixer.ts';

declare const probe: typeof import('./support/audio-probe.ts');
declare const mixer: Mixer;

const LEAST_TUNE_SECONDS = { forest: 50, boss: 30, swarm: 25 };
/** The limiter's soft ceiling starts to bend the wave above this. */
const CLEAN_PEAK = 0.8;

let probeScript: string;

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('support/audio-probe.ts', import.meta.url));
  probeScript = await bundleScript(entry, 'probe');
});

test.beforeEach(async ({ page }) => {
  await page.addScriptTag({ content: probeScript });
});

for (const [name, tune] of Object.entries(TUNES)) {
  test(`the ${name} tune is long enough, clean, and audible across its loop`, async ({ page }) => {
    const { loopSeconds, peak, levels } = await page.evaluate(async (tune) => {
      const { loopSeconds, buffer } = await probe.renderTune(tune);
      return { loopSeconds, ...probe.measure(buffer, 1) };
    }, tune);

    expect(loopSeconds).toBeGreaterThanOrEqual(LEAST_TUNE_SECONDS[name]);
    expect(peak).toBeLessThan(CLEAN_PEAK);
    const wholeSeconds = levels.slice(0, -1);
    expect(wholeSeconds.length).toBeGreaterThan(loopSeconds + 1);
    expect(Math.min(...wholeSeconds)).toBeGreaterThan(-34);
    expect(Math.max(...wholeSeconds)).toBeLessThan(-18);
  });
}

test('every effect is audible, short and clean, and warnings stand above shots', async ({
  page,
}) => {
  const loudness = {};
  for (const [name, sound] of Object.entries(EFFECTS)) {
    const { seconds, peak, levels } = await page.evaluate(
      async (sound) => probe.measure(await probe.renderSound(sound), 0.1),
      sound,
    );
    loudness[name] = Math.max(...levels);
    expect.soft(loudness[name], `${name} level`).toBeGreaterThan(-36);
    expect.soft(peak, `${name} peak`).toBeLessThan(CLEAN_PEAK);
    expect.soft(seconds, `${name} length`).toBeLessThan(sound.priority === 'low' ? 0.4 : 2.5);
  }
  for (const warning of ['outOfQuills', 'hurt', 'shieldBreak', 'windUp', 'rumble', 'charge']) {
    expect.soft(loudness[warning], warning).toBeGreaterThan(loudness.shoot + 6);
  }
});

test('200 effects in one instant stay under full scale', async ({ page }) => {
  const { peak } = await page.evaluate(
    async (sounds) => probe.measure(await probe.renderPileUp(sounds, 200), 1),
    Object.values(EFFECTS),
  );
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(0.95);
});

test('a steady flood of effects over music stays under full scale', async ({ page }) => {
  const { peak, levels } = await page.evaluate(
    async ({ sounds, tune }) => probe.measure(await probe.renderBattle(sounds, tune, 200), 1),
    { sounds: Object.values(EFFECTS), tune: TUNES.swarm },
  );
  expect(peak).toBeLessThan(0.95);
  expect(Math.min(...levels)).toBeGreaterThan(-20);
  // A wave flattened against the ceiling would measure about -1 dB.
  expect(Math.max(...levels)).toBeLessThan(-8);
});

test('a live mixer plays the wanted tune after a key, stops it, and plays effects', async ({
  page,
}) => {
  const speakerPeak = () => page.evaluate(() => probe.speakerPeak());
  await page.evaluate((tune) => {
    probe.tapSpeaker();
    Object.assign(window, { mixer: probe.createMixer(probe.FULL_VOLUME) });
    mixer.playTune(tune);
  }, TUNES.forest);

  await page.keyboard.press('x');
  await expect.poll(speakerPeak).toBeGreaterThan(0.05);

  await page.evaluate(() => mixer.playTune(null));
  await expect.poll(speakerPeak, { intervals: [100], timeout: 15_000 }).toBeLessThan(0.005);

  await page.evaluate((sound) => setInterval(() => mixer.play(sound), 100), EFFECTS.kill);
  await expect.poll(speakerPeak).toBeGreaterThan(0.05);
});
