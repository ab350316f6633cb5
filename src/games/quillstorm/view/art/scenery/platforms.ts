import { faded, mix } from '../../../../../kit/picture/colour.ts';
import type { Drawing, XY } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { type Easel, type Painter, seededDrawing, unevenSteps } from './easel.ts';
import { vine } from './painters/foliage.ts';
import { thorn } from './painters/thorns.ts';
import { fillEllipse, inside, leaf, outline, polygon, shoot, TURN, taper } from './shapes.ts';
import type { Tones } from './tones.ts';
import { type Materials, turf } from './turf.ts';

const THICKNESS = 24;
const MARGIN = 22;
const HANG = 30;

/** Paints one part of a platform that runs from (0, 0) to (width, 0). */
export type PlatformPart = (easel: Easel, width: number, materials: Materials) => void;

/** A platform built from `parts`, back to front. */
export function platformOf(
  width: number,
  index: number,
  materials: Materials,
  parts: readonly PlatformPart[],
): Drawing {
  const box = {
    width: width + MARGIN * 2,
    height: MARGIN + THICKNESS + HANG,
    originX: MARGIN,
    originY: MARGIN,
  };
  const painter: Painter = (easel) => {
    for (const part of parts) part(easel, width, materials);
  };
  return seededDrawing(box, width * 31 + index, painter);
}

export function mossTop(easel: Easel, width: number, materials: Materials): void {
  turf(easel, 0, width, 8, materials);
}

export function trailingLeaves(easel: Easel, width: number, { moss }: Materials): void {
  for (const x of unevenSteps(easel, 12, width - 12, 42)) {
    vine(easel, x, 14, easel.between(16, 34), [moss[0], moss[0], moss[1]], 9);
  }
}

export function leafyTwigs(easel: Easel, width: number, { ink, wood, moss }: Materials): void {
  const { pen, between } = easel;
  for (const x of unevenSteps(easel, 30, width - 30, 120)) {
    const side = x < width / 2 ? 1 : -1;
    const twig = shoot({ x, y: 17, heading: TURN / 4 + side * 0.7 }, 28, side * 0.8);
    taper(pen, twig, 9, 3, wood[0]);
    outline(pen, ink, 1.6);
    for (const fan of [-1, 1, 0]) {
      const stalk = { x: twig[3][0], y: twig[3][1], heading: TURN / 4 + side * 1.3 + fan * 0.85 };
      leaf(pen, stalk, between(13, 17), mix(moss[0], moss[1], between(0.2, 1)));
      outline(pen, ink, 1.2);
    }
  }
}

/** Thorns point down only: the top is safe to stand on, and must look it. */
export function hangingThorns(easel: Easel, width: number, { ink, wood }: Materials): void {
  for (const x of unevenSteps(easel, 14, width - 14, 27)) {
    const side = x < width / 2 ? -1 : 1;
    thorn(
      easel,
      { x, y: 18, heading: side > 0 ? 0 : TURN / 2 },
      side,
      0,
      easel.between(15, 26),
      wood[1],
    );
    outline(easel.pen, ink, 1.6);
  }
}

export function branch(easel: Easel, width: number, { ink, wood }: Materials): void {
  const { pen, between } = easel;
  const [shade, body, light] = wood;
  const phase = between(0, TURN);
  const underside = unevenSteps(easel, 8, width - 6, 10).map(
    (x): XY => [x, THICKNESS + 1.6 * Math.sin(x / 19 + phase) + 1.4 * Math.sin(x / 47)],
  );
  const leftEnd: XY[] = [
    [width - 2, 1],
    [2, 1],
    [-1, 9],
    [0, 17],
    [4, 22],
  ];
  polygon(
    pen,
    [...leftEnd, ...underside, [width - 3, 22], [width + 1, 12]],
    downward(pen, 6, THICKNESS + 2, light, body, shade),
  );
  outline(pen, ink, 4.5);
  pen.fill();
  inside(pen, () => {
    for (const x of unevenSteps(easel, -20, width, 11)) {
      const grain = shoot(
        { x, y: between(9, 23), heading: between(-0.1, 0.1) },
        between(24, 56),
        between(-0.3, 0.3),
      );
      taper(pen, grain, 1.9, 0.2, between(0, 1) < 0.7 ? faded(ink, 0.45) : light);
    }
    for (const x of unevenSteps(easel, 40, width - 30, 150))
      growthRings(easel, x, 16, 8, 4.5, wood);
  });
  growthRings(easel, width - 5, 13.5, 6, 10, [shade, mix(light, '#ffe9c0', 0.45), light]);
}

