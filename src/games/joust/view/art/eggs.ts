import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { Pixels } from '../../../../kit/picture/pixel-art.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import { CAST } from './cast.ts';
import { COLOURS } from './colours.ts';

/** From whole to about to burst. The spots (O) have the colour of the rider inside. */
const SHELLS = [
  `
  ...WW...
  ..WWWC..
  .WWWOOC.
  .WWCOOC.
  WOCCCCCc
  COOCCCCc
  CCCCCOcc
  .cCCCcc.
  ..cccc..`,
  `
  ...WK...
  ..WKWC..
  .WWWKOC.
  .WWKOOC.
  WOCCCCCc
  COOCCCCc
  CCCCCOcc
  .cCCCcc.
  ..cccc..`,
  `
  ...WK...
  ..WKWC..
  .WWWKOC.
  .KWKKKCK
  WOKVKVKc
  COOKKKCc
  CCCCKOcc
  .cCKCcc.
  ..cccc..`,
];

function shellsOf(kind: EnemyKind): Drawing[] {
  const palette = {
    W: COLOURS.white,
    C: COLOURS.cream,
    c: 0xd9b394,
    O: CAST[kind].colour,
    K: COLOURS.ink,
    V: COLOURS.gold,
  };
  return SHELLS.map((grid) => Pixels.parse(grid, palette).outlined(COLOURS.ink).toDrawing(5, 6));
}

export const EGG_ART: Readonly<Record<EnemyKind, readonly Drawing[]>> = {
  buzzard: shellsOf('buzzard'),
  knight: shellsOf('knight'),
  shadowLord: shellsOf('shadowLord'),
};

const DIAL_STEPS = 16;
const DIAL_RADIUS = 5;

function dial(shareLeft: number): Drawing {
  const size = 2 * DIAL_RADIUS;
  const face = new Pixels(size, size, (x, y) => {
    const across = x + 0.5 - DIAL_RADIUS;
    const down = y + 0.5 - DIAL_RADIUS;
    const distance = Math.hypot(across, down);
    if (distance > DIAL_RADIUS) return undefined;
    const turnsToNoon = 0.5 + Math.atan2(across, down) / (2 * Math.PI);
    if (turnsToNoon <= shareLeft) return COLOURS.white;
    return distance > DIAL_RADIUS - 1 ? 0x808080 : COLOURS.ink;
  });
  return face.outlined(COLOURS.ink).toDrawing();
}

/** A clock face for tinting, from nearly empty to full. */
export const DIALS: readonly Drawing[] = Array.from({ length: DIAL_STEPS }, (_, step) =>
  dial((step + 1) / DIAL_STEPS),
);
