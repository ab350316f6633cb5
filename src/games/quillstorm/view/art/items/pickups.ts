import {
  burst,
  drawing,
  fill,
  glow,
  INK,
  line,
  type Material,
  mirrored,
  oval,
  type Pose,
  placed,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { halo } from '../../../../../kit/picture/gradient.ts';

const CYAN: Material = { light: '#eaffff', base: '#5cecff', shade: '#1ea8dc' };
const PEARL: Material = { light: WHITE, base: '#ececec', shade: '#b0b0b0' };
const WOOD: Material = { light: '#d07c3c', base: '#a0522c', shade: '#6a3024' };
const GOLD: Material = { light: '#fff4a8', base: '#ffc832', shade: '#d0861c' };

function drawGlint(pen: Pen, at: XY, radius: number): void {
  placed(pen, { at }, () => fill(pen, burst(4, radius * 0.12, radius), WHITE));
}

function drawQuillPickup(pen: Pen): void {
  glow(pen, [0, 0], 20, '#3ce0ff');
  placed(pen, { turn: -52 }, () => {
    solid(pen, 'M-15 0 C-12 -6 2 -5 16 0 C2 5 -12 6 -15 0Z', CYAN, {
      ink: 1.2,
      markings: () => line(pen, 'M-6 -5 L-6 5', 3.2, '#167cc0'),
    });
    line(pen, 'M-2 -0.8 L9 -0.4', 1.3, WHITE);
  });
  drawGlint(pen, [-8, -8], 4);
  drawGlint(pen, [9, 6], 3);
}

function drawXpOrb(pen: Pen): void {
  glow(pen, [0, 0], 12, WHITE);
  const gem = oval(0, 0, 7);
  line(pen, gem, 2, '#505050');
  fill(
    pen,
    gem,
    halo(pen, [1, 3], 11, [
      [0.2, PEARL.light],
      [0.55, PEARL.base],
      [1, PEARL.shade],
    ]),
  );
  fill(pen, oval(-2.2, -3.4, 2.6, 1.8), WHITE);
}

function drawChest(pen: Pen, glint: XY): void {
  glow(pen, [0, -2], 30, '#ffd24a');
  solid(pen, 'M-20 -3 L20 -3 L18.5 14.2 L-18.5 14.200Z', WOOD, {
    markings: () => line(pen, 'M-20 3.5 L20 3.5 M-20 9 L20 9', 0.9, WOOD.shade),
  });
  solid(pen, 'M-21 -3 C-22 -14 -17 -18 -11 -18 L11 -18 C17 -18 22 -14 21 -3Z', WOOD, {
    markings: () => line(pen, 'M-21 -11.5 L21 -11.5', 0.9, WOOD.shade),
  });
  mirrored(pen, () => {
    solid(
      pen,
      'M10 -18 L14.5 -17.5 Q18 -12 17 -3 L16 14.2 L11.5 14.2 L12.5 -3 Q13 -12 10 -18Z',
      GOLD,
      { ink: 0.9 },
    );
    fill(pen, oval(14, 9.5, 0.9) + oval(14.5, -10, 0.9), WOOD.shade);
  });
  tube(pen, 'M-21 -3 L21 -3', 2.6, GOLD.base, 1.1);
  solid(pen, 'M-5 -7 L5 -7 L5 2 L0 6 L-5 2Z', GOLD, { ink: 1.1 });
  fill(pen, oval(0, -2.4, 1.7) + spike([0, 2.4], -90, 5, 2.2), INK);
  drawGlint(pen, glint, 7);
  drawGlint(pen, [-glint[0], -glint[1] - 10], 4);
}

function drawShield(pen: Pen): void {
  const bubble = oval(0, 0, 41);
  fill(
    pen,
    bubble,
    halo(pen, [0, 0], 41, [
      [0.55, '#7cdcff08'],
      [0.87, '#7cdcff40'],
      [1, '#c4f4ffb0'],
    ]),
  );
  line(pen, bubble, 1.4, '#e4fbffe0');
  line(pen, 'M-33 -12 Q-28 -27 -14 -32.5', 3.2, '#ffffffc8');
  line(pen, 'M32 16 Q27 27 16 32', 1.8, '#ffc8f890');
  fill(pen, oval(-7, -34.5, 1.8), '#ffffffc8');
}

export const PICKUPS = {
  quillPickup: [drawing([-20, -20, 20, 20], drawQuillPickup)],
  xpOrb: [drawing([-12, -12, 12, 12], drawXpOrb)],
  chest: [
    drawing([-30, -32, 30, 28], (pen) => drawChest(pen, [-15, -16])),
    drawing([-30, -32, 30, 28], (pen) => drawChest(pen, [18, -12])),
  ],
  shield: [drawing([-43, -43, 43, 43], drawShield)],
} satisfies Record<string, Pose>;
