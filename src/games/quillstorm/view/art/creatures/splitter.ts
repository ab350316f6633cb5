import {
  cosine,
  cycle,
  type Edges,
  fill,
  glow,
  inked,
  line,
  type Material,
  oval,
  type Pose,
  placed,
  sine,
  solid,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { drawFang, drawGlare, MOUTH, standing, TONGUE } from './anatomy.ts';

const JELLY: Material = { light: '#f08cf5', base: '#bb4ad8', shade: '#7c2aae' };
const EYE = '#fff2a0';
const SEAM = 'M0 -39 L-2.5 -33 L2 -27 L-2 -21 L2 -15 L-2 -9 L1 -2';
const TWINS = `M0 -38 C6 -50 25 -47 26 -27 C26 -17 31 -12 30 -6 Q29 -1.8 22 -1.8 L6 -1.8 L0 -3.5
  L-6 -1.8 L-22 -1.8 Q-29 -1.8 -30 -6 C-31 -12 -26 -17 -26 -27 C-25 -47 -6 -50 0 -38Z`;
const HALF = `M-7 -33 C4 -36 17 -27 17 -16 C17 -11 21 -9 20 -5 Q19 -1.8 13 -1.8 L-13 -1.8 L-19 -4
  L-14 -9 L-19 -14 L-13 -18 L-17 -24 L-10 -26Z`;

function drawBubbles(pen: Pen, [x, y]: XY): void {
  glow(pen, [x, y], 12, '#ff8ae0');
  fill(pen, oval(x - 5, y, 1.8) + oval(x + 1, y + 2, 1.1) + oval(x + 7, y - 1, 1.4), '#ffd6fa90');
}

function drawEyePair(pen: Pen, [x, y]: XY, frown: number, colour: string): void {
  drawGlare(pen, { at: [x + 4.8, y], radius: 3.5, colour, frown: -frown });
  drawGlare(pen, { at: [x - 4.3, y], radius: 4.1, colour, frown });
}

function drawSnarl(pen: Pen, at: XY): void {
  placed(pen, { at }, () => {
    const mouth = 'M-6.5 -2 Q0 0 6.5 -2.5 C6 7 -5 7 -6.5 -2Z';
    inked(pen, mouth, MOUTH, 1);
    within(pen, mouth, () => fill(pen, oval(0, 5, 3.6, 2.4), TONGUE));
    drawFang(pen, [-3.4, -1.2], 90, 3.6);
    drawFang(pen, [3.4, -1.4], 90, 3.6);
  });
}

/** One twin is eager and the other sulks. */
function drawTwins(pen: Pen): void {
  solid(pen, TWINS, JELLY, {
    markings: () => {
      fill(pen, `${SEAM} L-40 0 L-40 -60 L0 -60Z`, '#5a2fd030');
      drawBubbles(pen, [-16, -8]);
      drawBubbles(pen, [16, -8]);
      line(pen, SEAM, 5, '#ffc4fa');
      line(pen, SEAM, 2.2);
      line(pen, 'M-21 -35 Q-19 -40 -14 -41 M7 -38 Q9 -41 13 -41', 2.2, '#ffffffd0');
    },
  });
  drawEyePair(pen, [-13, -27], 6, EYE);
  drawEyePair(pen, [14.5, -28], 22, EYE);
  drawFang(pen, [-9.5, -17], -90, 3.4);
  line(pen, 'M-18 -15 Q-13 -19 -7 -15.5', 1.5);
  drawSnarl(pen, [15, -17]);
}

function drawHalf(pen: Pen): void {
  solid(
    pen,
    HALF,
    { ...JELLY, light: '#ff94e4', base: '#d648cc' },
    {
      markings: () => {
        drawBubbles(pen, [-2, -7]);
        line(pen, 'M-10 -26 L-17 -24 L-13 -18 L-19 -14 L-14 -9 L-19 -4', 4, '#ffc4fa');
        line(pen, 'M-5 -29 Q0 -30.5 4 -29', 2, '#ffffffd0');
      },
    },
  );
  drawEyePair(pen, [5, -19.5], 34, '#ffb02e');
  drawSnarl(pen, [6, -10.5]);
}

/** Jelly has no legs: it gets about by stretching and slumping. */
function wobbling(
  hitHeight: number,
  box: Edges,
  paint: (pen: Pen) => void,
): Record<'move' | 'jump', Pose> {
  const frame = (stretch: number, lean: number): Drawing =>
    standing(hitHeight, box, (pen) => {
      pen.transform(1 - stretch, 0, -lean, 1 + stretch, 0, 0);
      paint(pen);
    });
  return {
    move: cycle(4, (phase) => frame(sine(phase) * 0.08, 0.04 + cosine(phase) * 0.08)),
    jump: [frame(0.18, 0.1)],
  };
}

export const SPLITTER = wobbling(35, [-36, -57, 36, 1], drawTwins);
export const SPLITLING = wobbling(25, [-24, -43, 25, 1], drawHalf);
