import type { Sound } from '../../../../kit/audio/sound.ts';
import { CHIME } from './instruments.ts';
import { earth, growl, rustle, tone, wood } from './textures.ts';

/** The forest's creatures. Warnings of an attack have high priority, so a swarm cannot hide them. */
export const ENEMY_EFFECTS = {
  arrival: {
    level: 0.28,
    priority: 'low',
    minGap: 0.2,
    varyCents: 200,
    layers: [
      rustle({
        hz: 900,
        toHz: 2400,
        level: 1,
        attack: 0.06,
        decay: 0.25,
        vibrato: { hz: 22, cents: 600 },
      }),
    ],
  },
  /** A cork's pop and a puff of leaves. */
  kill: {
    level: 0.26,
    minGap: 0.06,
    varyCents: 180,
    layers: [
      tone({ hz: 280, toHz: 1100, level: 0.8, hold: 0.015, decay: 0.09 }),
      rustle({ hz: 2000, toHz: 500, level: 0.9, decay: 0.25 }),
      tone({ hz: 170, toHz: 70, level: 0.5, decay: 0.12 }),
    ],
  },
  split: {
    level: 0.31,
    minGap: 0.1,
    layers: [
      rustle({ hz: 500, toHz: 1800, level: 1, decay: 0.15 }),
      tone({ hz: 220, toHz: 760, level: 0.7, delay: 0.03, decay: 0.12 }),
      tone({ hz: 310, toHz: 1050, level: 0.7, delay: 0.12, decay: 0.12 }),
    ],
  },
  spit: {
    level: 0.38,
    minGap: 0.1,
    layers: [
      rustle({ hz: 800, toHz: 3000, level: 1, attack: 0.015, decay: 0.13 }),
      tone({ hz: 520, toHz: 190, level: 0.5, decay: 0.16, vibrato: { hz: 45, cents: 400 } }),
    ],
  },
  windUp: {
    level: 0.23,
    priority: 'high',
    minGap: 0.25,
    layers: [
      wood({
        hz: 220,
        toHz: 740,
        level: 0.8,
        attack: 0.32,
        decay: 0.1,
        vibrato: { hz: 18, cents: 110 },
      }),
    ],
  },
  dive: {
    level: 0.18,
    minGap: 0.2,
    layers: [
      tone({ hz: 1900, toHz: 600, level: 0.35, attack: 0.04, hold: 0.12, decay: 0.3 }),
      rustle({ hz: 3000, toHz: 600, level: 1, attack: 0.14, decay: 0.35 }),
    ],
  },
  roll: {
    level: 0.46,
    minGap: 0.3,
    layers: [
      rustle({
        hz: 350,
        toHz: 900,
        level: 1,
        attack: 0.05,
        hold: 0.3,
        decay: 0.3,
        vibrato: { hz: 15, cents: 900 },
      }),
      wood({
        hz: 110,
        toHz: 210,
        level: 0.25,
        hold: 0.3,
        decay: 0.3,
        vibrato: { hz: 15, cents: 500 },
      }),
    ],
  },
  burrow: {
    level: 0.2,
    minGap: 0.25,
    layers: [
      earth({
        hz: 1500,
        toHz: 200,
        level: 1,
        hold: 0.2,
        decay: 0.3,
        vibrato: { hz: 13, cents: 1200 },
      }),
    ],
  },
  /** Swells for the 600 ms in which a burrower warns that it will surface. */
  rumble: {
    level: 0.66,
    priority: 'high',
    minGap: 0.3,
    layers: [
      earth({
        hz: 220,
        toHz: 600,
        level: 1,
        attack: 0.2,
        hold: 0.35,
        decay: 0.2,
        vibrato: { hz: 17, cents: 700 },
      }),
      growl({ hz: 48, toHz: 66, level: 0.1, attack: 0.2, hold: 0.35, decay: 0.2 }),
    ],
  },
  surface: {
    level: 0.44,
    minGap: 0.15,
    layers: [
      earth({ hz: 1200, toHz: 3500, level: 1, hold: 0.04, decay: 0.35 }),
      wood({ hz: 140, toHz: 420, level: 0.5, decay: 0.22 }),
    ],
  },
  /** A tritone, so that it is never taken for the player's own healing. */
  enemyHeal: {
    level: 0.16,
    minGap: 0.3,
    layers: [
      tone({
        hz: 622,
        toHz: 740,
        level: 0.5,
        attack: 0.12,
        decay: 0.45,
        vibrato: { hz: 9, cents: 50 },
      }),
      tone({ hz: 880, toHz: 1047, level: 0.4, attack: 0.2, decay: 0.45 }),
    ],
  },
  bossShot: {
    level: 0.37,
    minGap: 0.1,
    layers: [
      growl({ hz: 330, toHz: 80, level: 0.6, decay: 0.3 }),
      rustle({ hz: 1600, toHz: 400, level: 1, decay: 0.22 }),
    ],
  },
  charge: {
    level: 0.52,
    priority: 'high',
    minGap: 0.4,
    layers: [
      growl({ hz: 80, toHz: 170, level: 0.4, attack: 0.03, hold: 0.25, decay: 0.4 }),
      rustle({ hz: 400, toHz: 2200, level: 1, attack: 0.2, decay: 0.5 }),
    ],
  },
  bossRoar: {
    level: 0.43,
    priority: 'high',
    minGap: 0.8,
    layers: [
      growl({ hz: 125, toHz: 58, level: 0.5, attack: 0.1, hold: 0.6, decay: 0.8 }),
      growl({ hz: 181, toHz: 80, level: 0.3, attack: 0.16, hold: 0.5, decay: 0.7 }),
      rustle({ hz: 1100, toHz: 350, level: 1, attack: 0.1, hold: 0.5, decay: 0.8 }),
    ],
  },
  bossLand: {
    level: 0.41,
    priority: 'high',
    minGap: 0.25,
    layers: [
      wood({ hz: 115, toHz: 30, level: 0.8, hold: 0.03, decay: 0.55 }),
      earth({ hz: 1200, toHz: 100, level: 1, hold: 0.04, decay: 0.65 }),
    ],
  },
  bossKill: {
    level: 0.28,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: CHIME, notes: '. . . . . D5 A5 D6 F6 A6+D6', stepSeconds: 0.09 }],
    layers: [
      earth({ hz: 3000, toHz: 90, level: 1, hold: 0.15, decay: 1.4 }),
      tone({ hz: 130, toHz: 28, level: 0.8, decay: 1 }),
      growl({ hz: 210, toHz: 40, level: 0.4, hold: 0.3, decay: 0.8 }),
    ],
  },
} satisfies Record<string, Sound>;
