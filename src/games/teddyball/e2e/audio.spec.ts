import { expect, test } from '@playwright/test';
import {
  expectSoundEffects,
  expectSoundTune,
  loadAudioProbe,
} from '../../../../e2e/support/audio-checks.ts';
import { ACT_SOUNDS } from '../view/rush/sound/act-sounds.ts';
import { RUSH_EFFECTS } from '../view/rush/sound/effects.ts';
import { RUSH_TUNES } from '../view/rush/sound/tunes.ts';
import { EFFECTS as COMMON_EFFECTS } from '../view/sound/effects.ts';
import { TUNES } from '../view/sound/tunes.ts';

declare const probe: typeof import('../../../../e2e/support/audio-probe.ts');

const EFFECTS = { ...COMMON_EFFECTS, ...RUSH_EFFECTS, ...ACT_SOUNDS };
const LEAST_TUNE_SECONDS = {
  toybox: 50,
  twilight: 50,
  boss: 30,
  bonus: 15,
  rush: 50,
  overtime: 20,
};
const WARNINGS = [
  ...Object.keys(EFFECTS).filter((name) => /(Warning|Windup)$/.test(name)),
  'twistComing',
  'hurt',
  'lastBallLost',
  'overtime',
];
const BOUNCES = ['paddle', 'wall', 'dent', 'break', 'steel', 'bumper'];
const FLOODS = {
  'a chain of explosives': ['explosion', 'break', 'dent', 'goodDrop', 'badDrop'],
  'eight balls under a boss': [...BOUNCES, 'explosion', 'bossHit', 'beamsWindup', 'thunder'],
  'a Rush build in full cry': [
    ...BOUNCES,
    'explosion',
    'blast',
    'zap',
    'sweep',
    'streakGrew',
    'cannon',
    'crescendo',
    'wildfire',
  ],
};

loadAudioProbe();

for (const [name, tune] of Object.entries({ ...TUNES, ...RUSH_TUNES })) {
  test(`Teddyball's ${name} tune is long enough, clean, and audible across its loop`, ({ page }) =>
    expectSoundTune(page, tune, LEAST_TUNE_SECONDS[name]));
}

test("Teddyball's effects are audible and clean, and warnings stand above the paddle", ({ page }) =>
  expectSoundEffects(page, EFFECTS, WARNINGS, 'paddle'));

test("Teddyball's quietest warning stands above its loudest bounce", async ({ page }) => {
  const loudnessOf = (names) =>
    page.evaluate(
      async (sounds) => {
        const buffers = await Promise.all(sounds.map(probe.renderSound));
        return buffers.map((buffer) => Math.max(...probe.measure(buffer, 0.1).levels));
      },
      names.map((name) => EFFECTS[name]),
    );
  const loudestBounce = Math.max(...(await loudnessOf(BOUNCES)));
  expect(Math.min(...(await loudnessOf(WARNINGS)))).toBeGreaterThan(loudestBounce + 4);
});

for (const [flood, names] of Object.entries(FLOODS)) {
  test(`Teddyball does not clip with ${flood}`, async ({ page }) => {
    const { peak, levels } = await page.evaluate(
      async ({ sounds, tune }) =>
        probe.measure(await probe.renderBattle(sounds, tune, 8 * sounds.length), 1),
      { sounds: names.map((name) => EFFECTS[name]), tune: TUNES.boss },
    );
    expect(peak).toBeLessThan(0.95);
    // A wave flattened against the ceiling would measure about -1 dB.
    expect(Math.max(...levels)).toBeLessThan(-8);
  });
}
