import { faded, mix } from '../../../../../../kit/picture/colour.ts';
import type { XY } from '../../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../../kit/picture/gradient.ts';
import { BOTTOM, type Easel, LEFT, RIGHT, unevenSteps } from '../easel.ts';
import { fillEllipse, inside, lightPool, polygon, ribbon, TURN, wash } from '../shapes.ts';

/** The height of the land at each x. */
export type Skyline = (x: number) => number;

/** Rolling land about `level`, which rises by `bowl` towards the sides to frame the arena. */
export function rolling({ between }: Easel, level: number, swell: number, bowl: number): Skyline {
  const phase = between(0, TURN);
  return (x) =>
    level +
    swell * (Math.sin(x / 170 + phase) + 0.4 * Math.sin(x / 71 + phase * 2)) -
    bowl * ((x - 720) / 720) ** 2;
}

/** Land that pales into the haze at its foot, which parts it from the next range. */
export function hill({ pen }: Easel, skyline: Skyline, colour: string, haze: string): void {
  const crest: XY[] = [];
  for (let x = LEFT; x <= RIGHT; x += 12) crest.push([x, skyline(x)]);
  const valley = Math.max(...crest.map(([, y]) => y));
  polygon(pen, [...crest, [RIGHT, valley + 2], [LEFT, valley + 2]], colour);
  wash(pen, valley, valley + 70, BOTTOM, [colour, haze]);
}

/** A craggy peak with one lit face, on the left if `litSide` is -1. */
export function mountain(
  easel: Easel,
  [x, y]: XY,
  height: number,
  litSide: 1 | -1,
  [rock, light, haze]: readonly [string, string, string],
): void {
  const { pen, between } = easel;
  const ridge = (slope: number, roughness: number): XY[] =>
    unevenSteps(easel, 10, height + 20, 17).map((drop) => [
      x + drop * slope + between(-1, 1) * Math.min(drop / 2, roughness),
      y + drop,
    ]);
  const litEdge = ridge(litSide * 1.6, 15).reverse();
  const face = (colour: string): CanvasGradient =>
    downward(pen, y, y + height, colour, mix(mix(colour, rock, 0.6), haze, 0.4), haze);
  polygon(pen, [...litEdge, [x, y], ...ridge(-litSide * 1.6, 15)], face(rock));
  polygon(pen, [...litEdge, [x, y], ...ridge(litSide * 0.1, 22)], face(light));
}

/** Still water from `shore` down, with the trail of the light that stands above `lightX`. */
export function lake(
  easel: Easel,
  shore: number,
  lightX: number,
  water: readonly string[],
  light: string,
): void {
  const { pen, between } = easel;
  wash(pen, shore, shore + 150, BOTTOM, water);
  lightPool(pen, lightX, shore + 40, 230, light, 0.3, 0.4);
  for (const depth of unevenSteps(easel, 3, 150, 4.5)) {
    const shine = faded(light, 0.34 * (1 - depth / 160));
    fillEllipse(
      pen,
      lightX + between(-0.5, 0.5) * (depth + 30),
      shore + depth,
      between(20, 62),
      1.3,
      shine,
    );
    fillEllipse(pen, between(LEFT, RIGHT), shore + depth, between(40, 110), 1, faded(light, 0.08));
  }
}

/** A craggy bluff from `left` to `right`, split by upright fissures. */
export function cliff(
  easel: Easel,
  left: number,
  right: number,
  top: number,
  rock: string,
  haze: string,
): void {
  const { pen, between } = easel;
  const flank = (x: number, lean: number): XY[] =>
    unevenSteps(easel, top + 10, BOTTOM, 30).map((y) => [x + (y - top) * lean + between(-9, 9), y]);

  polygon(
    pen,
    [...flank(left, -0.14).reverse(), [left + 14, top], [right - 14, top], ...flank(right, 0.14)],
    mix(rock, haze, 0.25),
  );
  inside(pen, () => {
    for (const x of unevenSteps(easel, left - 50, right + 50, 12)) {
      const y = between(top, 620);
      const width = between(16, 44);
      const facet = downward(pen, y, y + 130, faded(haze, 0.3), faded(haze, 0));
      polygon(
        pen,
        [
          [x, y + 9],
          [x + width * 0.6, y],
          [x + width, y + 6],
          [x + width, y + 130],
          [x + 4, y + 130],
        ],
        facet,
      );
    }
  });
}

export function waterfall(
  easel: Easel,
  [x, top]: XY,
  width: number,
  bottom: number,
  water: string,
  foam: string,
): void {
  const { pen, between } = easel;
  const stream = (
    lane: number,
    breadth: number,
    from: number,
    to: number,
    paint: string | CanvasGradient,
  ): void =>
    ribbon(pen, paint, 10, (t) => {
      const fall = from + (to - from) * t;
      const spread = width * (0.7 + 0.5 * Math.sqrt(fall));
      const y = top + (bottom - top) * fall;
      return [
        [x + (lane - breadth) * spread, y],
        [x + (lane + breadth) * spread, y],
      ];
    });
  lightPool(pen, x, (top + bottom) / 2 + 40, 130, water, 0.6, 2);
  stream(0, 0.5, 0, 1, downward(pen, top, bottom, mix(water, foam, 0.5), water, water));
  for (const lane of unevenSteps(easel, -0.5, 0.5, 0.025)) {
    const from = Math.max(0, between(-0.2, 0.7));
    const y = top + (bottom - top) * from;
    const shine = downward(
      pen,
      y,
      y + (bottom - top) * 0.3,
      ...[0, 0.28, 0].map((share) => faded(foam, share)),
    );
    stream(lane, between(0.006, 0.03), from, from + 0.3, shine);
  }
  for (const along of unevenSteps(easel, -1.1, 1.1, 0.1)) {
    const size = between(12, 28) * (1.5 - Math.abs(along));
    fillEllipse(
      pen,
      x + along * width,
      bottom - between(0, 16),
      size,
      size * 0.8,
      faded(foam, 0.12),
    );
  }
  lightPool(pen, x, bottom, width * 2.4, foam, 0.3, 0.45);
}
