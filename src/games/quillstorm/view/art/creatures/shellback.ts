import {
  burst,
  cycle,
  drawing,
  type Edges,
  fill,
  glow,
  INK,
  INK_WIDTH,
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
  towards,
  tube,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { drawGlare, drawLeg, footfall, PINK_SKIN, standing } from './anatomy.ts';

interface Stance {
  readonly nearFoot: XY;
  readonly farFoot: XY;
  readonly tilt: number;
  /** How far it has curled up, from 0 to 1. */
  readonly curl: number;
}

const HIT_HEIGHT = 35;
const BOX: Edges = [-44, -53, 42, 1];
const SHELL: Material = { light: '#b4b8c2', base: '#858a9a', shade: '#555870' };
const STEEL: Material = { light: '#f4f7fa', base: '#b4bfce', shade: '#727c98' };
const EYE = '#ffc02e';
const PLATE = 'M9 -47 C24 -44 33 -28 31 -13 Q30 -5 23 -3 L11 -6 C14 -18 13 -34 9 -47Z';
const PLATE_FROM_FRONT =
  'M0 -47 Q9 -41 19 -41 C23 -22 15 -8 0 -3 C-15 -8 -23 -22 -19 -41 Q-9 -41 0 -47Z';

function drawRivets(pen: Pen, rivets: readonly XY[]): void {
  for (const rivet of rivets) inked(pen, oval(...rivet, 1.1), WHITE, 0.7);
}

function drawSoftRear(pen: Pen): void {
  tube(pen, 'M-27 -19 C-36 -17 -39 -26 -34 -27 Q-31 -27 -32.5 -23.5', 2.2, PINK_SKIN.base, 1.3);
  solid(pen, oval(-14, -19, 15.5, 13.5), PINK_SKIN, {
    markings: () => {
      glow(pen, [-21, -18], 8, '#ff6f8c');
      fill(pen, oval(-21, -26, 3, 1.6), '#ffffffb0');
    },
  });
}

function drawBands(pen: Pen): void {
  for (const [x, top] of [
    [-13, -36],
    [-6, -40],
    [2, -42],
  ] as const) {
    inked(pen, spike([x + 3, top + 3], -112, 8, 5.5), STEEL.base);
    const band = `M${x} ${top} Q${x + 8} ${top - 2} ${x + 14} ${top + 2} L${x + 16} -8
      Q${x + 8} -5 ${x + 2} -8
      Q${x - 4} -22 ${x} ${top}Z`;
    solid(pen, band, SHELL, { ink: 1.4 });
  }
}

function drawFrontPlate(pen: Pen, blazing: boolean): void {
  solid(pen, spike([27, -17], -8, 13, 8, -20), IVORY, { ink: 1.4 });
  solid(pen, PLATE, STEEL, {
    markings: () => {
      line(pen, PLATE, 4.5, '#727c9870');
      line(pen, 'M18 -38 Q22 -35 24 -32', 1.8, WHITE);
      line(pen, 'M20 -11 L25 -15 M22 -9 L25 -11.5', 0.8, SHELL.shade);
      fill(pen, 'M15 -31.5 L34 -26 L34 -19.5 L18 -20 Q14.5 -24 15 -31.500Z', INK);
    },
  });
  drawGlare(pen, { at: [22, -24.8], radius: 3.9, colour: EYE, frown: 20, blazing });
  drawRivets(pen, [
    [14, -40],
    [15.5, -16],
    [15, -9],
  ]);
}

function frame({ nearFoot, farFoot, tilt, curl }: Stance): Drawing {
  return standing(HIT_HEIGHT, BOX, (pen) => {
    const armoured = { width: 6.5, colour: SHELL.shade, paw: SHELL.base };
    const bare = { width: 6.5, colour: PINK_SKIN.shade, paw: PINK_SKIN.base };
    drawLeg(pen, { ...armoured, hip: [12, -12], foot: farFoot });
    drawLeg(pen, { ...bare, hip: [-9, -12], foot: nearFoot });
    drawLeg(pen, { ...bare, hip: [-18 + curl * 8, -12], foot: farFoot });
    drawLeg(pen, { ...armoured, hip: [4, -12], foot: nearFoot });
    placed(pen, { at: [0, -1], turn: tilt }, () => {
      placed(pen, { at: [curl * 9, 0] }, () => drawSoftRear(pen));
      placed(pen, { turn: -curl * 8 }, () => drawBands(pen));
      placed(pen, { at: [-curl * 12, -curl * 4], turn: curl * 14 }, () =>
        drawFrontPlate(pen, curl > 0),
      );
    });
  });
}

function drawFacingViewer(pen: Pen): void {
  mirrored(pen, () => {
    drawLeg(pen, {
      hip: [14, -12],
      foot: [1, 0],
      width: 6.5,
      colour: SHELL.shade,
      paw: SHELL.base,
    });
  });
  solid(pen, oval(0, -23, 25, 17), SHELL);
  solid(pen, PLATE_FROM_FRONT, STEEL, {
    markings: () => line(pen, PLATE_FROM_FRONT, 4.5, '#727c9870'),
  });
  inked(pen, 'M-15 -33 L0 -29 L15 -33 L13 -23 L-13 -23Z', INK);
  mirrored(pen, () => {
    drawGlare(pen, { at: [-7, -27], radius: 3.8, colour: EYE, frown: 20 });
    drawRivets(pen, [
      [15, -37.5],
      [11, -16],
    ]);
  });
  solid(pen, 'M0 -23 Q5 -15 4 -11 Q0 -8 -4 -11 Q-5 -15 0 -23Z', IVORY, { ink: 1.3 });
}

function drawBall(pen: Pen): void {
  solid(pen, burst(10, 16, 27, -8), STEEL, { ink: 1.4 });
  const ball = oval(0, 0, 20.5);
  inked(pen, ball, SHELL.base, INK_WIDTH);
  within(pen, ball, () => {
    for (let turn = 0; turn < 360; turn += 60) {
      const plate = 'M0 0 Q2 -14 14 -20 L26 0 Q12 -10 0 0Z';
      placed(pen, { turn }, () =>
        solid(pen, plate, turn % 120 === 0 ? STEEL : SHELL, { ink: 0.9 }),
      );
    }
  });
  solid(pen, oval(0, 0, 5), STEEL, { ink: 1.2 });
  drawRivets(
    pen,
    [0, 120, 240].map((angle) => towards([0, 0], angle - 42, 16)),
  );
}

export const SHELLBACK = {
  move: cycle(4, (phase) =>
    frame({
      nearFoot: footfall(phase, 4, 3),
      farFoot: footfall(phase + 180, 4, 3),
      tilt: sine(phase) * 2,
      curl: 0,
    }),
  ),
  jump: [frame({ nearFoot: [4, -2], farFoot: [-5, 0], tilt: -10, curl: 0 })],
  turn: [standing(HIT_HEIGHT, [-28, -50, 28, 1], drawFacingViewer)],
  windUp: [0.5, 1].map((curl) => frame({ nearFoot: [0, 0], farFoot: [0, 0], tilt: 0, curl })),
  roll: [drawing([-29, -29, 29, 29], drawBall)],
} satisfies Record<string, Pose>;
