import { expect, test } from '@playwright/test';
import {
  expectSoundEffects,
  expectSoundTune,
  loadAudioProbe,
} from '../../../../e2e/support/audio-checks.ts';
import { HERO_SOUNDS } from '../view/ascent/heroes/sounds.ts';
import { CARD_SOUNDS } from '../view/ascent/powers/card-sounds.ts';
import { WEAPON_SOUNDS } from '../view/ascent/powers/weapon-sounds.ts';
import { DAWN_TUNE } from '../view/ascent/summit/dawn-tune.ts';
import { CLIMB_SOUNDS } from '../view/ascent/summit/sounds.ts';
import { EFFECTS } from '../view/sound/effects.ts';
import { TUNES } from '../view/sound/tunes.ts';

declare const probe: typeof import('../../../../e2e/support/audio-probe.ts');

const SOUNDS = { ...HERO_SOUNDS, ...CARD_SOUNDS, ...WEAPON_SOUNDS, ...CLIMB_SOUNDS };

loadAudioProbe();

test('the dawn tune is long enough, clean, and audible across its loop', ({ page }) =>
  expectSoundTune(page, DAWN_TUNE, 25));

test('the heroes, powers and prizes are audible, short and clean, and the great ones stand out', ({
  page,
}) =>
  expectSoundEffects(
    page,
    { ...SOUNDS, shoot: EFFECTS.shoot },
    ['guard', 'supernova', 'evolved', 'won'],
    'shoot',
  ));

test('no sound that repeats with each shot or hit drowns the warning of a blow', async ({
  page,
}) => {
  const loudnessOf = (sound) =>
    page.evaluate(
      async (sound) => Math.max(...probe.measure(await probe.renderSound(sound), 0.1).levels),
      sound,
    );
  const hurt = await loudnessOf(EFFECTS.hurt);
  for (const [name, sound] of Object.entries(SOUNDS)) {
    if (sound.priority === 'low') expect.soft(await loudnessOf(sound), name).toBeLessThan(hurt - 6);
  }
});

test('a flood of powers over music stays under full scale', async ({ page }) => {
  const { peak } = await page.evaluate(
    async ({ sounds, tune }) => probe.measure(await probe.renderBattle(sounds, tune, 200), 1),
    { sounds: Object.values(SOUNDS), tune: TUNES.boss },
  );
  expect(peak).toBeLessThan(0.95);
});
