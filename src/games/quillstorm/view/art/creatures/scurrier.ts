import {
  cosine,
  cycle,
  type Edges,
  fill,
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
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import {
  drawEar,
  drawFurMarks,
  drawGlare,
  drawLeg,
  drawNose,
  footfall,
  PINK_SKIN,
  standing,
  TONGUE,
} from './anatomy.ts';

interface Stance {
  readonly forefoot: XY;
  readonly hindfoot: XY;
  readonly rise: number;
  readonly pitch: number;
  readonly tailWave: number;
}

const BOX: Edges = [-53, -43, 39, 1];
const FUR: Material = { light: '#dc9c62', base: '#b06c3e', shade: '#7c4630' };
const BELLY = '#e6c096';
const BODY = `M12 -23 L7 -28 L6 -26 L-1 -33 L-2 -29.5 L-10 -33.5 L-10 -29.5 L-18 -30 L-17 -27
  L-23 -25 L-21 -23 C-27 -12 -20 -6 -8 -6.5 C6 -6 17 -8 12 -23Z`;
const HEAD =
  'M-8 -5 C-4 -12 6 -10 11 -4.5 L20 0 C20 4 14 6 9 6.5 Q0 11 -6 7 L-11 6.5 L-8.5 3.5 L-12 0.500Z';

function drawTail(pen: Pen, wave: number): void {
  const tail = `M-20 -13 C-33 ${-9 + wave} -37 ${-16 + wave} -35 -23
    Q${-33 - wave} -31 -42 ${-33 - wave}`;
  tube(pen, tail, 2.8, PINK_SKIN.base, 1.4);
  pen.save();
  pen.setLineDash([0.1, 4]);
  line(pen, tail, 2, PINK_SKIN.shade);
  pen.restore();
}

function drawHead(pen: Pen): void {
  solid(pen, oval(3, -11, 4, 5), { ...FUR, light: FUR.base }, { ink: 1.5 });
  inked(pen, 'M11 4 L11.5 10.5 L15.5 9.5 L16 3Z', IVORY.light, 1);
  solid(pen, HEAD, FUR, { markings: () => fill(pen, 'M-8 10 Q0 0 21 1 L20 10Z', BELLY) });
  drawEar(pen, [-6, -10], 6.2, FUR);
  line(pen, 'M1 2 Q5 6.5 14 4.5', 1.2);
  drawGlare(pen, { at: [5, -2.5], radius: 4.3, colour: '#ffc23a', frown: 28 });
  drawNose(pen, [19.5, 0], 2.4, TONGUE);
  line(pen, 'M15 -1 Q15 -6 19 -9 M14 -1.5 Q12 -7 14 -11', 0.6, '#ffeec6');
}

function frame({ forefoot, hindfoot, rise, pitch, tailWave }: Stance): Drawing {
  return standing(28, BOX, (pen) => {
    const near = { width: 4.4, colour: FUR.base, paw: PINK_SKIN.base };
    const far = { width: 4, colour: FUR.shade, paw: PINK_SKIN.shade };
    const hipY = -12 - rise;
    drawLeg(pen, { ...far, hip: [-9, hipY], foot: [hindfoot[0] * 0.5, hindfoot[1]] });
    drawLeg(pen, { ...far, hip: [10, hipY], foot: [forefoot[0] * 0.5, forefoot[1]] });
    drawLeg(pen, { ...near, hip: [-15, hipY], foot: hindfoot });
    drawLeg(pen, { ...near, hip: [4, hipY], foot: forefoot });
    placed(pen, { at: [0, -rise], turn: pitch }, () => {
      drawTail(pen, tailWave);
      solid(pen, BODY, FUR, {
        markings: () => {
          fill(pen, oval(1, -6, 11, 4.5), BELLY);
          line(pen, 'M-17 -17 C-10 -21 -5 -14 -9 -8', 1.2, FUR.shade);
          drawFurMarks(
            pen,
            [
              [-2, -25],
              [-11, -25],
            ],
            5,
            FUR.shade,
          );
        },
      });
      placed(pen, { at: [13, -19], turn: 4 - pitch }, () => drawHead(pen));
    });
  });
}

export const SCURRIER = {
  move: cycle(6, (phase) =>
    frame({
      forefoot: footfall(phase, 7, 4),
      hindfoot: footfall(phase + 180, 7, 4),
      rise: 1 + sine(phase + 40) * 1.2,
      pitch: -sine(phase) * 5,
      tailWave: cosine(phase) * 3,
    }),
  ),
  jump: [frame({ forefoot: [11, -8], hindfoot: [-9, 0], rise: 2, pitch: -12, tailWave: 3 })],
} satisfies Record<string, Pose>;