function growthRings(
  { pen }: Easel,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  [shade, body]: Tones,
): void {
  for (const ring of [1, 0.5]) {
    fillEllipse(pen, x, y, radiusX * ring, radiusY * ring, body);
    outline(pen, shade, 1.3);
  }
}

export function shelfFungi(easel: Easel, width: number, { ink, petal, wood }: Materials): void {
  const { pen, between } = easel;
  for (const x of unevenSteps(easel, 30, width - 44, 130)) {
    for (const [offset, y, radius] of [
      [3, 30, 8],
      [10, 25, 12],
      [0, 19, 16],
    ] as const) {
      const size = radius * between(0.85, 1.1);
      // Half ovals within one another make the bracket's growth bands.
      for (const [band, colour] of [
        mix(petal, '#fff6dc', 0.4),
        petal,
        mix(petal, wood[0], 0.6),
      ].entries()) {
        const share = 1 - band * 0.24;
        pen.beginPath();
        pen.ellipse(x + offset, y, size * share, size * share * 0.42, 0, -0.3, TURN / 2 + 0.3);
        pen.fillStyle = colour;
        if (band === 0) outline(pen, ink, 3);
        pen.fill();
      }
    }
  }
}

/** A row of chipped blocks, each about `blockLength` long, over a course of rubble. */
export function slabs(blockLength: number): PlatformPart {
  return (easel, width, materials) => {
    const { between } = easel;
    for (const x of unevenSteps(easel, 14, width - 50, 44)) {
      stoneBlock(easel, x, x + between(24, 40), THICKNESS + between(5, 12), materials, 0.55);
    }
    const count = Math.max(2, Math.round(width / blockLength));
    let left = 0;
    for (let index = 1; index <= count; index++) {
      const right = index === count ? width : ((index + between(-0.22, 0.22)) * width) / count;
      stoneBlock(easel, left, right, THICKNESS + between(-2, 2), materials, between(0, 0.2));
      left = right;
    }
  };
}

function stoneBlock(
  easel: Easel,
  left: number,
  right: number,
  bottom: number,
  { ink, stone }: Materials,
  shadow: number,
): void {
  const { pen, between } = easel;
  const [shade, body, light] = stone;
  const chip = (): number => between(2, 7);
  const corners: XY[] = [
    [left, 1],
    [right, 1],
    [right, bottom - chip()],
    [right - chip(), bottom],
    [left + chip(), bottom],
    [left, bottom - chip()],
  ];
  polygon(
    pen,
    corners,
    downward(pen, 4, bottom, ...[light, body].map((tone) => mix(tone, shade, shadow))),
  );
  inside(pen, () => {
    polygon(
      pen,
      [
        [left, bottom - 4],
        [right - 6, bottom - 6],
        [right - 4, 0],
        [right, 0],
        [right, bottom],
        [left, bottom],
      ],
      faded(shade, 0.7),
    );
    for (const x of unevenSteps(easel, left, right, 10))
      fillEllipse(pen, x, between(10, bottom), between(1, 3), 1, faded(shade, 0.55));
    const crack = between(left, right + 40);
    taper(
      pen,
      shoot({ x: crack, y: bottom, heading: between(-2.2, -1) }, 16, between(-2, 2)),
      2,
      0.3,
      faded(ink, 0.7),
    );
  });
  polygon(pen, corners, 'transparent');
  outline(pen, ink, 2.2);
}
