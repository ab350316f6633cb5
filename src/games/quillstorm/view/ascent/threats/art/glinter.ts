import {
  cycle,
  type Edges,
  fill,
  line,
  type Material,
  oval,
  type Pose,
  placed,
  sine,
  solid,
  tube,
  WHITE,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import { drawFang, drawGlare, footfall, standing } from '../../../art/creatures/anatomy.ts';

const BOX: Edges = [-40, -62, 42, 2];
const CHITIN: Material = { light: '#3fd6c8', base: '#159aa8', shade: '#14587a' };
const BELLY: Material = { light: '#ffd88a', base: '#ff9c5a', shade: '#d8584a' };
const SILVER: Material = { light: '#ffffff', base: '#bfe4ff', shade: '#6f8fd0' };
const LEG = '#3ca8b8';
/** Hinged at the neck, and lying back from there. */
const CASE = 'M2 -4 C-2 -18 -34 -20 -37 10 Q-37 17 -30 17 L0 17 Q5 8 2 -4Z';
const FACETS = [
  ['M-40 4 L-27 -2 L-30 18 L-40 18Z', '#8fb0ec'],
  ['M-27 -2 L-13 4 L-16 18 L-30 18Z', '#e4f6ff'],
  ['M-13 4 L4 -2 L4 18 L-16 18Z', '#a4ccf8'],
  ['M-22 -18 L-8 -18 L-13 4 L-27 -2Z', WHITE],
] as const;

function drawLegs(pen: Pen, phase: number): void {
  for (const [index, x] of [-15, -3, 9].entries()) {
    const [swing, lift] = footfall(phase + index * 180, 4, 3);
    const splay = (index - 1) * 6;
    tube(pen, `M${x} -11 L${x + splay + swing / 2} -8 L${x + splay + swing} ${lift - 2}`, 2.4, LEG);
  }
}

function drawCase(pen: Pen, isMirror: boolean): void {
  solid(pen, CASE, isMirror ? SILVER : CHITIN, {
    markings: () => {
      if (!isMirror) {
        line(pen, 'M-3 -2 C-10 -10 -27 -8 -31 9 M-4 6 C-12 1 -21 3 -24 13', 1.3, '#b8fff0');
        return;
      }
      for (const [facet, colour] of FACETS) fill(pen, facet, colour);
      for (const [facet] of FACETS) line(pen, facet, 0.8, '#4f6cb0');
    },
  });
}

function drawHead(pen: Pen, blazing: boolean): void {
  solid(pen, 'M20 -14 C33 -14 40 -26 36 -40 L33 -33 L28 -38 C30 -28 26 -24 18 -23Z', CHITIN, {
    ink: 1.5,
  });
  drawFang(pen, [23, -9], 30, 7);
  solid(pen, oval(16, -16, 11, 10), CHITIN);
  drawGlare(pen, { at: [18, -16], radius: 4.6, colour: '#ffe14a', frown: 20, blazing });
}

/** `open` is the angle to which its wing cases are lifted off its soft back. */
function frame(phase: number, open: number, isMirror: boolean): Drawing {
  return standing(36, BOX, (pen) => {
    drawLegs(pen, phase);
    placed(pen, { at: [0, -Math.abs(sine(phase))] }, () => {
      solid(pen, oval(-6, -17, 19, 11), BELLY, {
        markings: () =>
          line(
            pen,
            'M-17 -27 Q-21 -17 -17 -7 M-9 -29 Q-13 -17 -9 -6 M-1 -29 Q-5 -17 -1 -6',
            1.3,
            BELLY.shade,
          ),
      });
      placed(pen, { at: [9, -24], turn: open, scale: [1, 1 - open / 150] }, () =>
        drawCase(pen, isMirror),
      );
      drawHead(pen, isMirror);
    });
  });
}

export const GLINTER = {
  move: cycle(4, (phase) => frame(phase, 54 + sine(phase) * 4, false)),
  windUp: [frame(0, 40, true), frame(180, 20, true)],
  mirror: cycle(4, (phase) => frame(phase, 0, true)),
} satisfies Record<string, Pose>;
