import { test } from '@playwright/test';
import {
  expectSoundEffects,
  expectSoundTune,
  loadAudioProbe,
} from '../../../../e2e/support/audio-checks.ts';
import { EFFECTS } from '../view/sound/effects.ts';
import { TUNES } from '../view/sound/tunes.ts';

const LEAST_TUNE_SECONDS = { tourney: 45, grove: 30, vault: 30, peril: 30, dawn: 20 };
const WARNINGS = ['death', 'tremor', 'trollRise', 'trollGrab', 'pterodactylAlarm', 'screech'];

loadAudioProbe();

for (const [name, tune] of Object.entries(TUNES)) {
  test(`Joust's ${name} tune is long enough, clean, and audible across its loop`, ({ page }) =>
    expectSoundTune(page, tune, LEAST_TUNE_SECONDS[name]));
}

test("Joust's effects are audible and clean, and warnings stand above flaps", ({ page }) =>
  expectSoundEffects(page, EFFECTS, WARNINGS, 'flap'));
