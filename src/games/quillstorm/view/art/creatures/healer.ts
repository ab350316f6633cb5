import {
  cosine,
  cycle,
  drawing,
  type Edges,
  glow,
  IVORY,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  type Pose,
  placed,
  sine,
  solid,
  spike,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../kit/picture/drawing.ts';
import { drawFang, drawGlare, MOUTH } from './anatomy.ts';

const BOX: Edges = [-39, -32, 39, 34];
const ORB: Material = { light: '#7cf5b0', base: '#25c47c', shade: '#128062' };
const LEAF: Material = { light: '#6fd67a', base: '#2f9c5c', shade: '#1b6650' };
const CROSS = `M-3 -8.5 L3 -8.5 L3 -3 L8.5 -3 L8.5 3 L3 3 L3 8.5 L-3 8.5 L-3 3 L-8.5 3
  L-8.5 -3 L-3 -3Z`;
const HOLLY_WING = 'M0 0 Q2 -8 7 -10 Q9 -6 14 -10 Q15 -6 21 -5 Q16 -1 17 3 Q12 1 9 6 Q6 2 0 0Z';

function drawWings(pen: Pen, turn: number): void {
  mirrored(pen, () =>
    placed(pen, { at: [15, -2], turn }, () => {
      solid(pen, HOLLY_WING, LEAF, { ink: 1.4 });
      line(pen, 'M1 -1 L16 -4', 0.9, LEAF.shade);
    }),
  );
}

function drawRoots(pen: Pen, sway: number): void {
  for (const side of [-1, 1, 0]) {
    const root = spike([side * 8, 14], 95 - side * 16, side === 0 ? 17 : 13, 5, sway);
    solid(pen, root, LEAF, { ink: 1.3 });
  }
}

function frame(phase: number, casting: boolean): Drawing {
  return drawing(BOX, (pen) => {
    drawRoots(pen, cosine(phase) * 18);
    drawWings(pen, casting ? -52 + cosine(phase) * 8 : -12 + sine(phase + 45) * 30);
    mirrored(pen, () => solid(pen, spike([10, -14], -48, 15, 6.5, -30), IVORY, { ink: 1.4 }));
    solid(pen, oval(0, 0, 19), ORB, {
      markings: () => {
        glow(pen, [1, -6], casting ? 24 + cosine(phase) * 4 : 13, '#eaffe0');
        line(pen, 'M-15 -5 Q-14 -11 -9 -14', 2, '#ffffffc0');
      },
    });
    placed(pen, { at: [1.5, -8], scale: [0.95, 0.95] }, () =>
      inked(pen, CROSS, WHITE, casting ? 0.6 : 1.1),
    );
    drawGlare(pen, { at: [-6.5, 5], radius: 4, colour: '#ffd83a', frown: 26, blazing: casting });
    drawGlare(pen, { at: [10, 5], radius: 3.7, colour: '#ffd83a', frown: -26, blazing: casting });
    if (casting) inked(pen, oval(2, 13, 3, 2.6), MOUTH, 0.9);
    else line(pen, 'M-4 12 Q2 15.5 8.5 11.5', 1.3);
    drawFang(pen, [4, 13], 90, 3);
  });
}

export const HEALER = {
  move: cycle(4, (phase) => frame(phase, false)),
  cast: cycle(2, (phase) => frame(phase, true)),
} satisfies Record<string, Pose>;
