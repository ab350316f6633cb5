import {
  burst,
  drawing,
  fill,
  glow,
  line,
  oval,
  type Pose,
  placed,
  type Shape,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { fade, halo } from '../../../../../kit/picture/gradient.ts';

const CLEAR = '#ffffff00';
const GREY = '#c8c8c8';
const CLOUD = oval(-6, 2, 7) + oval(0, -4, 8) + oval(7, 1, 6.5) + oval(1, 5, 7);
const CLOD = 'M-4.5 -1 L-1.5 -4.5 L3.5 -3.5 L4.5 1.5 L1 4.5 L-3.5 3.500Z';

function stillPose(width: number, height: number, paint: (pen: Pen) => void): Pose {
  return [drawing([-width / 2, -height / 2, width / 2, height / 2], paint)];
}

function drawShaded(pen: Pen, shape: Shape, depth: number): void {
  fill(pen, shape, GREY);
  within(pen, shape, () => placed(pen, { at: [depth / 2, -depth] }, () => fill(pen, shape, WHITE)));
}

function drawSpark(pen: Pen): void {
  const streak = fade(
    pen,
    [-8, 0],
    [4, 0],
    [
      [0, '#ffffff40'],
      [1, WHITE],
    ],
  );
  fill(pen, 'M-8 0 L4 -2.4 Q8 -2 8 0 Q8 2 4 2.400Z', streak);
}

function drawLeaf(pen: Pen): void {
  fill(pen, 'M-6 0 Q-1 -7 6 0 Q-1 7 -6 0Z', WHITE);
  line(pen, 'M-5.5 0 L3 0', 0.8, GREY);
}

function drawBeam(pen: Pen): void {
  pen.fillStyle = fade(
    pen,
    [0, -5],
    [0, 5],
    [
      [0, CLEAR],
      [0.4, WHITE],
      [0.6, WHITE],
      [1, CLEAR],
    ],
  );
  pen.fillRect(-16, -5, 32, 10);
}

function drawShadow(pen: Pen): void {
  pen.scale(1, 0.25);
  fill(
    pen,
    oval(0, 0, 24),
    halo(pen, [0, 0], 24, [
      [0.35, WHITE],
      [1, CLEAR],
    ]),
  );
}

/** White, so that they can be tinted. */
export const PARTICLES = {
  glow: stillPose(64, 64, (pen) => glow(pen, [0, 0], 32, WHITE)),
  ring: stillPose(126, 126, (pen) => line(pen, oval(0, 0, 60), 3, WHITE)),
  spark: stillPose(18, 6, drawSpark),
  star: stillPose(20, 20, (pen) => fill(pen, burst(4, 1.6, 9), WHITE)),
  puff: stillPose(30, 26, (pen) => drawShaded(pen, CLOUD, 3)),
  leaf: stillPose(14, 8, drawLeaf),
  clod: stillPose(10, 10, (pen) => drawShaded(pen, CLOD, 2)),
  dot: stillPose(8, 8, (pen) => fill(pen, oval(0, 0, 3), WHITE)),
  plus: stillPose(14, 14, (pen) => line(pen, 'M-4.2 0 L4.2 0 M0 -4.2 L0 4.2', 3.6, WHITE)),
  beam: stillPose(32, 10, drawBeam),
  shadow: stillPose(48, 12, drawShadow),
  bar: stillPose(48, 6, (pen) => line(pen, 'M-21.5 0 L21.5 0', 5, WHITE)),
} satisfies Record<string, Pose>;
