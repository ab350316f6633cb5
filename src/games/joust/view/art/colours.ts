import type { Palette } from '../../../../kit/picture/pixel-art.ts';

export const COLOURS = {
  ink: 0x120a1c,
  white: 0xffffff,
  cream: 0xfff3dc,
  gold: 0xffd23f,
  flame: 0xff8a1f,
  lava: 0xf2481b,
  dust: 0xc9b2c0,
  ash: 0xa9a9b2,
  rock: 0x6b5570,
  safe: 0x6dff7a,
  danger: 0xff3b4e,
} as const;

/** From cooled crust to white heat. */
export const HEAT: readonly number[] = [
  0x5c1020, 0x961a1c, 0xd1301a, 0xf55a1b, 0xff8f24, 0xffc53d, 0xfff1a0,
];

/** For shapes that are tinted when they are drawn. */
export const TINTABLE: Palette = { W: COLOURS.white, w: 0xb4b4b4, K: COLOURS.ink };
