import type { Sound } from '../../../../../kit/audio/sound.ts';
import { CHIME, HORN } from '../../sound/instruments.ts';
import { earth, growl, rustle, tone, wood } from '../../sound/textures.ts';

/** Warnings have high priority, so that a busy fight cannot hide them. */
export const THREAT_EFFECTS = {
  thump: {
    level: 0.36,
    minGap: 0.15,
    layers: [
      tone({ hz: 150, toHz: 48, level: 0.9, decay: 0.25 }),
      earth({ hz: 700, toHz: 160, level: 0.9, decay: 0.6, vibrato: { hz: 17, cents: 500 } }),
    ],
  },
  mirrorRises: {
    level: 0.2,
    priority: 'high',
    minGap: 0.4,
    layers: [
      tone({
        hz: 1300,
        toHz: 2600,
        level: 0.5,
        attack: 0.45,
        decay: 0.2,
        vibrato: { hz: 14, cents: 40 },
      }),
      tone({ hz: 1960, toHz: 3900, level: 0.3, attack: 0.5, decay: 0.2 }),
    ],
  },
  reflect: {
    level: 0.24,
    priority: 'high',
    minGap: 0.1,
    layers: [
      tone({ hz: 2640, level: 0.6, decay: 0.3 }),
      tone({ hz: 3710, level: 0.3, decay: 0.15 }),
      wood({ hz: 1800, toHz: 500, level: 0.5, decay: 0.18 }),
    ],
  },
  /** A reel that runs out. */
  thread: {
    level: 0.26,
    priority: 'high',
    minGap: 0.2,
    layers: [
      wood({
        hz: 1700,
        toHz: 420,
        level: 0.7,
        attack: 0.02,
        hold: 0.3,
        decay: 0.25,
        vibrato: { hz: 42, cents: 260 },
      }),
    ],
  },
  bite: {
    level: 0.34,
    minGap: 0.1,
    layers: [
      rustle({ hz: 3600, toHz: 900, level: 1, attack: 0.08, decay: 0.1 }),
      wood({ hz: 700, toHz: 240, level: 0.8, delay: 0.15, decay: 0.07 }),
    ],
  },
  gulp: {
    level: 0.22,
    priority: 'low',
    minGap: 0.12,
    layers: [
      tone({ hz: 620, toHz: 160, level: 0.9, decay: 0.1 }),
      tone({ hz: 200, toHz: 420, level: 0.7, delay: 0.08, decay: 0.08 }),
    ],
  },
  elite: {
    level: 0.26,
    priority: 'high',
    minGap: 1,
    jingles: [{ instrument: HORN, notes: 'D3+A3 . D3+A3 Eb3+Bb3 - -', stepSeconds: 0.11 }],
  },
  fuse: {
    level: 0.3,
    priority: 'high',
    minGap: 0.3,
    layers: [
      rustle({ hz: 2500, toHz: 6000, level: 0.8, attack: 0.1, hold: 0.8, decay: 0.2 }),
      wood({
        hz: 300,
        toHz: 1200,
        level: 0.4,
        attack: 0.9,
        decay: 0.2,
        vibrato: { hz: 12, cents: 200 },
      }),
    ],
  },
  boom: {
    level: 0.4,
    priority: 'high',
    minGap: 0.15,
    layers: [
      earth({ hz: 1500, toHz: 120, level: 1, decay: 0.8 }),
      tone({ hz: 110, toHz: 36, level: 0.9, decay: 0.5 }),
    ],
  },
  stir: {
    level: 0.62,
    priority: 'high',
    minGap: 0.3,
    layers: [
      rustle({
        hz: 400,
        toHz: 1300,
        level: 1,
        attack: 0.4,
        decay: 0.35,
        vibrato: { hz: 24, cents: 700 },
      }),
    ],
  },
  sprout: {
    level: 0.28,
    minGap: 0.15,
    layers: [
      rustle({ hz: 1500, toHz: 5200, level: 1, decay: 0.16 }),
      wood({ hz: 190, toHz: 620, level: 0.7, decay: 0.12 }),
    ],
  },
  tinkle: {
    level: 0.22,
    priority: 'high',
    minGap: 0.4,
    jingles: [{ instrument: CHIME, notes: 'E7 B6 F7 C7 E7', stepSeconds: 0.07 }],
  },
  shatter: {
    level: 0.22,
    minGap: 0.12,
    layers: [
      rustle({ hz: 6500, toHz: 3500, level: 1, decay: 0.22 }),
      tone({ hz: 3100, level: 0.35, decay: 0.14 }),
      tone({ hz: 4350, level: 0.3, delay: 0.04, decay: 0.16 }),
    ],
  },
  gust: {
    level: 0.48,
    priority: 'high',
    minGap: 1,
    layers: [
      rustle({
        hz: 320,
        toHz: 1100,
        level: 1,
        attack: 1,
        hold: 0.3,
        decay: 1,
        vibrato: { hz: 2.5, cents: 300 },
      }),
      tone({ hz: 480, toHz: 760, level: 0.1, attack: 1, decay: 1, vibrato: { hz: 3, cents: 120 } }),
    ],
  },
  creak: {
    level: 0.24,
    priority: 'high',
    minGap: 0.4,
    layers: [
      growl({ hz: 70, toHz: 130, level: 0.7, attack: 0.1, hold: 0.4, decay: 0.2 }),
      wood({ hz: 900, toHz: 400, level: 0.8, decay: 0.05 }),
      wood({ hz: 760, toHz: 330, level: 0.8, delay: 0.6, decay: 0.06 }),
    ],
  },
  knock: {
    level: 0.26,
    minGap: 0.1,
    layers: [
      wood({ hz: 420, toHz: 170, level: 0.9, decay: 0.1 }),
      earth({ hz: 1100, toHz: 300, level: 0.7, decay: 0.15 }),
    ],
  },
  flutter: {
    level: 0.52,
    priority: 'high',
    minGap: 0.4,
    layers: [
      rustle({
        hz: 900,
        toHz: 1700,
        level: 1,
        attack: 0.3,
        hold: 0.4,
        decay: 0.5,
        vibrato: { hz: 13, cents: 1100 },
      }),
    ],
  },
  spring: {
    level: 0.28,
    minGap: 0.3,
    layers: [
      wood({
        hz: 90,
        toHz: 380,
        level: 0.9,
        hold: 0.12,
        decay: 0.35,
        vibrato: { hz: 16, cents: 220 },
      }),
    ],
  },
  crackle: {
    level: 0.17,
    priority: 'high',
    minGap: 0.3,
    layers: [
      growl({ hz: 120, toHz: 480, level: 0.7, attack: 0.6, decay: 0.2 }),
      rustle({ hz: 4000, level: 0.9, attack: 0.6, decay: 0.2, vibrato: { hz: 47, cents: 1200 } }),
    ],
  },
  thunder: {
    level: 0.36,
    priority: 'high',
    minGap: 0.2,
    layers: [
      rustle({ hz: 5000, toHz: 900, level: 1, decay: 0.2 }),
      earth({ hz: 900, toHz: 90, level: 1, hold: 0.1, decay: 1.2, vibrato: { hz: 9, cents: 600 } }),
      tone({ hz: 90, toHz: 38, level: 0.6, decay: 0.6 }),
    ],
  },
  screech: {
    level: 0.2,
    priority: 'high',
    minGap: 0.6,
    layers: [
      wood({
        hz: 2500,
        toHz: 1500,
        level: 0.7,
        attack: 0.05,
        hold: 0.25,
        decay: 0.45,
        vibrato: { hz: 55, cents: 130 },
      }),
      rustle({ hz: 3200, toHz: 1900, level: 0.7, attack: 0.05, hold: 0.2, decay: 0.45 }),
    ],
  },
} satisfies Record<string, Sound>;
