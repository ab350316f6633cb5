/** What tells one layout's cavern from another. Places are in pixels of art. */
import type { LayoutId } from '../../rules/world.ts';

export interface Cavern {
  readonly name: string;
  readonly seed: number;
  /** From the darkest rock to the air just over the lava. */
  readonly ramp: readonly number[];
  /** The middle of the far citadel. */
  readonly citadelX: number;
  /** Lava pours from a carved mouth at each of these. */
  readonly spouts: readonly { readonly x: number; readonly y: number }[];
}

const EMBER_GLOW = [0x662242, 0x7f2940, 0x99323c, 0xb44436];

export const CAVERNS: Readonly<Record<LayoutId, Cavern>> = {
  cavern: {
    name: 'The Ember Cavern',
    seed: 3,
    ramp: [0x0b0716, 0x130c24, 0x1c1233, 0x281741, 0x391c48, 0x502046, ...EMBER_GLOW],
    citadelX: 224,
    spouts: [
      { x: 84, y: 112 },
      { x: 362, y: 100 },
    ],
  },
  terraces: {
    name: 'The Sunken Terraces',
    seed: 11,
    ramp: [0x050b14, 0x091522, 0x0e2131, 0x172c3e, 0x2a3246, 0x482e46, ...EMBER_GLOW],
    citadelX: 262,
    spouts: [{ x: 116, y: 70 }],
  },
  isles: {
    name: 'The Cinder Isles',
    seed: 24,
    ramp: [0x06081a, 0x0b102c, 0x121a40, 0x1e2250, 0x332655, 0x4e254d, ...EMBER_GLOW],
    citadelX: 224,
    spouts: [
      { x: 40, y: 120 },
      { x: 408, y: 120 },
    ],
  },
  spire: {
    name: 'The Ashen Spire',
    seed: 37,
    ramp: [0x090b0d, 0x111619, 0x1b2224, 0x2a2c2e, 0x3e2f35, 0x552a3a, ...EMBER_GLOW],
    citadelX: 170,
    spouts: [{ x: 352, y: 60 }],
  },
  crown: {
    name: 'The Burning Crown',
    seed: 52,
    ramp: [0x10050d, 0x1c0815, 0x2a0c1d, 0x3a1026, 0x4a152f, 0x5a1c38, ...EMBER_GLOW],
    citadelX: 224,
    spouts: [
      { x: 56, y: 64 },
      { x: 128, y: 132 },
      { x: 320, y: 132 },
      { x: 392, y: 64 },
    ],
  },
};
