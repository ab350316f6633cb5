import {
  between,
  cosine,
  cycle,
  drawing,
  type Edges,
  fill,
  glow,
  INK,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  type Pose,
  placed,
  solid,
  spike,
  towards,
  tube,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { halo, type Stops } from '../../../../../kit/picture/gradient.ts';
import { drawFang, drawGlare, MOUTH, PINK_SKIN } from './anatomy.ts';

interface Stance {
  /** The bearings of the right wing's arm and leading finger. The left wing mirrors them. */
  readonly arm: number;
  readonly hand: number;
  /** The angle between fingers. */
  readonly spread: number;
  readonly rise: number;
  /** How far the mouth is open, in pixels. */
  readonly gape: number;
  readonly furious: boolean;
}

const BOX: Edges = [-111, -72, 111, 60];
const FUR: Material = { light: '#a56ae8', base: '#7438bc', shade: '#46228a' };
const RUFF: Material = { light: '#f3dcff', base: '#cfa2f0', shade: '#9464cc' };
const HORN: Material = { light: '#fff0b8', base: '#f2c060', shade: '#b47a3c' };
const MEMBRANE: Stops = [
  [0, '#42186e'],
  [0.55, '#8c28a0'],
  [1, '#f05cb4'],
];
const EYE = '#ff4f8e';
const HEAVY_INK = { ink: 2.3 };
const SHOULDER: XY = [20, 0];
const HIP: XY = [12, 26];

const TORSO = 'M-22 -10 C-30 10 -20 30 -8 36 L0 42 L8 36 C20 30 30 10 22 -10Z';
const COLLAR = `M-24 -16 L-34 -4 L-26 -3 L-29 8 L-19 6 L-18 18 L-9 13 L1 26 L10 13 L19 18
  L20 6 L29 8 L26 -3
  L34 -4 L24 -16Z`;
const HEAD = `M0 -22 C12 -22 21 -16 23 -6 L30 0 L23 3 L26 10 L18 10 C13 18 6 20 0 20
  C-6 20 -13 18 -18 10
  L-26 10 L-23 3 L-30 0 L-23 -6 C-21 -16 -12 -22 0 -22Z`;

function drawWing(pen: Pen, { arm, hand, spread }: Stance): void {
  const wrist = towards(SHOULDER, arm, 40);
  const tips = [47, 46, 43].map((length, finger) => towards(wrist, hand + finger * spread, length));
  const knuckle = towards(wrist, hand - 20, 30);
  let membrane = `M${SHOULDER} L${wrist} Q${knuckle} ${tips[0]}`;
  let bones = `M${wrist} Q${knuckle} ${tips[0]}`;
  tips.forEach((tip, finger) => {
    const next = tips[finger + 1] ?? HIP;
    membrane += `Q${between(between(tip, next), wrist, 0.38)} ${next}`;
    if (finger > 0) bones += `M${wrist} Q${towards(wrist, hand + finger * spread - 10, 26)} ${tip}`;
  });
  inked(pen, `${membrane}Z`, halo(pen, wrist, 54, MEMBRANE), HEAVY_INK.ink);
  tube(pen, bones, 2.2, FUR.light, 1.1);
  solid(pen, spike(wrist, arm - 35, 15, 6, -28), HORN, { ink: 1.6 });
  tube(pen, `M${SHOULDER} L${wrist}`, 6.5, FUR.base, 1.8);
  placed(pen, { at: [-0.5, -1.8] }, () => line(pen, `M${SHOULDER} L${wrist}`, 1.8, RUFF.base));
}

function drawTalons(pen: Pen, reach: number): void {
  tube(pen, `M11 28 L${14 + reach} 40`, 7, FUR.shade, 2);
  for (const toe of [-1, 1, 0]) {
    const talon = spike([14 + reach + toe * 3.4, 41], 84 - toe * 34, 13, 4.6, 22);
    solid(pen, talon, HORN, { ink: 1.4 });
  }
}

function drawEarAndHorn(pen: Pen): void {
  solid(pen, 'M12 -14 C17 -26 26 -33 34 -37 C37 -24 33 -10 21 -3Z', FUR, HEAVY_INK);
  fill(pen, 'M20 -13 Q24 -25 31 -30 Q32 -17 24 -9Z', '#f06cb4');
  solid(pen, 'M4 -19 C12 -25 14 -35 8 -47 C23 -39 24 -24 15 -14Z', HORN, {
    ink: 1.9,
    markings: () => line(pen, 'M8 -25 L19 -21 M11 -31 L21 -29 M11 -37 L19 -37', 1.1, HORN.shade),
  });
}

function drawFace(pen: Pen, { gape, furious }: Stance): void {
  const mouth = `M-13 6 Q0 11 13 6 C11 ${13 + gape} -11 ${13 + gape} -13 6Z`;
  inked(pen, mouth, MOUTH, 1.5);
  within(pen, mouth, () => glow(pen, [0, 11 + gape * 0.6], 3 + gape * 0.7, '#ff7ad0'));
  mirrored(pen, () => {
    drawFang(pen, [8, 8], 94, 8);
    drawFang(pen, [2.4, 9], 90, 3.4);
  });
  drawGlare(pen, { at: [-10.5, -5], radius: 6.6, colour: EYE, frown: 27, blazing: furious });
  drawGlare(pen, { at: [10.5, -5], radius: 6, colour: EYE, frown: -27, blazing: furious });
  solid(pen, 'M0 -4 Q6 1 4.5 4.5 L-4.5 4.5 Q-6 1 0 -4Z', PINK_SKIN, { ink: 1.1 });
  fill(pen, oval(-1.9, 2.2, 0.9, 1.4) + oval(1.9, 2.2, 0.9, 1.4), INK);
}

function drawHead(pen: Pen, stance: Stance): void {
  mirrored(pen, () => drawEarAndHorn(pen));
  solid(pen, HEAD, FUR, {
    ...HEAVY_INK,
    markings: () => fill(pen, 'M-7 -24 L0 -10 L3 -12 L10 -24Z', FUR.shade),
  });
  placed(pen, { at: [3, 0] }, () => drawFace(pen, stance));
}

function drawBat(pen: Pen, stance: Stance): void {
  mirrored(pen, () => {
    drawWing(pen, stance);
    drawTalons(pen, stance.furious ? 5 : 0);
  });
  solid(pen, TORSO, FUR, {
    ...HEAVY_INK,
    markings: () => line(pen, 'M-12 24 L-7 28 L-4 26 M12 24 L7 28 L4 26', 1.4, FUR.shade),
  });
  solid(pen, COLLAR, RUFF, { ink: 1.9 });
  placed(pen, { at: [3, -17], turn: 3 }, () => drawHead(pen, stance));
}

function frame(stance: Stance, box: Edges = BOX): Drawing {
  return drawing(box, (pen) => placed(pen, { at: [0, -stance.rise] }, () => drawBat(pen, stance)));
}

/** Head first, with the wings swept back. */
function drawDive(pen: Pen): void {
  const stance: Stance = { arm: 44, hand: 78, spread: 14, rise: 0, gape: 12, furious: true };
  placed(pen, { at: [8, 0], turn: 90 }, () => {
    mirrored(pen, () => {
      drawWing(pen, stance);
      drawTalons(pen, -5);
    });
    solid(pen, TORSO, FUR, HEAVY_INK);
    placed(pen, { scale: [0.8, 1] }, () => solid(pen, COLLAR, RUFF, { ink: 1.9 }));
  });
  placed(pen, { at: [24, 2], turn: -12 }, () => drawHead(pen, stance));
}

export const FLYING_BOSS = {
  move: cycle(6, (phase) =>
    frame({
      arm: -16 - cosine(phase) * 28,
      hand: 4 - cosine(phase - 40) * 34,
      spread: 38 + cosine(phase) * 5,
      rise: -cosine(phase) * 3,
      gape: 3,
      furious: false,
    }),
  ),
  windUp: [
    frame({ arm: -48, hand: -56, spread: 44, rise: 0, gape: 6, furious: true }, [-98, -74, 98, 57]),
  ],
  dive: [drawing([-72, -66, 60, 66], drawDive)],
  roar: [14, 19].map((gape) =>
    frame({ arm: -18 - gape, hand: -10 - gape, spread: 46, rise: 1, gape, furious: true }),
  ),
} satisfies Record<string, Pose>;
