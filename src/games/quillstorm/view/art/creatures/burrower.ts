import type { Drawing, Pen } from '../../../../../kit/picture/drawing.ts';
import {
  type Box,
  burst,
  cosine,
  cycle,
  fill,
  IVORY,
  inked,
  line,
  type Material,
  oval,
  type Point,
  type Pose,
  placed,
  sine,
  solid,
  spike,
  tube,
} from '../brush.ts';
import {
  drawFurMarks,
  drawGlare,
  drawLeg,
  drawNose,
  footfall,
  MOUTH,
  PINK_SKIN,
  standing,
  TONGUE,
} from './anatomy.ts';

interface Stance {
  readonly phase: number;
  readonly pitch: number;
  readonly rise: number;
  /** The bearings of the two digging hands. */
  readonly nearHand: number;
  readonly farHand: number;
  readonly snarling?: boolean;
}

const BOX: Box = [-36, -60, 48, 8];
const VELVET: Material = { light: '#8a6048', base: '#5c3a2c', shade: '#3c2424' };
const MUZZLE = '#c49a76';
const BODY = `M-24 0 C-25 -12 -14 -19 -4 -19 L-6 -23 L0 -20 L0 -24 L5 -19.5 C14 -18 18 -12 21 -9 L29 -6
  Q30 -1 22 2 C18 11 8 14 -4 14 C-16 14 -23 10 -24 0Z`;

function drawHand(pen: Pen, shoulder: Point, bearing: number, fur: string): void {
  placed(pen, { at: shoulder, turn: bearing }, () => {
    tube(pen, 'M0 0 L7 0', 7.5, fur);
    for (const finger of [-1, 1, 0]) {
      solid(pen, spike([13, finger * 3.8], finger * 17 - 8, 14, 4.2, 16), IVORY, { ink: 1.2 });
    }
    solid(pen, oval(10.5, 0, 5, 6.5), PINK_SKIN, { ink: 1.4 });
  });
}

function drawFace(pen: Pen, snarling: boolean): void {
  if (snarling) inked(pen, 'M11 -2 L24 -2 Q20 8 14 5Z', MOUTH, 1);
  inked(pen, 'M19 -1.5 L19.5 3.5 L23.5 3 L23.5 -2Z', IVORY.light, 0.9);
  line(pen, 'M11 -3.5 Q16 0 25 -2.5');
  placed(pen, { at: [29, -6] }, () => inked(pen, burst(8, 2.6, 5.6), TONGUE, 1.1));
  drawNose(pen, [29, -6], 2, PINK_SKIN.light);
  drawGlare(pen, { at: [12, -10], radius: 3.4, colour: '#ffc84a', frown: 24, blazing: snarling });
}

function frame({ phase, pitch, rise, nearHand, farHand, snarling = false }: Stance): Drawing {
  return standing(30, BOX, (pen) => {
    const leg = { width: 5.5, colour: VELVET.shade, paw: PINK_SKIN.base };
    drawLeg(pen, { ...leg, hip: [-3, -12], foot: footfall(phase + 180, 5, 3) });
    drawLeg(pen, { ...leg, hip: [-13, -12], foot: footfall(phase, 5, 3) });
    placed(pen, { at: [-1, -19 - rise], turn: pitch }, () => {
      tube(pen, 'M-22 2 Q-29 2 -30 -4', 2.6, PINK_SKIN.base, 1.3);
      drawHand(pen, [13, 5], farHand, VELVET.shade);
      solid(pen, BODY, VELVET, {
        markings: () => {
          fill(pen, oval(22, -3, 13, 7.5), MUZZLE);
          line(pen, 'M-18 -6 Q-14 -14 -4 -15', 2.2, '#b98c6880');
          drawFurMarks(
            pen,
            [
              [-3, -9],
              [-12, -3],
              [-10, 5],
            ],
            5,
            VELVET.shade,
          );
        },
      });
      drawFace(pen, snarling);
      drawHand(pen, [-2, 4], nearHand, VELVET.base);
    });
  });
}

export const BURROWER = {
  move: cycle(4, (phase) =>
    frame({
      phase,
      pitch: -4 + sine(phase) * 3,
      rise: Math.abs(sine(phase)),
      nearHand: 12 + cosine(phase) * 12,
      farHand: 12 - cosine(phase) * 12,
    }),
  ),
  jump: [frame({ phase: 40, pitch: -20, rise: 2, nearHand: 30, farHand: 0, snarling: true })],
  dig: [
    frame({ phase: 0, pitch: 30, rise: 2, nearHand: 25, farHand: -30 }),
    frame({ phase: 180, pitch: 35, rise: 2, nearHand: 105, farHand: -15 }),
  ],
  surface: [frame({ phase: 0, pitch: -58, rise: 5, nearHand: -85, farHand: 15, snarling: true })],
} satisfies Record<string, Pose>;
