/** How each kind looks and sounds, besides its poses. */
import type { Sound } from '../../../../kit/audio/sound.ts';
import type { CommonKind } from '../art/creatures/index.ts';
import { EFFECTS } from '../sound/effects.ts';
import { COLOURS } from './palette.ts';

export interface Look {
  /** The body that its poses were drawn to fit. */
  readonly width: number;
  readonly height: number;
  /** What is left in the air when it bursts. */
  readonly fur: number;
  /** The colour of a boss's last phase, in place of its fur's. */
  readonly rage?: number;
  /** In place of the usual sound. */
  readonly deathSound?: Sound;
}

export const LOOKS: Readonly<Record<CommonKind, Look>> = {
  scurrier: { width: 38, height: 28, fur: 0xc98a52 },
  spitter: { width: 36, height: 35, fur: 0x8bd645 },
  swooper: { width: 40, height: 28, fur: 0x9d78ff },
  shellback: { width: 45, height: 35, fur: 0xb7bfd1 },
  burrower: { width: 40, height: 30, fur: 0x94664a },
  splitter: { width: 44, height: 35, fur: 0xd461f0, deathSound: EFFECTS.split },
  splitling: { width: 30, height: 25, fur: 0xf06ae0 },
  healer: { width: 32, height: 32, fur: 0x52e6a6 },
  groundBoss: {
    width: 100,
    height: 80,
    fur: 0xe6503c,
    rage: COLOURS.fire,
  },
  flyingBoss: {
    width: 90,
    height: 60,
    fur: 0xb45cf0,
    rage: COLOURS.magenta,
  },
};
