import type { Sound } from '../../../../kit/audio/sound.ts';
import { BLIP, LEAD } from './instruments.ts';
import { hiss, rasp, rumble, thud } from './timbres.ts';

/** Lava, monsters and failing ground. */
export const HAZARD_EFFECTS = {
  sizzle: {
    level: 0.28,
    minGap: 0.15,
    layers: [
      hiss(5000, 1800, { level: 0.8, attack: 0.02, hold: 0.1, decay: 0.45 }),
      thud(90, 260, { level: 0.6, decay: 0.16 }),
    ],
  },
  tremor: {
    level: 0.75,
    priority: 'high',
    minGap: 0.5,
    layers: [
      rumble(260, 700, {
        level: 1,
        attack: 0.2,
        hold: 1,
        decay: 0.8,
        vibrato: { hz: 13, cents: 700 },
      }),
    ],
  },
  collapse: {
    level: 0.42,
    priority: 'high',
    minGap: 0.3,
    layers: [
      rumble(2200, 120, { level: 1, hold: 0.1, decay: 0.9 }),
      thud(110, 35, { level: 0.7, decay: 0.5 }),
    ],
  },
  trollRise: {
    level: 0.17,
    priority: 'high',
    minGap: 0.3,
    layers: [
      rasp(60, 130, { level: 1, attack: 0.08, hold: 0.25, decay: 0.2 }),
      rumble(400, 1600, { level: 1, attack: 0.1, decay: 0.4 }),
    ],
  },
  trollGrab: {
    level: 0.26,
    priority: 'high',
    layers: [
      rasp(170, 55, { level: 0.8, hold: 0.15, decay: 0.3 }),
      rumble(2000, 300, { level: 1, decay: 0.15 }),
    ],
  },
  breakFree: {
    level: 0.4,
    jingles: [{ instrument: BLIP, notes: 'D5 G5 D6', stepSeconds: 0.05 }],
  },
  pterodactylAlarm: {
    level: 0.34,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: LEAD, notes: 'G5 C#5 G5 C#5 G5 C#5', stepSeconds: 0.14 }],
  },
  screech: {
    level: 0.26,
    priority: 'high',
    minGap: 0.3,
    layers: [
      rasp(900, 1700, { level: 0.7, attack: 0.03, hold: 0.1, decay: 0.08 }),
      rasp(1700, 700, { level: 0.8, delay: 0.15, hold: 0.12, decay: 0.3 }),
    ],
  },
  pterodactylDeath: {
    level: 0.27,
    priority: 'high',
    jingles: [{ instrument: LEAD, notes: '. . . G5 B5 D6 G6 -', stepSeconds: 0.09 }],
    layers: [
      rasp(1900, 140, { level: 0.6, hold: 0.2, decay: 0.6 }),
      rumble(4000, 200, { level: 1, decay: 0.5 }),
    ],
  },
} satisfies Record<string, Sound>;
