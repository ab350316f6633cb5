import type { Pen, XY } from './drawing.ts';

export type Stops = readonly (readonly [offset: number, colour: string])[];

export function fade(pen: Pen, from: XY, to: XY, stops: Stops): CanvasGradient {
  return withStops(pen.createLinearGradient(...from, ...to), stops);
}

export function halo(pen: Pen, centre: XY, radius: number, stops: Stops): CanvasGradient {
  return withStops(pen.createRadialGradient(...centre, 0, ...centre, radius), stops);
}

export function evenStops(colours: readonly string[]): Stops {
  return colours.map((colour, index) => [index / (colours.length - 1), colour]);
}

/** Evenly spaced colours from top to bottom. */
export function downward(
  pen: Pen,
  top: number,
  bottom: number,
  ...colours: string[]
): CanvasGradient {
  return fade(pen, [0, top], [0, bottom], evenStops(colours));
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}
