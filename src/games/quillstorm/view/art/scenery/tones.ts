import { mix } from '../../../../../kit/picture/colour.ts';

/** One material in shadow, in plain light and in full light. Colours are written #rrggbb. */
export type Tones = readonly [shade: string, body: string, light: string];

/** A material as seen through `share` of haze. */
export function hazed([shade, body, light]: Tones, haze: string, share: number): Tones {
  return [mix(shade, haze, share), mix(body, haze, share), mix(light, haze, share)];
}
