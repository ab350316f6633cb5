export const COLOURS = {
  white: 0xffffff,
  ink: 0x1b1230,
  cream: 0xfff3dc,
  gold: 0xffd24d,
  cyan: 0x5ff0ff,
  health: 0x8fe67a,
  danger: 0xff4d4d,
  /** Kept for what enemies throw. */
  peril: 0xff2d95,
  fire: 0xff8a2e,
  magenta: 0xff3df0,
  invincible: 0xffe433,
  venom: 0xa6f04a,
  frost: 0xa8e4ff,
  recall: 0xc08cff,
  ray: 0x4fa8ff,
  dust: 0xd9c3a5,
  dirt: 0x8a5a34,
  moss: 0x7fbf4a,
} as const;

/** Between two 0xRRGGBB colours. */
export function mixColours(from: number, to: number, share: number): number {
  let mixed = 0;
  for (const shift of [16, 8, 0]) {
    const start = (from >> shift) & 0xff;
    mixed |= Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  }
  return mixed;
}
