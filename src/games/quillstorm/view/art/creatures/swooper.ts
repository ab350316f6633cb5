import {
  drawing,
  type Edges,
  fill,
  inked,
  line,
  type Material,
  type Placement,
  type Pose,
  placed,
  solid,
  spike,
  tube,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../kit/picture/drawing.ts';
import { drawGlare } from './anatomy.ts';

interface Stance {
  /** 1 holds the wings straight up, -1 straight down. */
  readonly lift: number;
  readonly pitch: number;
  readonly tucked?: boolean;
  readonly blazing?: boolean;
}

const BOX: Edges = [-46, -48, 36, 33];
const PLUMAGE: Material = { light: '#c08cff', base: '#8f52e6', shade: '#5a2fae' };
const FAR_PLUMAGE: Material = { light: '#8f52e6', base: '#6c3cc4', shade: '#48268c' };
const BEAK: Material = { light: '#ffe27a', base: '#ffb22e', shade: '#d4741e' };
const PALE = '#f0dcff';
const BODY = 'M-22 1 C-12 -4 -6 -8 2 -10 C12 -17 23 -10 23 -2 C23 8 12 13 2 12 C-8 11 -15 6 -22 1Z';
const WING = `M7 2 C14 -14 4 -28 -22 -37 Q-18 -29 -13 -25.5 L-20 -26 Q-17 -19 -11 -17 L-17 -16
  Q-14 -10 -9 -8.5 L-13 -6.5 Q-8 3 7 2Z`;

function drawWing(pen: Pen, placement: Placement, plumage: Material): void {
  placed(pen, placement, () =>
    solid(pen, WING, plumage, {
      ink: 1.6,
      markings: () => {
        line(pen, 'M-22 -37 Q-20 -18 -12 -3', 9, plumage === PLUMAGE ? PALE : PLUMAGE.light);
        line(
          pen,
          'M-13 -25.5 Q-5 -22 0 -16 M-11 -17 Q-4 -15 1 -10 M-9 -8.5 L0 -5',
          1.1,
          FAR_PLUMAGE.shade,
        );
      },
    }),
  );
}

function drawForkedTail(pen: Pen, spread: number): void {
  solid(pen, spike([-15, 2], 180 - spread, 26, 6, 9), FAR_PLUMAGE, { ink: 1.5 });
  solid(pen, spike([-15, 1], 180 + spread, 28, 6.5, -9), PLUMAGE, { ink: 1.5 });
}

function drawFace(pen: Pen, blazing: boolean): void {
  solid(pen, 'M20 -6 C28 -8 34 -2 32.5 5 Q29 1.5 27 2.5 L20 4 Q18 -1 20 -6Z', BEAK, { ink: 1.4 });
  line(pen, 'M20 0.5 Q25 -0.5 29 1.8', 1);
  drawGlare(pen, { at: [13, -4], radius: 4.4, colour: '#ffd83a', frown: 26, blazing });
}

function frame({ lift, pitch, tucked = false, blazing = false }: Stance): Drawing {
  const nearWing: Placement = tucked
    ? { at: [2, 0], turn: -42, scale: [0.75, 0.95] }
    : { at: [-2, -1], scale: [1, lift] };
  const farWing: Placement = tucked
    ? { at: [4, -4], turn: -34, scale: [0.7, 0.9] }
    : { at: [5, -3], turn: lift * 16, scale: [0.9, lift * 0.9] };
  return drawing(BOX, (pen) =>
    placed(pen, { at: [0, tucked ? 0 : lift * 1.5], turn: pitch }, () => {
      drawWing(pen, farWing, FAR_PLUMAGE);
      drawForkedTail(pen, tucked ? 8 : 20 + lift * 3);
      if (!tucked) tube(pen, 'M2 10 L0 15 L3 16 M0 15 L-3 16.5', 1.4, BEAK.base, 1.1);
      inked(pen, spike([11, -11], -145, 13, 4.5, -14), PALE);
      solid(pen, BODY, PLUMAGE, {
        markings: () => fill(pen, 'M24 0 Q14 0 9 5 L10 7 L3 7 L4 9 L-6 11 L20 16Z', PALE),
      });
      drawWing(pen, nearWing, PLUMAGE);
      drawFace(pen, blazing);
    }),
  );
}

export const SWOOPER = {
  move: [0.95, 0.5, -0.85, -0.45].map((lift) => frame({ lift, pitch: 0 })),
  windUp: [frame({ lift: 1.1, pitch: 14, blazing: true })],
  dive: [frame({ lift: 0, pitch: 0, tucked: true, blazing: true })],
} satisfies Record<string, Pose>;
