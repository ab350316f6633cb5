import {
  between,
  cosine,
  drawing,
  type Edges,
  fill,
  glow,
  INK,
  IVORY,
  inked,
  line,
  type Material,
  oval,
  placed,
  sine,
  solid,
  spike,
  tube,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';

export const MOUTH = '#5c1128';
export const TONGUE = '#f4647f';
export const PINK_SKIN: Material = { light: '#ffcbc4', base: '#f79aa2', shade: '#cf6884' };

/**
 * A creature that stands on the bottom of its hit box. `box` and `paint` measure from the ground
 * under it; the drawing's origin is the hit box's centre.
 */
export function standing(hitHeight: number, box: Edges, paint: (pen: Pen) => void): Drawing {
  const [left, top, right, bottom] = box;
  const ground = hitHeight / 2;
  return drawing([left, top + ground, right, bottom + ground], (pen) =>
    placed(pen, { at: [0, ground] }, () => paint(pen)),
  );
}

/** Where a walking foot is: it swings forward through the air and pushes back on the ground. */
export function footfall(phase: number, reach: number, lift: number): XY {
  return [-cosine(phase) * reach, -Math.max(0, sine(phase)) * lift];
}

export interface Leg {
  readonly hip: XY;
  /** The sole: x from the hip, y from the ground. */
  readonly foot: XY;
  readonly width: number;
  readonly colour: string;
  readonly paw: string;
}

export function drawLeg(pen: Pen, { hip, foot, width, colour, paw }: Leg): void {
  const ankle: XY = [hip[0] + foot[0], foot[1] - width / 2 - 2];
  const [kneeX, kneeY] = between(hip, ankle);
  tube(pen, `M${hip} Q${kneeX - 2} ${kneeY} ${ankle}`, width, colour);
  placed(pen, { at: [ankle[0] + 1, foot[1] - 1.5], scale: [width / 6, width / 6] }, () => {
    inked(pen, 'M-4.5 0 C-6 -6 6 -6.5 7 -1.5 Q7 0 5 0Z', paw, 9 / width);
    line(pen, 'M1.5 0 L1.2 -1.8 M4.3 0 L4 -1.8', 0.9);
  });
}

export interface Glare {
  readonly at: XY;
  readonly radius: number;
  /** #rrggbb */
  readonly colour: string;
  /** How steeply the brow falls to the right, in degrees. Negative for the far eye of a pair. */
  readonly frown: number;
  readonly blazing?: boolean | undefined;
}

/** The bright, scowling eye that all foes share and no friend has. */
export function drawGlare(pen: Pen, { at, radius, colour, frown, blazing }: Glare): void {
  const drop = sine(frown) * 6;
  const brow = `M-6 ${-2.5 - drop} L6 ${-2.5 + drop}`;
  const eyeball = oval(0, 0, 5);
  if (blazing) glow(pen, at, radius * 2.6, colour);
  placed(pen, { at, scale: [radius / 5, radius / 5] }, () => {
    within(pen, `${brow} L9 9 L-9 9Z`, () => {
      inked(pen, eyeball, colour, 1.3);
      fill(pen, oval(0.3, 0, 3.6), blazing ? WHITE : '#ffffff70');
      fill(pen, blazing ? oval(1.4, 0.6, 0.9, 2.2) : oval(1.4, 0.5, 1.8, 3), INK);
      if (!blazing) fill(pen, oval(0.7, -0.3, 0.8), WHITE);
    });
    line(pen, brow, 2.2);
  });
}

/** A shiny dark eye for friends. */
export function drawKindEye(pen: Pen, at: XY, radiusX: number, radiusY: number): void {
  placed(pen, { at, scale: [radiusX, radiusY] }, () => {
    fill(pen, oval(0, 0, 1), INK);
    fill(pen, oval(0.05, 0.48, 0.58, 0.36), '#9a5426');
    fill(pen, oval(0.08, 0.1, 0.55, 0.5), INK);
    fill(pen, oval(0.25, -0.38, 0.42, 0.34), WHITE);
    fill(pen, oval(-0.35, 0.35, 0.18, 0.15), WHITE);
  });
}

export function drawFang(pen: Pen, root: XY, angle: number, length: number): void {
  inked(pen, spike(root, angle, length, length * 0.6), IVORY.light, 0.8);
}

export function drawEar(pen: Pen, at: XY, radius: number, fur: Material): void {
  solid(pen, oval(...at, radius), fur, { ink: 1.5 });
  fill(pen, oval(at[0] + radius * 0.1, at[1] + radius * 0.1, radius * 0.62), PINK_SKIN.shade);
  fill(pen, oval(at[0] + radius * 0.2, at[1] + radius * 0.25, radius * 0.45), PINK_SKIN.base);
}

export function drawNose(pen: Pen, at: XY, radius: number, colour: string): void {
  inked(pen, oval(...at, radius, radius * 0.8), colour, 1);
  fill(pen, oval(at[0], at[1] - radius * 0.35, radius * 0.48, radius * 0.26), '#ffffffc0');
}

/** Little strokes of fur, swept back. */
export function drawFurMarks(pen: Pen, marks: readonly XY[], size: number, colour: string): void {
  for (const [x, y] of marks) {
    fill(pen, spike([x, y], 185, size, size * 0.22, -18), colour);
    fill(pen, spike([x + size * 0.3, y + size * 0.35], 180, size, size * 0.22, -18), colour);
  }
}
