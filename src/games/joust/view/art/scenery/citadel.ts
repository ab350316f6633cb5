/** A ruined citadel among lava falls, painted as tones from 0 to 1 that a ramp turns into colours. */
import { at } from '../../../../../engine/lists.ts';
import { length } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { PIXEL, Pixels } from '../../../../../kit/picture/pixel-art.ts';
import { noise, stoneAt } from '../texture.ts';
import { banded, HEIGHT, MARGIN, paintScenery, WIDTH } from './canvas.ts';
import { roof, spikes, type ToneLayer } from './rock.ts';

/** Places are in pixels of art. */
export interface Citadel {
  readonly seed: number;
  /** From the darkest rock to the air just over the lava. */
  readonly ramp: readonly number[];
  /** The middle of the far citadel. */
  readonly citadelX: number;
  /** Lava pours from a carved mouth at each of these. */
  readonly spouts: readonly { readonly x: number; readonly y: number }[];
}

const VIADUCT_TOP = 178;
const CITADEL_RADIUS = 56;
const ARCH_SPAN = 26;
const WINDOW_LIGHT = 0xb04c34;

/** Across from the citadel's middle, half the width, and the top of the wall. */
const TOWERS = [
  { offset: 0, radius: 9, top: 84 },
  { offset: -21, radius: 6, top: 116 },
  { offset: 23, radius: 7, top: 108 },
  { offset: -44, radius: 7, top: 142 },
  { offset: 47, radius: 5, top: 136 },
];

const SPOUT = `
  .11.............11.
  .122...........221.
  ..122333333333221..
  ...1233333333321...
  ...1200233320021...
  ...12EE02320EE21...
  ...1222233322221...
  ....12230303221....
  ....13444444431....
  ....14040004041....
  ....10000000001....
  ....10000000001....`;

function airTone({ citadelX }: Citadel, x: number, y: number): number {
  const halo = Math.max(0, 1 - length((x - citadelX) / 210, (y - 170) / 150));
  const smoke = (noise(x / 60, y / 9) - 0.5) * 0.07;
  return 0.2 + 0.62 * (Math.max(0, y) / HEIGHT) ** 2.4 + 0.36 * halo + smoke;
}

function isCitadel(across: number, y: number): boolean {
  if (Math.abs(across) > CITADEL_RADIUS) return false;
  const isTower = TOWERS.some(({ offset, radius, top }) => {
    const distance = Math.abs(across - offset);
    if (y < top) return distance < radius + 2 - (top - y) / 2.6;
    return distance <= radius + (y < top + 4 ? 1 : -1);
  });
  const isWall = Math.abs(across) < 48 && y > 156 + (across & 2);
  const isKeep = Math.abs(across) < 22 && y > 132 + (across & 2);
  return isTower || isWall || isKeep;
}

function isWindow(across: number, y: number): boolean {
  if (Math.abs(across) > CITADEL_RADIUS) return false;
  return TOWERS.some(({ offset, top }) => {
    const storey = Math.floor((y - top) / 15);
    const isInColumn = across === offset || across === offset - 1;
    return isInColumn && y > top && storey < 3 && (y - top) % 15 > 10 && y < VIADUCT_TOP;
  });
}

function ruins({ citadelX, seed }: Citadel): ToneLayer {
  return (x, y, air) => {
    const across = x - citadelX;
    if (y < VIADUCT_TOP) return isCitadel(across, y) ? air * 0.66 : undefined;

    const fromPier = Math.abs(((across + WIDTH * ARCH_SPAN) % ARCH_SPAN) - ARCH_SPAN / 2);
    const isArch = length(fromPier, Math.max(0, VIADUCT_TOP + 16 - y)) < 9.5;
    const fallen = Math.abs(across) < 70 ? 0 : (noise(x / 22, seed) - 0.6) * 150;
    return isArch || y < VIADUCT_TOP + fallen ? undefined : air * 0.7;
  };
}

/** A column of masonry behind each spout, lit by its fall. */
function pillars({ spouts }: Citadel): ToneLayer {
  return (x, y, air) => {
    for (const spout of spouts) {
      const distance = Math.abs(x - spout.x);
      const radius = 11 + ((y - 120) / 34) ** 2 + noise(y / 6, spout.x) * 3;
      if (distance > radius) continue;
      const { inset, tone } = stoneAt(x / 8, y / 9, WIDTH);
      const spill = Math.max(0, 1 - length(distance, Math.max(0, spout.y - y)) / 15);
      const face = inset < 0.1 ? -0.07 : tone * 0.07;
      return air * 0.42 + face + spill * 0.36 + (distance > radius - 1.2 ? 0.08 : 0);
    }
    return undefined;
  };
}

export function paintCitadel(cavern: Citadel, ceilingY: number): Drawing {
  const ceiling = ceilingY / PIXEL;
  const { seed, ramp, spouts, citadelX } = cavern;
  const nearToFar: ToneLayer[] = [
    roof(ceiling),
    pillars(cavern),
    spikes(seed, ceiling, { count: 13, atSides: 120, inMiddle: 14, light: 0.3 }),
    spikes(seed + 2, ceiling, { count: 20, atSides: 135, inMiddle: 30, light: 0.56 }),
    ruins(cavern),
    spikes(seed + 4, ceiling, { count: 26, atSides: 150, inMiddle: 56, light: 0.82 }),
  ];

  let picture = paintScenery((x, y) => {
    if (isWindow(x - citadelX, y)) return WINDOW_LIGHT;
    const air = airTone(cavern, x, y);
    let tone: number | undefined;
    for (const layer of nearToFar) tone ??= layer(x, y, air);
    return banded(ramp, tone ?? air, x, y);
  });

  const stone = Object.fromEntries([0, 2, 4, 5, 7].map((step, letter) => [letter, at(ramp, step)]));
  const spout = Pixels.parse(SPOUT, { ...stone, E: WINDOW_LIGHT }).outlined(at(ramp, 0));
  for (const { x, y } of spouts) picture = picture.with(spout, x + MARGIN - 10, y + MARGIN - 11);
  return picture.toDrawing(MARGIN, MARGIN);
}
