import { expect, test } from '@playwright/test';
import {
  expectSoundEffects,
  expectSoundTune,
  loadAudioProbe,
} from '../../../../e2e/support/audio-checks.ts';
import type { Mixer } from '../../../kit/audio/mixer.ts';
import { EFFECTS } from '../view/sound/effects.ts';
import { TUNES } from '../view/sound/tunes.ts';

declare const probe: typeof import('../../../../e2e/support/audio-probe.ts');
declare const mixer: Mixer;

const LEAST_TUNE_SECONDS = { forest: 50, boss: 30, swarm: 25 };
const WARNINGS = ['outOfQuills', 'hurt', 'shieldBreak', 'windUp', 'rumble', 'charge'];

loadAudioProbe();

for (const [name, tune] of Object.entries(TUNES)) {
  test(`the ${name} tune is long enough, clean, and audible across its loop`, ({ page }) =>
    expectSoundTune(page, tune, LEAST_TUNE_SECONDS[name]));
}

test('every effect is audible, short and clean, and warnings stand above shots', ({ page }) =>
  expectSoundEffects(page, EFFECTS, WARNINGS, 'shoot'));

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
