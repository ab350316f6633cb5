import { test } from '@playwright/test';
import {
  expectSoundEffects,
  expectSoundTune,
  loadAudioProbe,
} from '../../../../e2e/support/audio-checks.ts';
import { THREAT_EFFECTS } from '../view/ascent/threats/effects.ts';
import { STORM_TUNE } from '../view/ascent/threats/storm-tune.ts';
import { EFFECTS } from '../view/sound/effects.ts';

const WARNINGS = [
  'mirrorRises',
  'thread',
  'fuse',
  'stir',
  'tinkle',
  'gust',
  'creak',
  'flutter',
  'crackle',
];

loadAudioProbe();

test('the last boss’s tune is long enough, clean, and audible across its loop', ({ page }) =>
  expectSoundTune(page, STORM_TUNE, 30));

test('the threats’ effects are audible, short and clean, and warnings stand above shots', ({
  page,
}) => expectSoundEffects(page, { ...THREAT_EFFECTS, shoot: EFFECTS.shoot }, WARNINGS, 'shoot'));
