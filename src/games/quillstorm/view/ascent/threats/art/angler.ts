import {
  cycle,
  drawing,
  type Edges,
  fill,
  inked,
  line,
  type Material,
  oval,
  type Pose,
  placed,
  sine,
  solid,
  towards,
  tube,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../../kit/picture/drawing.ts';
import { drawFang, drawGlare, MOUTH } from '../../../art/creatures/anatomy.ts';

interface Stance {
  readonly phase: number;
  /** How far the jaw hangs, in degrees. */
  readonly gape: number;
  readonly isLit: boolean;
}

const BOX: Edges = [-46, -44, 64, 76];
const SKIN: Material = { light: '#6fa8ff', base: '#3c62d8', shade: '#28308c' };
const JAW: Material = { light: '#cfe2ff', base: '#8fb0f4', shade: '#4c62c0' };
const WING: Material = { light: '#f0fbff', base: '#b4dcf8', shade: '#7c9ce0' };
const LAMP: Material = { light: '#ffffff', base: '#fff27a', shade: '#ffb830' };
const DARK_LAMP: Material = { light: '#8a90b0', base: '#5a6088', shade: '#383a60' };
/** Where the rules hang the lure. */
const LURE: XY = [44, 62];
const BODY = 'M-24 2 C-22 -20 6 -26 21 -12 Q26 -6 25 -1 L2 4 L14 14 C0 23 -20 18 -24 2Z';

function drawWing(pen: Pen, at: XY, turn: number): void {
  placed(pen, { at, turn }, () =>
    solid(pen, 'M0 0 C-12 -8 -10 -24 -2 -25 C7 -24 7 -8 0 0Z', WING, {
      ink: 1.3,
      markings: () => line(pen, 'M0 0 L-2 -20 M-1 -9 L-6 -16 M-1 -9 L3 -16', 0.8, WING.shade),
    }),
  );
}

function drawLure(pen: Pen, isLit: boolean): void {
  tube(pen, 'M8 -18 C18 -42 46 -36 46 -10', 2.4, SKIN.light, 1.2);
  tube(pen, `M46 -10 Q47 25 ${LURE}`, 0.9, JAW.light, 0.8);
  placed(pen, { at: LURE }, () => {
    solid(pen, 'M0 -11 C12 -4 10 10 0 10 C-10 10 -12 -4 0 -11Z', isLit ? LAMP : DARK_LAMP, {
      ink: 1.3,
    });
    inked(pen, 'M-6 -4 L0 -13 L6 -4 L2 -6 L0 -3 L-2 -6Z', SKIN.base, 0.9);
  });
}

function drawJaw(pen: Pen): void {
  for (const x of [11, 18, 25]) drawFang(pen, [x, -1], -92, 4 + x * 0.26);
  solid(pen, 'M-3 0 L29 -2 C30 11 12 17 -1 10Z', JAW, { ink: 1.6 });
}

function frame({ phase, gape, isLit }: Stance): Drawing {
  return drawing(BOX, (pen) => {
    drawWing(pen, [-3, -16], -8 + sine(phase) * 20);
    placed(pen, { at: [-21, 2], turn: sine(phase) * 14 }, () =>
      solid(pen, 'M2 -4 L-17 -15 L-13 -4 L-20 0 L-13 4 L-17 14 L2 5Z', SKIN, { ink: 1.5 }),
    );
    drawLure(pen, isLit);
    fill(pen, `M0 2 L23 -3 L${towards([0, 5], gape, 26)} L6 14Z`, MOUTH);
    for (const x of [14, 21]) drawFang(pen, [x, 0], 88, 6);
    solid(pen, BODY, SKIN, {
      markings: () => fill(pen, oval(-15, 2, 1.8) + oval(-9, 7, 2) + oval(-16, -5, 1.3), '#9ff8ff'),
    });
    placed(pen, { at: [0, 6], turn: gape }, () => drawJaw(pen));
    drawGlare(pen, { at: [7, -9], radius: 5.2, colour: '#ffe14a', frown: 20, blazing: gape > 20 });
    drawWing(pen, [-9, -12], -42 - sine(phase) * 26);
  });
}

export const ANGLER = {
  lure: cycle(3, (phase) => frame({ phase, gape: 9, isLit: true })),
  move: cycle(3, (phase) => frame({ phase, gape: 0, isLit: false })),
  windUp: cycle(2, (phase) => frame({ phase: phase + 90, gape: 38, isLit: false })),
} satisfies Record<string, Pose>;
