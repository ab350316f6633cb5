import type { EnemyKind } from '../../rules/enemies.ts';

export const COLOURS = {
  white: 0xffffff,
  ink: 0x1b1230,
  cream: 0xfff3dc,
  gold: 0xffd24d,
  cyan: 0x5ff0ff,
  health: 0x8fe67a,
  danger: 0xff4d4d,
  fire: 0xff8a2e,
  magenta: 0xff3df0,
  invincible: 0xffe433,
  dust: 0xd9c3a5,
  dirt: 0x8a5a34,
  moss: 0x7fbf4a,
} as const;

/** What is left in the air when one of them bursts. */
export const FUR: Readonly<Record<EnemyKind, number>> = {
  scurrier: 0xc98a52,
  spitter: 0x8bd645,
  swooper: 0x9d78ff,
  shellback: 0xb7bfd1,
  burrower: 0x94664a,
  splitter: 0xd461f0,
  splitling: 0xf06ae0,
  healer: 0x52e6a6,
  groundBoss: 0xe6503c,
  flyingBoss: 0xb45cf0,
};

/** Between two 0xRRGGBB colours. */
export function mixColours(from: number, to: number, share: number): number {
  let mixed = 0;
  for (const shift of [16, 8, 0]) {
    const start = (from >> shift) & 0xff;
    mixed |= Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  }
  return mixed;
}
