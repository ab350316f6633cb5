/** The bare rock that the caverns share. */
import { at } from '../../../../../engine/lists.ts';
import { lerp } from '../../../../../engine/maths.ts';
import type { Plot } from '../../../../../kit/picture/pixel-art.ts';
import { grainAt, noise, stoneAt } from '../texture.ts';
import { banded, HEIGHT, MARGIN, WIDTH } from './canvas.ts';

/** The tone of something at a pixel, given the air's there; undefined where it is not. */
export type ToneLayer = (x: number, y: number, air: number) => number | undefined;

interface Spikes {
  readonly count: number;
  /** The greatest length at the cavern's sides and in its middle. */
  readonly atSides: number;
  readonly inMiddle: number;
  /** The share of the air's light that the rock keeps: the nearer, the darker. */
  readonly light: number;
}

/** Stalactites and stalagmites, each with a lit side that faces the middle. */
export function spikes(
  seed: number,
  ceiling: number,
  { count, atSides, inMiddle, light }: Spikes,
): ToneLayer {
  const all = Array.from({ length: 2 * count }, (_, index) => {
    const x = ((Math.floor(index / 2) + grainAt(index, seed)) / count) * WIDTH;
    const longest = lerp(inMiddle, atSides, ((2 * x) / WIDTH - 1) ** 2);
    const height = longest * lerp(0.4, 1, grainAt(index, seed + 1));
    return { x, height, radius: 5 + height * 0.17, hangs: index % 2 === 0 };
  });
  // Listed by column, so that a pixel asks only the few spikes that could cover it.
  const byColumn = Array.from({ length: WIDTH + 2 * MARGIN }, (_, column) =>
    all.filter(({ x, radius }) => Math.abs(column - MARGIN - x) < radius + 3),
  );

  return (x, y, air) => {
    for (const spike of at(byColumn, x + MARGIN)) {
      const along = Math.max(0, spike.hangs ? y - ceiling : HEIGHT - 12 - y) / spike.height;
      if (along >= 1) continue;
      const roughness = (noise(y / 5, spike.x) - 0.5) * 4 * (1 - along);
      const radius = spike.radius * (1 - along) ** 1.25 + 0.5 + roughness;
      const inward = (x - spike.x) * (spike.x < WIDTH / 2 ? 1 : -1);
      if (Math.abs(inward) > radius) continue;
      if (inward > radius - 1.5) return air * light + 0.13;
      return air * light + (inward > radius * (noise(x / 2, y / 12) - 0.2) ? 0.05 : -0.02);
    }
    return undefined;
  };
}

/** The rock that riders bump against, which also lies behind the scores. */
export function roof(ceiling: number): ToneLayer {
  return (x, y) => {
    const edge = ceiling - 2 + noise(x / 4, 1) * 4;
    if (y > edge) return undefined;
    return y > edge - 1.3 ? 0.42 : stoneAt(x / 14, y / 6, WIDTH).tone * 0.1;
  };
}

/** A layer of tones as one of colours. */
export function inColour(
  ramp: readonly number[],
  airAt: (x: number, y: number) => number,
  layer: ToneLayer,
): Plot {
  return (x, y) => {
    const tone = layer(x, y, airAt(x, y));
    return tone === undefined ? undefined : banded(ramp, tone, x, y);
  };
}
