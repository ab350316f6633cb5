import {
  cosine,
  cycle,
  type Edges,
  fill,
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
  tube,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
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

const BOX: Edges = [-37, -51, 42, 11];
const VELVET: Material = { light: '#94684c', base: '#63402e', shade: '#422826' };
const MUZZLE = '#c49a76';
const BODY = `M-22 2 C-24 -10 -16 -20 -5 -21 L-7 -25 L-1 -22 L0 -26 L4 -21.5
  C12 -21 16 -18 19 -16 L28 -15
  Q29 -9 19 -5 C18 8 8 14 -4 14 C-15 14 -21 10 -22 2Z`;
const BODY_FROM_FRONT = `M-17 -8 C-22 -24 -15 -42 -5 -45 L-5 -50 L-1 -46 L3 -51 L4 -45
  C15 -43 22 -24 17 -8
  Q0 -1 -17 -8Z`;
const EYE = '#ffc84a';

function drawHand(pen: Pen, shoulder: XY, bearing: number, fur: string): void {
  placed(pen, { at: shoulder, turn: bearing }, () => {
    tube(pen, 'M0 0 L8 0', 7, fur);
    // Hides the outline where the arm joins the body.
    fill(pen, oval(-0.6, 0, 5.2), fur);
    for (const finger of [1, 0, -1]) {
      solid(pen, spike([12, finger * 3.6], finger * 11 - 12, 14, 3.8, 18), IVORY, { ink: 1.1 });
    }
    solid(pen, oval(10, 0, 4, 5.6), PINK_SKIN, { ink: 1.3 });
  });
}

function drawTeeth(pen: Pen, at: XY): void {
  placed(pen, { at }, () => {
    inked(pen, 'M-2.2 0 L-2 4 L2 4 L2.2 0Z', IVORY.light, 0.8);
    line(pen, 'M0 0 L0 4', 0.6);
  });
}

function drawFace(pen: Pen, snarling: boolean): void {
  if (snarling) inked(pen, 'M9 -8 L21 -8 Q17 1 12 -2Z', MOUTH, 1);
  drawTeeth(pen, [19, -8]);
  line(pen, 'M9 -8.5 Q14 -6 23 -9');
  drawNose(pen, [28, -14.5], 3.8, TONGUE);
  drawGlare(pen, { at: [10, -13.5], radius: 3.8, colour: EYE, frown: 24, blazing: snarling });
}

function drawSurfacing(pen: Pen): void {
  mirrored(pen, () => {
    drawLeg(pen, {
      hip: [9, -12],
      foot: [1, 0],
      width: 5.5,
      colour: VELVET.shade,
      paw: PINK_SKIN.base,
    });
    placed(pen, { scale: [-1, 1] }, () => drawHand(pen, [16, -28], -56, VELVET.base));
  });
  solid(pen, BODY_FROM_FRONT, VELVET, {
    markings: () => fill(pen, oval(0, -25, 10, 8) + oval(0, -7, 10, 8), MUZZLE),
  });
  inked(pen, oval(0, -22, 5.5, 4.5), MOUTH, 1);
  drawTeeth(pen, [0, -26]);
  mirrored(pen, () =>
    drawGlare(pen, { at: [-7.5, -35], radius: 3.6, colour: EYE, frown: 26, blazing: true }),
  );
  drawNose(pen, [0, -30], 3.8, TONGUE);
}

function frame({ phase, pitch, rise, nearHand, farHand, snarling = false }: Stance): Drawing {
  return standing(30, BOX, (pen) => {
    const leg = { width: 5.5, colour: VELVET.shade, paw: PINK_SKIN.base };
    drawLeg(pen, { ...leg, hip: [-3, -12], foot: footfall(phase + 180, 5, 3) });
    drawLeg(pen, { ...leg, hip: [-13, -12], foot: footfall(phase, 5, 3) });
    placed(pen, { at: [-1, -19 - rise], turn: pitch }, () => {
      tube(pen, 'M-20 4 Q-27 4 -28 -2', 2.6, PINK_SKIN.base, 1.3);
      drawHand(pen, [13, 4], farHand, VELVET.shade);
      solid(pen, BODY, VELVET, {
        markings: () => {
          fill(pen, oval(20, -9, 13, 7), MUZZLE);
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
      drawHand(pen, [-7, 3], nearHand, VELVET.base);
    });
  });
}

export const BURROWER = {
  move: cycle(4, (phase) =>
    frame({
      phase,
      pitch: sine(phase) * 3,
      rise: Math.abs(sine(phase)),
      nearHand: 4 + cosine(phase) * 9,
      farHand: 4 - cosine(phase) * 10,
    }),
  ),
  jump: [frame({ phase: 40, pitch: -20, rise: 2, nearHand: 30, farHand: 0, snarling: true })],
  dig: [
    frame({ phase: 0, pitch: 30, rise: 2, nearHand: 20, farHand: -20 }),
    frame({ phase: 180, pitch: 35, rise: 2, nearHand: 110, farHand: -8 }),
  ],
  surface: [standing(30, [-39, -55, 39, 1], drawSurfacing)],
} satisfies Record<string, Pose>;
