import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { PIXEL, Pixels } from '../../../../kit/picture/pixel-art.ts';
import type { LedgePlan } from '../../rules/world.ts';
import { COLOURS, HEAT } from './colours.ts';
import type { Rock } from './rocks.ts';
import { blockAt, dither, grainAt, noise, type Stone, shade, stoneAt } from './texture.ts';

/** Each is placed by the middle of the ledge's top. */
export interface LedgeArt {
  readonly body: Drawing;
  /** White shapes to tint: what the lava lights, and the joints that open as the ledge fails. */
  readonly underside: Drawing;
  readonly cracks: Drawing;
}

type PixelTest = (x: number, y: number) => boolean;

const JOINT = 0.11;
/** The rows of the ground that show above the lava. */
const SHORE = 13;

function artOf(body: Pixels, isLit: PixelTest, isCrack: PixelTest): LedgeArt {
  const inked = body.outlined(COLOURS.ink);
  const mask = (test: PixelTest): Drawing =>
    new Pixels(body.width, body.height, (x, y) =>
      body.colourAt(x, y) !== undefined && test(x, y) ? COLOURS.white : undefined,
    ).toDrawing(body.width / 2, 0);
  return {
    body: inked.toDrawing(inked.width / 2, 1),
    underside: mask(isLit),
    cracks: mask(isCrack),
  };
}

function rock(plan: LedgePlan, { cap, capDrip, cool, lit, fringe, isDressed }: Rock): LedgeArt {
  const width = Math.round(plan.width / PIXEL);
  const isShelf = plan.kind === 'shelf';
  const height = isShelf ? Math.round(plan.height / PIXEL) : SHORE + 2;
  const stone = (x: number, y: number): Stone =>
    isDressed ? blockAt(x / 12, (y - 3) / 5) : stoneAt((x + width) / 10, y / 5.5, width);

  function bottomAt(x: number): number {
    if (!isShelf) return height;
    const fromEnd = Math.min(x, width - 1 - x);
    const points = noise(x / 3, width) ** 2 * fringe * Math.min(1, fromEnd / 14);
    return Math.min(height + points, 5 + fromEnd);
  }

  /** From 0 at the top to 1 where the lava's light is strongest. */
  const warmthAt = (x: number, y: number): number => y / (isShelf ? bottomAt(x) - 1 : SHORE);

  const body = new Pixels(width, height + fringe, (x, y) => {
    if (y >= bottomAt(x)) return undefined;
    const capDepth = 2 + Math.round(noise(x / 4, 9) * capDrip);
    if (y < capDepth) return shade(cap, 1 - y * 0.19 - (grainAt(x, y) > 0.86 ? 0.15 : 0));
    if (y === capDepth) return shade(cool, 0.1);

    const { inset, tone, drop } = stone(x, y);
    const warmth = warmthAt(x, y);
    if (warmth > 0.9) return shade(lit, inset < JOINT ? 0.6 : 0.85 + tone * 0.15);
    if (inset < JOINT) return shade(warmth > 0.55 ? lit : cool, 0);
    if (warmth + drop * 0.6 > 0.66) return shade(lit, warmth * 0.55 + drop * 0.35);
    return shade(cool, 0.25 + tone * 0.25);
  });

  return artOf(
    body,
    (x, y) => warmthAt(x, y) > 0.6 + 0.3 * dither(x, y),
    (x, y) => isShelf && stone(x, y).inset < JOINT * 1.3,
  );
}

const BRIDGE_SPAN = `
  LLLLLLLKLLLLLLLK
  BBBBBBDKBBBBBBDK
  BIBBBBDKBBBBIBDK
  OOOOOOOOOOOOOOOO
  DD............DD
  .DOO........OOD.
  ....OOOOOOOO....`;

function bridge(plan: LedgePlan): LedgeArt {
  const timber = { L: 0xf0c080, B: 0xb87840, D: 0x7a4428, K: 0x38181c, I: 0x50506a };
  const span = Pixels.parse(BRIDGE_SPAN, { ...timber, O: shade(HEAT, 0.6) });
  const body = new Pixels(Math.round(plan.width / PIXEL), span.height, (x, y) =>
    span.colourAt(x % span.width, y),
  );
  return artOf(
    body,
    (_, y) => y >= 3,
    (x, y) => noise(x / 3, y) > 0.5,
  );
}

/** Ledges of one kind, size and rock share their art, which is drawn when it is first asked for. */
const drawn = new Map<string, LedgeArt>();

export function artOfLedge(plan: LedgePlan, madeOf: Rock): LedgeArt {
  const key = `${plan.kind} ${plan.width} ${plan.height} ${madeOf.id}`;
  const art = drawn.get(key) ?? (plan.kind === 'bridge' ? bridge(plan) : rock(plan, madeOf));
  drawn.set(key, art);
  return art;
}
