import { Pixels } from '../../../../kit/picture/pixel-art.ts';

/** Keeps half of the green, and more of the red and blue, so that shadows are warm and not grey. */
function shadowOf(colour: number): number {
  return ((colour >> 1) & 0x7f7f7f) + ((colour >> 3) & 0x1f001f);
}

/** Lays one part of a creature over another, with a line of shadow where they meet. */
export function overlay(under: Pixels, part: Pixels, left: number, top: number): Pixels {
  const border = part.outlined(0);
  return new Pixels(under.width, under.height, (x, y) => {
    const colour = under.colourAt(x, y);
    const isShaded = border.colourAt(x - left + 1, y - top + 1) !== undefined;
    return colour !== undefined && isShaded ? shadowOf(colour) : colour;
  }).with(part, left, top);
}
