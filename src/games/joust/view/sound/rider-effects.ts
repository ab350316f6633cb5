import type { Sound } from '../../../../kit/audio/sound.ts';
import { BLIP, LEAD, TRIANGLE_BASS } from './instruments.ts';
import { beep, hiss, rumble, thud } from './timbres.ts';

/** Flying and fighting. */
export const RIDER_EFFECTS = {
  flap: {
    level: 0.38,
    layers: [
      hiss(1300, 350, { level: 1, attack: 0.012, decay: 0.13 }),
      thud(150, 260, { level: 0.35, decay: 0.08 }),
    ],
  },
  enemyFlap: {
    level: 0.44,
    priority: 'low',
    minGap: 0.14,
    layers: [hiss(700, 280, { level: 1, attack: 0.015, decay: 0.12 })],
  },
  step: {
    level: 0.15,
    priority: 'low',
    varyCents: 250,
    layers: [thud(520, 260, { level: 1, decay: 0.05 })],
  },
  land: {
    level: 0.28,
    minGap: 0.1,
    layers: [
      thud(190, 70, { level: 0.7, decay: 0.11 }),
      hiss(900, 500, { level: 0.6, decay: 0.08 }),
    ],
  },
  skid: {
    level: 0.16,
    minGap: 0.25,
    layers: [
      hiss(3200, 1400, { level: 1, hold: 0.08, decay: 0.18 }),
      beep(1250, 900, { level: 0.12, hold: 0.06, decay: 0.12, vibrato: { hz: 45, cents: 90 } }),
    ],
  },
  bump: {
    level: 0.2,
    minGap: 0.1,
    layers: [
      beep(210, 90, { level: 0.7, decay: 0.11 }),
      rumble(1500, 400, { level: 0.7, decay: 0.06 }),
    ],
  },
  /** Pitches that share no scale, as in struck steel. */
  clash: {
    level: 0.24,
    minGap: 0.08,
    layers: [
      beep(1245, 1220, { level: 0.45, decay: 0.3 }),
      beep(1810, 1790, { level: 0.35, decay: 0.22 }),
      hiss(5200, 3000, { level: 1, decay: 0.09 }),
    ],
  },
  unhorse: {
    level: 0.4,
    priority: 'high',
    varyCents: 50,
    jingles: [{ instrument: BLIP, notes: '. G5 D6', stepSeconds: 0.06 }],
    layers: [
      rumble(4500, 400, { level: 0.9, decay: 0.24 }),
      beep(620, 90, { level: 0.5, decay: 0.2 }),
    ],
  },
  death: {
    level: 0.32,
    priority: 'high',
    minGap: 0.3,
    jingles: [
      { instrument: LEAD, notes: '. D5 C#5 C5 Bb4 G4 D4 - -', stepSeconds: 0.09 },
      { instrument: TRIANGLE_BASS, notes: '. . . . . . G2 - -', stepSeconds: 0.09 },
    ],
    layers: [
      rumble(3800, 150, { level: 1, decay: 0.6 }),
      thud(220, 40, { level: 0.8, decay: 0.45 }),
    ],
  },
  announce: {
    level: 0.045,
    minGap: 0.3,
    layers: [
      beep(110, 440, {
        level: 1,
        attack: 0.5,
        hold: 0.2,
        decay: 0.2,
        vibrato: { hz: 16, cents: 250 },
      }),
    ],
  },
  arrive: {
    level: 0.15,
    layers: [
      beep(520, 180, { level: 0.8, decay: 0.2 }),
      hiss(2500, 900, { level: 0.6, decay: 0.15 }),
    ],
  },
  playerReturn: {
    level: 0.36,
    priority: 'high',
    minGap: 0.3,
    jingles: [{ instrument: BLIP, notes: 'G4 B4 D5 G5 B4 D5 G5 D6', stepSeconds: 0.06 }],
  },
} satisfies Record<string, Sound>;
