/** A hall of crystals, round a wall of ice in which a giant bird is frozen. */
import { length } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { PIXEL, type Plot } from '../../../../../kit/picture/pixel-art.ts';
import { noise, stoneAt } from '../texture.ts';
import { banded, type Lamp, paintOverLava, WIDTH } from './canvas.ts';
import { inColour, roof, spikes } from './rock.ts';

const AIR = [0x040818, 0x08102a, 0x0c1a3e, 0x122654, 0x1a3468, 0x23467e, 0x2f5a94, 0x4072aa];
const CRYSTAL = [0x080e2a, 0x0e1840, 0x142656, 0x1a386c, 0x224e84, 0x306c9e, 0x5298bc];
const HEART = { x: WIDTH / 2, y: 140 };
const FEATHERS = 11;

/** Its root, its tilt from upright in radians, its length and half of its width. */
type Crystal = readonly [x: number, y: number, tilt: number, reach: number, girth: number];

/** Those on the left, the nearest first. The right side has the same, a little lower. */
const CRYSTALS: readonly Crystal[] = [
  [30, 250, 0.95, 70, 7],
  [8, 250, -0.1, 84, 9],
  [20, 252, 0.5, 112, 12],
  [6, 250, 0.2, 168, 15],
  [128, 250, 0.4, 48, 6],
  [120, 250, -0.2, 66, 8],
  [0, 6, 2.2, 74, 7],
  [14, 0, 2.7, 92, 11],
  [66, 4, 3, 52, 6],
];

export const VAULT_LAMPS: readonly Lamp[] = [
  { ...HEART, radius: 110, colour: 0x3c8cf0 },
  { x: 44, y: 170, radius: 52, colour: 0x50d0ff },
  { x: WIDTH - 44, y: 178, radius: 52, colour: 0x50d0ff },
];

function airAt(x: number, y: number): number {
  return 0.2 + 0.68 * Math.max(0, 1 - length((x - HEART.x) / 260, (y - HEART.y) / 200));
}

/** A prism with three faces in view and a pointed end. */
function crystal([rootX, rootY, tilt, reach, girth]: Crystal): Plot {
  const sin = Math.sin(tilt);
  const cos = Math.cos(tilt);
  return (x, y) => {
    const along = (x - rootX) * sin - (y - rootY) * cos;
    const across = (x - rootX) * cos + (y - rootY) * sin;
    const halfWidth = Math.min(girth, (reach - along) * 0.6);
    if (along < -girth || Math.abs(across) > halfWidth) return undefined;
    const side = across / halfWidth;
    const isEdge = Math.abs(across - halfWidth * 0.3) < 0.6 || halfWidth - across < 1;
    const face = side < -0.4 ? 0.05 : side < 0.3 ? 0.22 : 0.4;
    const glint = Math.sin((along + across * 1.5) / 5) > 0.9 ? 0.1 : 0;
    const tip = halfWidth < girth ? 0.14 : 0;
    return banded(CRYSTAL, (isEdge ? 0.62 : face + glint) + tip + (along / reach) * 0.26, x, y);
  };
}

function mirrored(layer: Plot): Plot {
  return (x, y) => layer(WIDTH - x, y - 6);
}

/** How dark the bird is, with wings spread, at a place measured from its heart. */
function birdAt(across: number, down: number): number {
  const side = Math.abs(across);
  if (length(across - 2, down + 43) < 1.6) return -0.3;
  const isBeak =
    across > 0 && across < 21 && Math.abs(down + 42 - (across / 10) ** 2) < (21 - across) / 4;
  const isHead = length(across, down + 42) < 8 || (side < 5 - down / 60 && down > -42 && down < 0);
  if (isBeak || isHead || length(across / 13, (down - 2) / 28) < 1) return 0.36;

  const tail = Math.atan2(side, down - 12);
  const plume = Math.abs(Math.cos(tail * 15));
  if (tail < 0.53 && length(side, down - 12) < 54 + plume * 10) return 0.16 + plume * 0.14;

  // Each wing is a fan of feathers, the highest of which is the longest.
  const sweep = (Math.atan2(-down, side) + 0.5) / 1.15;
  if (sweep < 0 || sweep > 1) return 0;
  const feather = Math.sin(((sweep * FEATHERS) % 1) * Math.PI);
  const share = length(side, down) / (40 + 74 * sweep ** 1.3 + feather * 9);
  if (share > 1) return 0;
  return share < 0.55 ? 0.34 : 0.12 + feather * 0.2;
}

function iceWall(x: number, y: number): number | undefined {
  const across = x - HEART.x;
  const inset =
    112 + ((y - HEART.y) / 26) ** 2 + noise(y / 9, Math.sign(across)) * 8 - Math.abs(across);
  if (inset < 0) return undefined;
  const shard = stoneAt((x + y / 3) / 30, y / 62, WIDTH);
  const sheen = inset < 1.5 || shard.inset < 0.025 ? 0.14 : shard.tone * 0.14 - 0.03;
  const streak = noise(x / 2, y / 50) * 0.08;
  return banded(AIR, airAt(x, y) + sheen + streak - birdAt(across, y - HEART.y), x, y);
}

export function paintVault(ceilingY: number): Drawing {
  const ceiling = ceilingY / PIXEL;
  const crystals = CRYSTALS.map(crystal);
  return paintOverLava([
    inColour(AIR, () => 0, roof(ceiling)),
    ...crystals,
    ...crystals.map(mirrored),
    inColour(AIR, airAt, spikes(7, ceiling, { count: 34, atSides: 96, inMiddle: 26, light: 0.62 })),
    iceWall,
    (x, y) => banded(AIR, airAt(x, y), x, y),
  ]);
}
