import {
  cycle,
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
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { drawEar, drawKindEye, drawNose, footfall, standing } from './anatomy.ts';
import { drawQuillFan } from './quills.ts';

const BOX: Edges = [-19, -35, 17, 1];
const FUR: Material = { light: '#ffd98c', base: '#f7ad55', shade: '#cf7838' };
const BODY = 'M-9 -11 C-9 -22 8 -23 10.5 -13 Q14 -12 13.5 -9 C12 -1 -9 0 -9 -11Z';

export function drawBaby(pen: Pen, sweep: number): void {
  drawQuillFan(pen, {
    centre: [0, -11],
    from: -70,
    to: -200,
    roots: 5,
    length: 14,
    width: 4.4,
    pattern: '||||||||',
    sweep,
  });
  solid(pen, BODY, FUR, {
    ink: 1.4,
    markings: () => {
      fill(pen, oval(7, -9.5, 8, 8), '#fff3d6');
      fill(pen, oval(0.5, -8, 2.2, 1.4), '#ff6f7290');
    },
  });
  drawEar(pen, [-5, -16], 2.4, FUR);
  drawKindEye(pen, [3, -12.3], 2.1, 2.7);
  drawKindEye(pen, [8.6, -13.2], 1.3, 2.2);
  line(pen, 'M5.5 -7.8 Q7.5 -5.8 10 -7.6', 0.9);
  drawNose(pen, [13, -10.5], 1.2, '#54242c');
}

function frame(nearFoot: XY, farFoot: XY, rise: number): Drawing {
  return standing(24, BOX, (pen) => {
    inked(pen, oval(5 + farFoot[0], farFoot[1] - 2.6, 2.8, 1.5), '#8a4528', 1.1);
    inked(pen, oval(-3 + nearFoot[0], nearFoot[1] - 2.6, 2.8, 1.5), '#8a4528', 1.1);
    placed(pen, { at: [0, -1 - rise] }, () => drawBaby(pen, 12 + rise * 6));
  });
}

export const COMPANION_ART = {
  idle: [frame([0, 0], [0, 0], 0), frame([0, 0], [0, 0], -0.8)],
  run: cycle(4, (phase) =>
    frame(footfall(phase, 4, 2.5), footfall(phase + 180, 4, 2.5), Math.abs(sine(phase)) * 1.6),
  ),
} satisfies Record<string, Pose>;
