import {
  cosine,
  cycle,
  type Edges,
  fill,
  glow,
  INK,
  IVORY,
  inked,
  line,
  type Material,
  oval,
  type Placement,
  type Pose,
  placed,
  sine,
  solid,
  spike,
  towards,
  tube,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { fade, halo, type Stops } from '../../../../../kit/picture/gradient.ts';
import { drawFang, drawFurMarks, drawGlare, footfall, MOUTH, standing } from './anatomy.ts';

type Feet = readonly [nearFore: XY, farFore: XY, nearHind: XY, farHind: XY];

interface Stance {
  readonly feet: Feet;
  readonly rise: number;
  readonly pitch: number;
  readonly headDrop: number;
  /** How far the jaw hangs open, in degrees. */
  readonly gape: number;
  /** Raises the mane and lights the eye. */
  readonly furious: boolean;
}

const BOX: Edges = [-88, -132, 97, 1];
const HIDE: Material = { light: '#d4483c', base: '#9c222c', shade: '#5e1428' };
const FAR_HIDE: Material = { light: '#7c1a2a', base: '#681628', shade: '#461024' };
const SNOUT: Material = { light: '#f79a88', base: '#dc6464', shade: '#a03a4c' };
const HOOF: Material = { light: '#6e5260', base: '#46303e', shade: '#2e1c2a' };
const BRISTLE: Stops = [
  [0.3, '#3a1222'],
  [0.6, '#8c1c26'],
  [0.8, '#ff7a2e'],
  [1, '#ffd466'],
];
const SCAR = '#f7a08c';
const HEAVY_INK = { ink: 2.4 };

const BODY = `M-64 -48 C-66 -68 -48 -78 -32 -82 C-16 -98 16 -102 34 -84
  C50 -66 48 -36 32 -24 L28 -16 L21 -21
  L14 -13 L8 -19 L-1 -13 L-6 -19 L-15 -15 L-19 -21 C-44 -18 -62 -26 -64 -48Z`;
const HEAD = `M-14 -26 C0 -36 18 -28 26 -14 Q33 -6 46 -5 L47 15 Q28 20 12 16 Q6 28 -6 27
  L-15 31 L-14 23
  L-26 22 L-21 14 L-31 8 L-23 3 L-30 -6 L-21 -8 L-24 -18Z`;
const TAIL_TUFT = 'M-73 -60 Q-82 -63 -80 -72 L-77 -69 Q-78 -76 -73 -80 C-72 -72 -64 -66 -73 -60Z';
const TUSK =
  'M-6 2 C0 16 24 16 32 -2 C36 -12 34 -24 28 -33 C28 -18 22 -6 12 -4 Q6 -3 4 -7 Q-4 -6 -6 2Z';
/** Each lock of the mane: its root, bearing and length. */
const MANE: readonly (readonly [root: XY, bearing: number, length: number])[] = [
  [[-52, -64], -148, 20],
  [[-44, -71], -138, 24],
  [[-35, -75], -132, 28],
  [[-26, -80], -128, 33],
  [[-16, -85], -121, 35],
  [[-6, -88], -114, 38],
  [[5, -89], -106, 37],
  [[15, -87], -98, 35],
  [[24, -82], -88, 31],
  [[31, -76], -76, 25],
];

function drawMane(pen: Pen, size: number, sweep: number): void {
  for (const [root, bearing, length] of MANE) {
    const tip = towards(root, bearing + sweep - 16, length * size);
    inked(
      pen,
      spike(root, bearing + sweep, length * size, 14, -16),
      fade(pen, root, tip, BRISTLE),
      2,
    );
  }
}

function drawHoofedLeg(pen: Pen, hip: XY, foot: XY, hide: Material): void {
  const [hipX, hipY] = hip;
  const [x, y] = [hipX + foot[0], foot[1]];
  const leg = `M${hipX - 15} ${hipY}
    C${hipX - 16} ${hipY + 16} ${x - 8} ${y - 22} ${x - 10} ${y - 9}
    L${x - 4} ${y - 11} L${x} ${y - 8} L${x + 4} ${y - 11} L${x + 9} ${y - 9}
    C${x + 7} ${y - 22} ${hipX + 16} ${hipY + 14} ${hipX + 14} ${hipY}`;
  placed(pen, { at: [x, y - 2] }, () => {
    solid(pen, 'M-7 -11 L7 -11 L11 0 L-8 0Z', HOOF, { ink: 2 });
    line(pen, 'M3 0 L2 -6', 1.6);
  });
  // Open at the top and fading in, so that the leg grows out of the flank.
  line(
    pen,
    leg,
    4,
    fade(
      pen,
      hip,
      [hipX, hipY + 9],
      [
        [0, `${INK}00`],
        [1, INK],
      ],
    ),
  );
  fill(
    pen,
    leg,
    fade(
      pen,
      [0, hipY],
      [0, y],
      [
        [0, `${hide.base}00`],
        [0.25, hide.base],
        [0.9, hide.shade],
      ],
    ),
  );
}

function drawFlank(pen: Pen): void {
  const cape = `M-66 -62 L-52 -60 L-50 -67 L-40 -60 L-36 -70 L-26 -62 L-22 -74 L-12 -64
    L-7 -77 L3 -68
    L8 -79 L40 -70 L40 -110 L-66 -110Z`;
  glow(pen, [-14, -58], 44, '#e2583e');
  fill(pen, cape, '#5a1428');
  drawFurMarks(
    pen,
    [
      [-46, -53],
      [-26, -42],
      [-4, -56],
      [-18, -31],
    ],
    10,
    HIDE.shade,
  );
  line(pen, 'M-30 -58 L-21 -45 M-23 -60 L-15 -48 M-16 -60 L-10 -52', 1.8, SCAR);
}

function drawJaw(pen: Pen, gape: number): void {
  if (gape > 0) {
    const throat = `M2 10 L44 10 Q24 20 ${towards([2, 14], gape + 3, 38)}Z`;
    inked(
      pen,
      throat,
      halo(pen, [24, 23], 20, [
        [0, '#ffe27a'],
        [0.4, '#ff6a2a'],
        [1, MOUTH],
      ]),
    );
  }
  placed(pen, { at: [2, 14], turn: gape }, () => {
    for (const x of [27, 35]) drawFang(pen, [x, 3], -85, 7);
    solid(pen, 'M-4 0 L40 2 Q40 11 26 12 L20 18 L17 13 L9 19 L7 13 L-6 13Z', HIDE, { ink: 2.2 });
  });
}

function drawHead(pen: Pen, { gape, furious }: Stance): void {
  placed(pen, { at: [38, 6], scale: [0.64, 0.8] }, () =>
    solid(pen, TUSK, { ...IVORY, light: IVORY.base, base: IVORY.shade }, HEAVY_INK),
  );
  solid(pen, spike([8, -24], -75, 20, 13, -10), FAR_HIDE, HEAVY_INK);
  drawJaw(pen, gape);
  solid(pen, HEAD, HIDE, {
    ...HEAVY_INK,
    markings: () => {
      fill(pen, oval(11, -8, 12, 9), '#4a122480');
      line(pen, 'M29 -9 Q25 -4 27 1 M36 -6 Q32 -2 34 3', 1.6, HIDE.shade);
      line(pen, 'M13 -27 L4 6', 2, SCAR);
      drawFurMarks(
        pen,
        [
          [-8, 0],
          [-4, 13],
        ],
        9,
        HIDE.shade,
      );
    },
  });
  solid(pen, 'M-4 -20 C-4 -34 -16 -42 -29 -42 L-25 -35 L-27 -31 C-24 -20 -14 -14 -4 -20Z', HIDE, {
    ink: 2,
  });
  fill(pen, 'M-9 -22 Q-10 -33 -23 -38 Q-21 -23 -9 -22Z', SNOUT.base);
  solid(pen, oval(47, 4.5, 7.5, 12), SNOUT, { ink: 2 });
  fill(pen, oval(45, 4, 1.8, 3.8) + oval(51, 3.5, 1.4, 3.4), INK);
  drawGlare(pen, { at: [12, -9], radius: 7, colour: '#ffb820', frown: 34, blazing: furious });
  placed(pen, { at: [15, 12 - gape * 0.08], turn: -6, scale: [0.7, 0.88] }, () => {
    solid(pen, TUSK, IVORY, {
      ink: 2,
      markings: () => line(pen, 'M9 -4 Q6 3 8 7 M17 -5 Q17 1 20 4', 1.1, IVORY.shade),
    });
  });
}

function frame(stance: Stance): Drawing {
  const { rise, pitch, headDrop, furious } = stance;
  const [nearFore, farFore, nearHind, farHind] = stance.feet;
  const torso: Placement = { at: [-pitch * 0.6, -rise], turn: pitch };
  const hipAt = (x: number): XY => [x, -44 - rise + x * sine(pitch)];
  return standing(80, BOX, (pen) => {
    drawHoofedLeg(pen, hipAt(-30), farHind, FAR_HIDE);
    drawHoofedLeg(pen, hipAt(26), farFore, FAR_HIDE);
    placed(pen, torso, () => {
      tube(pen, 'M-62 -54 Q-74 -52 -73 -64', 3.5, HIDE.base, 2);
      inked(pen, TAIL_TUFT, fade(pen, [-73, -50], [-76, -78], BRISTLE), 2);
      drawMane(pen, furious ? 1.08 : 0.9, furious ? 6 : rise * 2);
      solid(pen, BODY, HIDE, { ...HEAVY_INK, markings: () => drawFlank(pen) });
    });
    drawHoofedLeg(pen, hipAt(-44), nearHind, HIDE);
    drawHoofedLeg(pen, hipAt(6), nearFore, HIDE);
    placed(pen, torso, () => {
      placed(pen, { at: [32, -56 + headDrop * 0.3], turn: headDrop }, () => drawHead(pen, stance));
    });
  });
}

function gait(phase: number, offsets: readonly [number, number, number], reach: number): Feet {
  const foot = (offset: number): XY => footfall(phase + offset, reach, reach * 0.65);
  return [foot(0), foot(offsets[0]), foot(offsets[1]), foot(offsets[2])];
}

const PLANTED: Stance = {
  feet: [
    [2, 0],
    [4, 0],
    [-4, 0],
    [0, 0],
  ],
  rise: 0,
  pitch: 0,
  headDrop: 0,
  gape: 0,
  furious: true,
};

export const GROUND_BOSS = {
  move: cycle(6, (phase) =>
    frame({
      ...PLANTED,
      feet: gait(phase, [180, 180, 0], 10),
      rise: sine(phase * 2) * 1.5,
      headDrop: 3 + cosine(phase) * 3,
      furious: false,
    }),
  ),
  jump: [
    frame({
      ...PLANTED,
      feet: [
        [14, -14],
        [16, -18],
        [-14, 0],
        [-12, -2],
      ],
      rise: 2,
      pitch: -9,
      gape: 10,
    }),
  ],
  windUp: cycle(2, (phase) =>
    frame({
      ...PLANTED,
      feet: [phase === 0 ? [8, -9] : [-16, -1], [4, 0], [-6, 0], [-2, 0]],
      rise: -2,
      pitch: 5,
      headDrop: 15 + cosine(phase) * 2,
    }),
  ),
  charge: cycle(4, (phase) =>
    frame({
      ...PLANTED,
      feet: gait(phase, [40, 180, 220], 17),
      rise: 1 + sine(phase) * 2,
      pitch: 3 - sine(phase) * 3,
      headDrop: 13,
    }),
  ),
  roar: [36, 44].map((gape) =>
    frame({ ...PLANTED, rise: 1, pitch: -4, headDrop: -gape * 0.4, gape }),
  ),
} satisfies Record<string, Pose>;
