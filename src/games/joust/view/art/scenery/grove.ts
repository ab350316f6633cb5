/** A forest of giant mushrooms, lit by their own gills. */
import { length, lerp } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { PIXEL, type Plot } from '../../../../../kit/picture/pixel-art.ts';
import { grainAt, noise, stoneAt } from '../texture.ts';
import { banded, HEIGHT, type Lamp, paintOverLava, WIDTH } from './canvas.ts';
import { inColour, roof } from './rock.ts';

const AIR = [0x020a0c, 0x041315, 0x071e1f, 0x0a2a28, 0x0e3831, 0x14483a, 0x1c5a44, 0x286e4c];
/** Not purple, which would hide a Shadow Lord. */
const CAP = [0x04101c, 0x071a2e, 0x0a2842, 0x0e3854, 0x144c66, 0x1e6476];
const GLOW = [0x082624, 0x0c3e38, 0x125a4c, 0x1c7a60, 0x2e9c72, 0x52bc84];
const VINE_SPACING = 9;

/** Placed by the middle of its cap's rim. Its foot is `lean` further to the right. */
interface Mushroom {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly lean: number;
}

const NEAR: readonly Mushroom[] = [
  { x: 14, y: 196, radius: 22, lean: -6 },
  { x: 428, y: 204, radius: 18, lean: 8 },
  { x: 236, y: 196, radius: 17, lean: -7 },
  { x: 74, y: 80, radius: 66, lean: -30 },
  { x: 388, y: 124, radius: 46, lean: 22 },
  { x: 196, y: 172, radius: 28, lean: 10 },
];

const MIDDLE: readonly Mushroom[] = [
  { x: 262, y: 66, radius: 50, lean: 26 },
  { x: 140, y: 118, radius: 30, lean: -12 },
  { x: 326, y: 160, radius: 24, lean: -8 },
  { x: 430, y: 52, radius: 34, lean: 10 },
];

const FAR: readonly Mushroom[] = Array.from({ length: 15 }, (_, index) => ({
  x: ((index + grainAt(index, 1)) / 15) * WIDTH,
  y: lerp(96, 206, grainAt(index, 2)),
  radius: lerp(22, 10, grainAt(index, 2)),
  lean: lerp(-12, 12, grainAt(index, 3)),
}));

export const GROVE_LAMPS: readonly Lamp[] = NEAR.map(({ x, y, radius }) => ({
  x,
  y: y + radius * 0.2,
  radius: radius * 1.1,
  colour: 0x3cf0a0,
}));

function airAt(x: number, y: number): number {
  const clearing = Math.max(0, 1 - length((x - 230) / 270, (y - 160) / 170));
  return 0.2 + 0.72 * clearing + (noise(x / 50, y / 8) - 0.5) * 0.08;
}

/** Which part of a mushroom is at a pixel, and how brightly it is lit, from 0 to 1. */
interface Flesh {
  readonly part: 'cap' | 'spot' | 'gills' | 'stem';
  readonly light: number;
}

function fleshAt(
  { x: middle, y: rim, radius, lean }: Mushroom,
  x: number,
  y: number,
): Flesh | undefined {
  const across = (x - middle) / radius;
  // The cap tilts with the stem.
  const down = (y - rim + (across * lean) / 5) / radius;
  if (Math.abs(across) > 1.1 || down < -0.7) return undefined;

  const grown = (y - rim) / (HEIGHT - rim);
  const skirt = down > 0.42 && down < 0.58 ? (down - 0.42) * radius * 0.5 : 0;
  const girth = radius * (0.11 + 0.12 * grown ** 3) + skirt;
  const fromCore = (x - middle - lean * Math.sin(grown * 2)) / girth;
  if (down > 0.03 && Math.abs(fromCore) < 1) {
    const fibre = noise(fromCore * 4, y / 14) * 0.2;
    return {
      part: 'stem',
      light: Math.max(0.1, 0.7 - down * 0.45) + fibre - (fromCore + 1) * 0.16,
    };
  }

  const underside = length(across, down / 0.17);
  if (underside < 1) {
    const isFold = Math.sin(Math.atan2(down / 0.17, across) * radius * 0.7) > 0.2;
    return { part: 'gills', light: underside > 0.9 ? 1 : underside * (isFold ? 0.45 : 0.9) };
  }
  if (down > 0 || length(across, down / 0.62) > 1) return undefined;
  const { inset, tone } = stoneAt(Math.asin(across) * 3 + middle, down * 6 + 9, WIDTH);
  const light = 0.95 - length(across + 0.35, (down + 0.5) * 1.3) * 0.65;
  return { part: inset > 0.42 && tone > 0.3 ? 'spot' : 'cap', light };
}

function inFullColour(mushroom: Mushroom): Plot {
  return (x, y) => {
    const flesh = fleshAt(mushroom, x, y);
    if (!flesh) return undefined;
    if (flesh.part === 'spot') return banded(GLOW, 0.35 + flesh.light * 0.6, x, y);
    return banded(flesh.part === 'cap' ? CAP : GLOW, flesh.light, x, y);
  };
}

/** `light` is the share of the air's light that it keeps: the nearer, the darker. */
function inMist(mushroom: Mushroom, light: number): Plot {
  return (x, y) => {
    const flesh = fleshAt(mushroom, x, y);
    if (!flesh) return undefined;
    const glows = flesh.part === 'gills' || flesh.part === 'spot';
    return banded(AIR, airAt(x, y) * light + flesh.light * (glows ? 1 - light : 0.08), x, y);
  };
}

/** Threads that hang from the roof, each with beads of light. */
function vines(x: number, y: number): number | undefined {
  const vine = Math.floor(x / VINE_SPACING);
  const tip = 22 + grainAt(vine, 5) ** 3 * 70;
  const column = Math.round((vine + 0.5) * VINE_SPACING + Math.sin(y / 7 + vine) * 1.3);
  if (y > tip + 2 || Math.abs(x - column) > 1) return undefined;
  if (y > tip) return x >= column ? banded(GLOW, 1, x, y) : undefined;
  const isLeaf = (y + vine + (x - column) * 2) % 5 === 0;
  return x === column || isLeaf ? banded(GLOW, isLeaf ? 0.3 : 0.1, x, y) : undefined;
}

export function paintGrove(ceilingY: number): Drawing {
  return paintOverLava([
    inColour(AIR, () => 0, roof(ceilingY / PIXEL)),
    vines,
    ...NEAR.map(inFullColour),
    ...MIDDLE.map((mushroom) => inMist(mushroom, 0.48)),
    ...FAR.map((mushroom) => inMist(mushroom, 0.76)),
    (x, y) => banded(AIR, airAt(x, y), x, y),
  ]);
}
