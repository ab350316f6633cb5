import {
  cosine,
  cycle,
  type Edges,
  fill,
  glow,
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
  towards,
  tube,
  WHITE,
  within,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../../kit/picture/drawing.ts';
import { drawFang, drawGlare, MOUTH, standing, TONGUE } from '../../../art/creatures/anatomy.ts';

/** How he looks in one phase: ripe, then overgrown, then rotten. */
interface Ripeness {
  readonly cap: Material;
  readonly stalk: Material;
  readonly spots: string;
  readonly eye: string;
  /** How far the crown has slipped, in degrees. */
  readonly slip: number;
  readonly hasOffshoots: boolean;
  readonly isRotten: boolean;
}

interface Stance {
  /** Under 1 he is squashed. */
  readonly stretch: number;
  readonly sway: number;
  /** The bearing of the arm with the sceptre. The other mirrors it. */
  readonly arm: number;
  readonly gape: number;
}

const BOX: Edges = [-80, -158, 86, 3];
const GOLD: Material = { light: '#fff6b0', base: '#ffc93a', shade: '#d0821e' };
const HEAVY_INK = { ink: 2.3 };
const STALK = 'M-27 -76 C-30 -52 -44 -36 -41 -20 C-38 0 38 0 41 -20 C44 -36 30 -52 27 -76Z';
const CAP = 'M-62 0 C-64 -30 -32 -46 0 -46 C32 -46 64 -30 62 0 C40 -8 -40 -8 -62 0Z';
const DRIPS = `M-60 -3 Q-61 20 -55 20 Q-50 20 -51 4 L-44 2 Q-44 12 -40 12 Q-36 12 -37 -4Z
  M60 -3 Q61 14 56 14 Q52 14 52 3 L46 2 Q47 24 42 24 Q37 24 38 -4Z`;
const CRACKS =
  'M-8 -46 L-2 -34 L-12 -26 L-5 -16 L-10 -7 M-2 -34 L14 -28 L20 -17 L34 -13 M-12 -26 L-32 -24 L-42 -12';
const SPOTS = [
  [-42, -17, 8],
  [-20, -32, 7],
  [-8, -15, 5.5],
  [17, -25, 9],
  [44, -16, 6.5],
  [38, -35, 4],
] as const;

const PHASES: readonly Ripeness[] = [
  {
    cap: { light: '#ff7a5c', base: '#e8342e', shade: '#9c1c38' },
    stalk: IVORY,
    spots: IVORY.light,
    eye: '#ffc02e',
    slip: -6,
    hasOffshoots: false,
    isRotten: false,
  },
  {
    cap: { light: '#d67af8', base: '#9638d8', shade: '#54208c' },
    stalk: { light: '#fff0f4', base: '#f0cfe0', shade: '#b484b0' },
    spots: '#ffe680',
    eye: '#ff7a2e',
    slip: 12,
    hasOffshoots: true,
    isRotten: false,
  },
  {
    cap: { light: '#64648c', base: '#38345c', shade: '#1e1a38' },
    stalk: { light: '#e4f4d0', base: '#b0cca0', shade: '#64887c' },
    spots: '#c4ff4a',
    eye: '#c4ff4a',
    slip: 32,
    hasOffshoots: true,
    isRotten: true,
  },
];

function drawOffshoot(pen: Pen, at: XY, turn: number, { cap, stalk, spots }: Ripeness): void {
  placed(pen, { at, turn }, () => {
    tube(pen, 'M0 6 L0 -9', 5, stalk.base);
    solid(pen, 'M-11 -8 C-11 -22 11 -22 11 -8 Q0 -5 -11 -8Z', cap, { ink: 1.6 });
    fill(pen, oval(-4, -12, 2) + oval(4, -13, 1.6), spots);
  });
}

function drawCrown(pen: Pen): void {
  solid(pen, 'M-15 3 L-20 -19 L-9 -9 L0 -23 L9 -9 L20 -19 L15 3 Q0 0 -15 3Z', GOLD);
  inked(pen, oval(0, -5, 3, 3.6), '#4ad8ff', 1);
}

function drawCap(pen: Pen, look: Ripeness): void {
  const { cap, stalk, spots, slip, hasOffshoots, isRotten } = look;
  if (hasOffshoots) {
    drawOffshoot(pen, [-42, -31], -38, look);
    drawOffshoot(pen, [-24, -41], -16, look);
  }
  inked(pen, oval(0, -2, 59, 10), stalk.shade, HEAVY_INK.ink);
  for (let x = -50; x <= 50; x += 10)
    line(pen, `M${x * 0.7} -6 L${x} ${7 - Math.abs(x) * 0.08}`, 1);
  if (isRotten) inked(pen, DRIPS, cap.base, 1.8);
  solid(pen, CAP, cap, {
    ...HEAVY_INK,
    markings: () => {
      if (isRotten) {
        glow(pen, [-4, -28], 44, '#78c82e');
        tube(pen, CRACKS, 2.6, spots, 1);
      } else {
        for (const [x, y, radius] of SPOTS) fill(pen, oval(x, y, radius, radius * 0.8), spots);
      }
    },
  });
  placed(pen, { at: [slip, -45 + Math.abs(slip) * 0.2], turn: slip }, () => drawCrown(pen));
}

function drawFace(pen: Pen, { eye, isRotten }: Ripeness, gape: number): void {
  const blazing = isRotten || gape > 6;
  drawGlare(pen, { at: [-7, -52], radius: 8, colour: eye, frown: 22, blazing });
  drawGlare(pen, { at: [16, -52], radius: 7.2, colour: eye, frown: -22, blazing });
  const mouth = `M-12 ${-29 + gape} C-10 -42 20 -42 22 ${-29 + gape} Q5 ${-33 + gape * 1.6} -12 ${-29 + gape}Z`;
  inked(pen, mouth, MOUTH, 1.5);
  within(pen, mouth, () => fill(pen, oval(5, -23 + gape, 9, 7), TONGUE));
  drawFang(pen, [-6, -30 + gape], -90, 7);
  drawFang(pen, [16, -30 + gape], -90, 7);
}

function drawArm(pen: Pen, { stalk, spots }: Ripeness, arm: number, hasSceptre: boolean): void {
  const hand = towards([33, -40], arm, 24);
  tube(pen, `M33 -40 L${hand}`, 9, stalk.base, 2);
  if (hasSceptre) {
    placed(pen, { at: hand, turn: 22 }, () => {
      tube(pen, 'M0 16 L0 -22', 3.4, GOLD.base);
      solid(pen, oval(0, -26, 6.5), { ...GOLD, light: WHITE, base: spots }, { ink: 1.6 });
    });
  }
  solid(pen, oval(...hand, 7), stalk);
}

function frame(look: Ripeness, { stretch, sway, arm, gape }: Stance): Drawing {
  const { stalk } = look;
  return standing(104, BOX, (pen) =>
    placed(pen, { turn: sway, scale: [1 + (1 - stretch) * 0.5, stretch] }, () => {
      mirrored(pen, () => solid(pen, 'M8 -3 C6 -18 36 -18 38 -6 Q38 -3 34 -3Z', look.cap));
      placed(pen, { scale: [-1, 1] }, () => drawArm(pen, look, arm, false));
      solid(pen, STALK, stalk, {
        ...HEAVY_INK,
        markings: () => {
          fill(pen, oval(0, -70, 40, 10), `${stalk.shade}a0`);
          line(
            pen,
            'M-24 -40 Q-31 -26 -27 -14 M-17 -22 L-16 -11 M30 -26 L28 -14',
            1.3,
            stalk.shade,
          );
        },
      });
      drawFace(pen, look, gape);
      placed(pen, { at: [0, -73], turn: sway * 1.5 }, () => drawCap(pen, look));
      drawArm(pen, look, arm, true);
    }),
  );
}

export interface LeapingBossArt {
  readonly move: Pose;
  readonly crouch: Pose;
  readonly leap: Pose;
  readonly cast: Pose;
}

/** One for each phase. */
export const LEAPING_BOSS: readonly LeapingBossArt[] = PHASES.map((look) => ({
  move: cycle(3, (phase) =>
    frame(look, {
      stretch: 1 + cosine(phase) * 0.02,
      sway: sine(phase) * 3,
      arm: 35 + sine(phase) * 12,
      gape: 2,
    }),
  ),
  crouch: [frame(look, { stretch: 0.76, sway: 0, arm: 50, gape: 0 })],
  leap: [frame(look, { stretch: 1.08, sway: 0, arm: -15, gape: 9 })],
  cast: [frame(look, { stretch: 1.02, sway: -3, arm: -35, gape: 13 })],
}));
