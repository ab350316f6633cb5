import { mix } from '../../../../../../kit/picture/colour.ts';
import { type Easel, LEFT, RIGHT, TOP, unevenSteps } from '../easel.ts';
import { fillEllipse, leaf, ribbon, shoot, stationAt, TURN, taper } from '../shapes.ts';
import type { Tones } from '../tones.ts';

const DOWN = TURN / 4;

/** A mass of one colour with a leafy edge, along the half of it that `facing` points to. */
export function leafMass(
  easel: Easel,
  x: number,
  y: number,
  radius: number,
  leafSize: number,
  colour: string,
  facing: 'up' | 'down',
): void {
  const { pen, between } = easel;
  const start = facing === 'up' ? TURN / 2 : 0;
  fillEllipse(pen, x, y, radius * 0.94, radius * 0.58, colour);
  for (const angle of unevenSteps(easel, start - 0.3, start + 3.4, (leafSize * 0.74) / radius)) {
    const out = radius * between(0.78, 0.96);
    const stalk = {
      x: x + Math.cos(angle) * out,
      y: y + Math.sin(angle) * out * 0.6,
      heading: angle + between(-0.8, 0.8),
    };
    leaf(pen, stalk, leafSize * between(0.8, 1.25), colour, 0.55);
  }
}

/** A bush seen from above, or a bough seen from below. The light catches the edge it is `facing`. */
export function clump(
  easel: Easel,
  x: number,
  y: number,
  radius: number,
  leafSize: number,
  [shade, body, light]: Tones,
  facing: 'up' | 'down' = 'up',
): void {
  const { pen, between } = easel;
  const side = facing === 'up' ? -1 : 1;
  leafMass(easel, x, y, radius, leafSize, body, facing);
  leafMass(
    easel,
    x + between(-6, 6),
    y - side * radius * 0.28,
    radius * 0.88,
    leafSize,
    shade,
    facing,
  );
  for (const angle of unevenSteps(easel, 0.3, 2.9, (leafSize * 0.9) / radius)) {
    const stalk = {
      x: x + Math.cos(angle) * radius * between(0.7, 0.95),
      y: y + side * Math.sin(angle) * radius * between(0.4, 0.62),
      heading: side * angle + between(-0.9, 0.9),
    };
    leaf(pen, stalk, leafSize * between(0.7, 1), mix(body, light, between(0.3, 1)));
  }
}

/** A roof of leaves that hangs `droop` lower in the corners than in the middle. */
export function canopy(easel: Easel, middle: number, droop: number, tones: Tones): void {
  const { pen, between } = easel;
  const hemAt = (x: number): number => middle - 26 + droop * Math.abs((x - 720) / 720) ** 2.4;
  ribbon(pen, tones[0], 20, (t) => {
    const x = LEFT + (RIGHT - LEFT) * t;
    return [
      [x, TOP],
      [x, hemAt(x)],
    ];
  });
  for (let x = LEFT; x < RIGHT + 40; x += between(80, 110)) {
    clump(easel, x, hemAt(x) + between(-12, 16), between(72, 92), 24, tones, 'down');
  }
}

/** A hanging strand whose leaves shrink and brighten towards its tip. */
export function vine(
  easel: Easel,
  x: number,
  y: number,
  length: number,
  [shade, body, light]: Tones,
  leafSize = 15,
): void {
  const { pen, between } = easel;
  const sway = between(-0.16, 0.16);
  const stem = shoot({ x, y, heading: DOWN + sway }, length, -sway * 2.5);
  taper(pen, stem, leafSize / 6, 0.8, shade);
  let side = 1;
  for (const t of unevenSteps(easel, 0.05, 1, (leafSize * 0.58) / length)) {
    side = -side;
    const stalk = { ...stationAt(stem, t), heading: DOWN + side * between(0.5, 1.2) };
    leaf(pen, stalk, leafSize * (1.1 - t * 0.45), mix(body, light, t * between(0.3, 1)));
  }
}

/** Leaves that creep over a wall or trunk, thickest at the centre. */
export function ivy(
  { pen, between }: Easel,
  x: number,
  y: number,
  width: number,
  height: number,
  tones: Tones,
): void {
  for (const [depth, colour] of tones.entries()) {
    for (let count = (width * height) / (190 + depth * depth * 70); count > 0; count--) {
      const rise = between(-0.5, 0.5) + between(-0.5, 0.5);
      const across = between(-0.5, 0.5) * (1 - Math.abs(rise)) + Math.sin(rise * 6) * 0.22;
      const stalk = {
        x: x + across * width,
        y: y + rise * height * 0.7,
        heading: DOWN + between(-1, 1),
      };
      leaf(pen, stalk, between(13, 20) - depth * 2, colour, 0.65);
    }
  }
}
