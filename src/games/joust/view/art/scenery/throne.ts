/** A hall at the mountain's top, whose windows look out on an eclipse. */
import type { Point } from '../../../../../engine/collision.ts';
import { length } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { PIXEL } from '../../../../../kit/picture/pixel-art.ts';
import { blockAt, grainAt, noise } from '../texture.ts';
import { banded, type Lamp, paintOverLava, WIDTH } from './canvas.ts';
import { inColour, roof } from './rock.ts';

const STONE = [0x070509, 0x0f0a12, 0x181019, 0x231820, 0x312128, 0x442c2e, 0x5e3c34, 0x80543a];
const SKY = [
  0x120616, 0x22081e, 0x380c24, 0x541228, 0x741c2a, 0x9a2e2a, 0xc4522c, 0xe88c3c, 0xffd88a,
];
const CLOTH = [0x240812, 0x3c0c1a, 0x581222, 0x761a28];
const THREAD = 0x9c6c2c;
const STAR = 0xc8a0a8;
const MOON_RADIUS = 25;
const SILL = 196;

export const ECLIPSE: Point = { x: WIDTH / 2, y: 76 };

/** The hall is the same on both sides, so places are counted from its middle. */
const WINDOWS = [
  { side: 0, radius: 76, top: 20 },
  { side: 134, radius: 17, top: 52 },
  { side: 204, radius: 17, top: 52 },
];
const BANNERS = [98, 169];

export const THRONE_LAMPS: readonly Lamp[] = [{ ...ECLIPSE, radius: 92, colour: 0xff7030 }];

function lightAt(x: number, y: number): number {
  return Math.max(0, 1 - length((x - ECLIPSE.x) / 300, (y - ECLIPSE.y) / 240));
}

function sky(x: number, y: number): number {
  const across = x - ECLIPSE.x;
  const down = y - ECLIPSE.y;
  const fromRim = length(across, down) - MOON_RADIUS;
  if (fromRim < 0) return banded(STONE, 0, x, y);
  if (y > 158 + noise(x / 17, 3) * 26 + noise(x / 5, 4) * 6) return banded(SKY, 0.1, x, y);
  if (fromRim > 26 && y < 140 && grainAt(x, y) > 0.993) return STAR;
  const streamer = 5 + 13 * noise(Math.atan2(across, down) * 6 + 30, 1);
  const corona = 0.62 * Math.exp(-fromRim / streamer) + (fromRim < 1.5 ? 0.3 : 0);
  const horizon = 0.34 * (y / 180) ** 3 + noise(x / 40, y / 4) * 0.08;
  return banded(SKY, 0.08 + 0.2 * lightAt(x, y) + corona + horizon, x, y);
}

/** How far inside the nearest window a place is; negative in the wall. Each arch is two arcs. */
function windowInset(side: number, y: number): number {
  let deepest = -Infinity;
  for (const window of WINDOWS) {
    const { radius, top } = window;
    const rise = Math.max(0, top + radius * 1.34 - y);
    const inset = radius * 1.4 - length(Math.abs(side - window.side) + radius * 0.4, rise);
    deepest = Math.max(deepest, Math.min(inset, SILL - y));
  }
  return deepest;
}

function wall(x: number, y: number): number | undefined {
  const inset = windowInset(Math.abs(x - ECLIPSE.x), y);
  if (inset > 0) return undefined;
  const light = lightAt(x, y);
  if (inset > -1.5) return banded(STONE, 0.5 + light * 0.55, x, y);
  if (inset > -8) return banded(STONE, light * 0.4 + (Math.floor(-inset / 2) % 2) * 0.24, x, y);
  const block = blockAt(x / 16, y / 8);
  const face = block.inset < 0.06 ? -0.12 : block.tone * 0.12;
  return banded(STONE, 0.14 + light * 0.34 + face, x, y);
}

/** Swallow-tailed, with the eclipse for a device. */
function banners(x: number, y: number): number | undefined {
  for (const middle of BANNERS) {
    const across = Math.abs(x - ECLIPSE.x) - middle;
    const toHem = Math.min(8.5 - Math.abs(across), 84 + Math.abs(across) * 1.4 - y);
    if (toHem < 0) continue;
    const isDevice = Math.abs(length(across, y - 58) - 4) < 0.8;
    if (isDevice || (toHem > 1 && toHem < 2.2)) return THREAD;
    return banded(CLOTH, 0.2 + y / 170 + Math.sin(across) * 0.16, x, y);
  }
  return undefined;
}

/** A seat on a flight of steps, with horns that curve up round the eclipse. */
function isThrone(side: number, y: number): boolean {
  const isHorn = length(side, y - 84) < 50 && length(side, y - 73) > 49 && y > 60;
  const isBack = side < 15 && y > 108 + (side % 7) * 2.4;
  const isArm = side < 25 && y > 160 - (side > 20 ? 8 : 0);
  const isStep = y > 176 && side < 30 + Math.floor((y - 176) / 6) * 11;
  return isHorn || isBack || isArm || isStep;
}

function throne(x: number, y: number): number | undefined {
  const side = Math.abs(x - ECLIPSE.x);
  if (!isThrone(side, y)) return undefined;
  if (!isThrone(side, y - 1)) return banded(STONE, 0.95, x, y);
  const isTread = y > 176 && (y - 176) % 6 === 1;
  const isCarpet = y > 128 && side < 9 + Math.max(0, y - 176) * 0.4;
  if (isCarpet) return banded(CLOTH, isTread ? 1 : 0.45, x, y);
  return banded(STONE, isTread ? 0.5 : 0.14, x, y);
}

export function paintThrone(ceilingY: number): Drawing {
  return paintOverLava([
    inColour(STONE, () => 0, roof(ceilingY / PIXEL)),
    banners,
    throne,
    wall,
    sky,
  ]);
}
