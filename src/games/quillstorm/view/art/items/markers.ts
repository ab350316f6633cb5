import {
  cosine,
  cycle,
  drawing,
  fill,
  glow,
  INK,
  inked,
  line,
  type Material,
  oval,
  type Pose,
  placed,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { halo } from '../../../../../kit/picture/gradient.ts';

const EARTH: Material = { light: '#c8925c', base: '#94603c', shade: '#5e3a2c' };
const AMBER: Material = { light: '#fff08a', base: '#ffc02e', shade: '#f0821e' };
const BROKEN_GROUND = `M-58 -1.5 L-44 -7 L-36 -6 L-29 -12 L-19 -10 L-11 -17 L0 -14 L10 -18
  L20 -11 L30 -13 L37 -7
  L46 -7 L58 -1.5Z`;
const FISSURES = `M-52 -2 L-38 -4 L-34 -7 L-32 -4 L-22 -5 L-18 -11 L-16 -5 L-6 -7 L-3 -10
  L0 -15 L2 -9 L6 -6
  L15 -6 L20 -12 L21 -5 L32 -4 L37 -8 L38 -4 L52 -2Z`;

function drawClod(pen: Pen, at: XY, size: number): void {
  placed(pen, { at, turn: at[0] * 20, scale: [size, size] }, () =>
    solid(pen, 'M-4 -1 L-1.5 -4 L3 -3 L4 1.5 L1 4 L-3 3Z', EARTH, { ink: 1 / size }),
  );
}

function mound(phase: number): Drawing {
  const heave = cosine(phase) * 1.5;
  const heap = `M-25 -1 Q-21 -7 -15 -6 Q-12 ${-12 + heave} -5 -11 Q2 ${-18 - heave} 10 -12
    Q18 ${-13 + heave} 19 -6 Q24 -6 25 -1Z`;
  return drawing([-28, -24, 28, 1], (pen) => {
    solid(pen, heap, EARTH, {
      markings: () => line(pen, 'M-12 -4 Q-8 -8 -4 -5 M4 -7 Q8 -10 12 -6', 1.1, EARTH.shade),
    });
    drawClod(pen, [-12 + heave * 2, -16 - heave], 0.5);
    drawClod(pen, [16 + heave * 2, -17 + heave], 0.6);
  });
}

function drawCrack(pen: Pen): void {
  placed(pen, { at: [0, -11], scale: [1, 0.25] }, () => glow(pen, [0, 0], 60, '#ff8a2e'));
  solid(pen, BROKEN_GROUND, EARTH, { ink: 1.5 });
  const embers = halo(pen, [0, -4], 58, [
    [0, '#fff4b8'],
    [0.5, '#ffb02e'],
    [1, '#f5521e'],
  ]);
  inked(pen, FISSURES, embers, 1);
  for (const x of [-46, -24, 25, 43]) drawClod(pen, [x, -26 + Math.abs(x) * 0.28], 0.5);
}

function drawArrival(pen: Pen): void {
  const briar = 'M3 0 C12 -10 26 -4 29 12 C23 0 13 -3 3 0Z';
  glow(pen, [0, 0], 16, WHITE);
  for (let turn = 0; turn < 360; turn += 72) {
    placed(pen, { turn }, () => {
      for (const part of [briar, spike([14, -4], -62, 7, 3.5), spike([22, 0], -24, 8, 3.5)])
        fill(pen, part, WHITE);
    });
  }
}

function drawWarning(pen: Pen): void {
  solid(
    pen,
    'M-6 -12 L6 -12 Q10 -12 9.5 -8 L6 9 Q5 12.5 0 12.5 Q-5 12.5 -6 9 L-9.5 -8 Q-10 -12 -6 -12Z',
    AMBER,
  );
  inked(pen, `M-2 -8 L2 -8 L1 2 L-1 2Z${oval(0, 7.2, 1.6)}`, INK, 0.6);
}

function drawCrosshair(pen: Pen): void {
  const sights = 'M0 -13 L0 -6.5 M0 13 L0 6.5 M-13 0 L-6.5 0 M13 0 L6.5 0';
  tube(pen, oval(0, 0, 9.5) + sights, 1.8, WHITE, 1.3);
  inked(pen, oval(0, 0, 1.3), WHITE);
}

function drawBeacon(pen: Pen): void {
  inked(pen, 'M-11 -8 L0 -4 L11 -8 L0 8Z', WHITE, 2.2);
}

export const MARKERS = {
  beacon: [drawing([-15, -12, 15, 12], drawBeacon)],
  mound: cycle(2, mound),
  crack: [drawing([-61, -26, 61, 4], drawCrack)],
  arrival: [drawing([-33, -33, 33, 33], drawArrival)],
  warning: [drawing([-12, -15, 12, 15], drawWarning)],
  crosshair: [drawing([-16, -16, 16, 16], drawCrosshair)],
} satisfies Record<string, Pose>;
