import type { Pen } from '../../../../../kit/picture/drawing.ts';

/** One material in shadow, in plain light and in full light. Colours are written #rrggbb. */
export type Tones = readonly [shade: string, body: string, light: string];

export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const start = Number.parseInt(from.slice(at, at + 2), 16);
    const end = Number.parseInt(to.slice(at, at + 2), 16);
    return hexByte(start + (end - start) * share);
  });
  return `#${channels.join('')}`;
}

export function faded(colour: string, opacity: number): string {
  return colour + hexByte(opacity * 255);
}

/** A material as seen through `share` of haze. */
export function hazed([shade, body, light]: Tones, haze: string, share: number): Tones {
  return [mix(shade, haze, share), mix(body, haze, share), mix(light, haze, share)];
}

export function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

export function downward(
  pen: Pen,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}
