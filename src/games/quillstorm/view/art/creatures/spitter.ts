import {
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
  type Pose,
  placed,
  sine,
  solid,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { drawGlare, drawLeg, footfall, MOUTH, standing } from './anatomy.ts';

interface Stance {
  readonly phase: number;
  /** How full the throat is, from 0 to 1. */
  readonly swell: number;
  readonly lean: number;
  readonly spitting?: boolean;
}

const BOX: Edges = [-29, -52, 35, 1];
const HIDE: Material = { light: '#a3d94e', base: '#5caa38', shade: '#2f7040' };
const THROAT: Material = { light: '#fbffb0', base: '#e6f060', shade: '#a8c43c' };
const TOADSTOOL: Material = { light: '#ffa25c', base: '#ec6a3c', shade: '#b03c34' };
const BODY = `M-22 -12 C-24 -27 -12 -35 0 -36 C12 -39 24 -34 25 -25 C26 -18 20 -15 18 -11
  C14 -2 -20 0 -22 -12Z`;
const DROOL = 'M17 -23 L21.5 -23 Q20 -21 21 -18.5 C21.5 -15 17 -15 17.5 -18.5 Q18.5 -21 17 -23Z';
const WARTS: readonly (readonly [x: number, y: number, radius: number])[] = [
  [-14, -25, 2.6],
  [-7, -30, 1.8],
  [-6, -23, 2],
  [-19, -19, 1.4],
  [-1, -28, 1.1],
];

function drawHide(pen: Pen): void {
  fill(pen, 'M2 -22 Q14 -20 27 -25 L24 0 L-4 0 Q-2 -14 2 -22Z', '#e9eda0');
  line(pen, 'M4 -12 Q11 -10 18 -13 M2 -8 Q9 -6 15 -8.5', 1, '#b2c268');
  for (const [x, y, radius] of WARTS) {
    fill(pen, oval(x, y + 0.7, radius + 0.4), HIDE.shade);
    fill(pen, oval(x, y, radius), '#d6ee6a');
  }
}

function drawToadstool(pen: Pen): void {
  tube(pen, 'M0 3 L0 -5', 2.6, IVORY.base, 1.2);
  solid(pen, 'M-6.5 -5 C-6 -13 6 -13 6.5 -5 Q0 -3 -6.5 -5Z', TOADSTOOL, { ink: 1.3 });
  fill(pen, oval(-2.5, -7.5, 1.3) + oval(2.5, -7, 1), IVORY.light);
}

function drawMouth(pen: Pen, { swell, spitting }: Stance): void {
  if (swell > 0) {
    const radius = 7 + swell * 6;
    const centre: XY = [14 + swell * 4, -15 - swell];
    solid(pen, oval(...centre, radius, radius * 0.85), THROAT, {
      markings: () => glow(pen, centre, radius, WHITE),
    });
  }
  if (spitting) {
    solid(pen, oval(23, -24, 6.5, 8.5), HIDE, { ink: 1.4 });
    inked(pen, oval(24, -24, 4, 6), MOUTH, 0.8);
    fill(pen, oval(24.5, -21.5, 3, 3), THROAT.base);
    return;
  }
  tube(pen, 'M2 -20.5 Q8 -26.5 25 -24.5', 2.2, HIDE.light, 1.1);
  if (swell === 0) inked(pen, DROOL, '#b6ff2e', 0.7);
}

function drawEyes(pen: Pen, blazing: boolean): void {
  solid(pen, oval(18, -37, 5.5), HIDE, { ink: 1.5 });
  drawGlare(pen, { at: [19, -36.5], radius: 3.6, colour: '#ffb020', frown: -14, blazing });
  solid(pen, oval(6, -37, 7), HIDE, { ink: 1.5 });
  drawGlare(pen, { at: [6.8, -36], radius: 4.9, colour: '#ffb020', frown: 16, blazing });
  fill(pen, oval(21, -29.3, 0.7) + oval(17.5, -29, 0.7), INK);
}

function frame(stance: Stance): Drawing {
  const { phase, swell, lean } = stance;
  const hind = footfall(phase + 180, 4, 3);
  return standing(35, BOX, (pen) => {
    drawLeg(pen, { hip: [13, -12], foot: hind, width: 4.5, colour: HIDE.shade, paw: HIDE.base });
    placed(pen, { at: [0, -1 - Math.abs(sine(phase)) * 1.5], turn: lean }, () => {
      placed(pen, { at: [-12, -34], turn: -22 + sine(phase) * 8 }, () => drawToadstool(pen));
      solid(pen, BODY, HIDE, { markings: () => drawHide(pen) });
      drawMouth(pen, stance);
      drawEyes(pen, swell > 0);
    });
    solid(pen, oval(-15 + hind[0] * 0.4, -11 + hind[1], 9, 8), HIDE, { ink: 1.5 });
    drawLeg(pen, {
      hip: [-14, -6 + hind[1]],
      foot: hind,
      width: 6,
      colour: HIDE.base,
      paw: HIDE.light,
    });
    drawLeg(pen, {
      hip: [0, -14],
      foot: footfall(phase, 4, 3),
      width: 5,
      colour: HIDE.base,
      paw: HIDE.light,
    });
  });
}

export const SPITTER = {
  move: cycle(4, (phase) => frame({ phase, swell: 0, lean: -sine(phase) * 3 })),
  windUp: [frame({ phase: 0, swell: 0.5, lean: -5 }), frame({ phase: 0, swell: 1, lean: -9 })],
  spit: [frame({ phase: 0, swell: 0, lean: 7, spitting: true })],
} satisfies Record<string, Pose>;
