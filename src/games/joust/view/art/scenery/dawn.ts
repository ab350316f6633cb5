/** The finale's sky: sunrise over the ranges, with the mountain that held the caverns. */
import type { Point } from '../../../../../engine/collision.ts';
import { length } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { Pixels, type Plot } from '../../../../../kit/picture/pixel-art.ts';
import { HEAT } from '../colours.ts';
import { dither, grainAt, noise, shade } from '../texture.ts';
import { banded, frontmost, MARGIN, paintScenery } from './canvas.ts';

const SKY = [
  0x1a1c52, 0x2a2c72, 0x443a8c, 0x68489c, 0x9456a4, 0xc468a0, 0xe88494, 0xfaa688, 0xffc888,
  0xffe4a4, 0xfff8dc,
];
const LAND = [0x180f30, 0x261846, 0x3a225c, 0x542e70, 0x763e80, 0xa05488, 0xd0748c, 0xf8a490];
const CLOUD = [0x8a5498, 0xbc6c9c, 0xe8909c, 0xffbca8, 0xffe4c8];
const SUN_RADIUS = 24;
const CRATER = { x: 66, y: 132, radius: 15 };

export const SUN: Point = { x: 346, y: 146 };

function sky(x: number, y: number): number {
  const fromSun = length(x - SUN.x, y - SUN.y);
  if (fromSun < SUN_RADIUS) return shade(SKY, 1);
  const halo = 0.3 * Math.max(0, 1 - length((x - SUN.x) / 260, (y - SUN.y) / 130));
  const wisp = y > 50 && noise(x / 46, y / 4) * noise(x / 70 + 9, y / 16) > 0.46 ? 0.1 : 0;
  const tone = 0.62 * (y / 170) + halo + wisp;
  if (tone < 0.2 && grainAt(x, y) > 0.994) return shade(SKY, 0.9);
  return shade(SKY, Math.min(0.9, tone), dither(x, y));
}

/** A range whose ridge lies about `top`. Mist gathers at its foot. */
function range(top: number, height: number, tone: number): Plot {
  const ridgeAt = (x: number): number =>
    top - Math.abs(noise(x / 30 + 9, top) - 0.5) * height - noise(x / 6 + 9, top) * 3;
  return (x, y) => {
    if (y < top - height) return undefined;
    const depth = y - ridgeAt(x);
    if (depth < 0) return undefined;
    return banded(LAND, tone + (depth < 1.5 ? 0.2 : Math.max(0, y - top) / 130), x, y);
  };
}

function mountain(x: number, y: number): number | undefined {
  const down = y - CRATER.y - noise(x / 4, 2) * 3;
  if (down < 0) return undefined;
  const across = (x - CRATER.x) / (CRATER.radius + down * 0.55 + down ** 2 / 130);
  if (Math.abs(across) > 1) return undefined;
  const gully = noise(across * 7 + 20, y / 22);
  const isLava =
    down < 1.5 || (Math.abs(gully - 0.5) < 0.05 && down < 46 * noise(across * 3 + 9, 0));
  if (isLava) return shade(HEAT, 0.8 - down / 60);
  const sunlit = across > 0.96 ? 0.7 : across + gully > 0.85 ? 0.3 : 0;
  return banded(LAND, 0.06 + gully * 0.14 + sunlit, x, y);
}

export function paintDawn(): Drawing {
  const ranges = [
    range(236, 50, 0.14),
    range(208, 54, 0.4),
    range(186, 44, 0.62),
    range(170, 34, 0.8),
  ];
  const [foothills, ...behind] = ranges as [Plot, ...Plot[]];
  return paintScenery(frontmost([foothills, mountain, ...behind, sky])).toDrawing(MARGIN, MARGIN);
}

/** A row of round puffs on a flat base, lit from above. */
function cloud(seed: number): Drawing {
  const puffs = [7, 11, 15, 12, 8].map((radius, index) => ({
    x: 10 + index * 12,
    radius: radius * (0.75 + 0.25 * grainAt(index, seed)),
  }));
  return new Pixels(70, 20, (x, y) => {
    const depth = Math.max(
      ...puffs.map((puff) => puff.radius - length((x - puff.x) * 0.8, y - 17)),
    );
    return depth < 0 ? undefined : banded(CLOUD, 1.15 - depth / 22 - y / 26, x, y);
  }).toDrawing();
}

export const CLOUDS: readonly Drawing[] = [1, 2, 3].map(cloud);
