import {
  between,
  cosine,
  cycle,
  drawing,
  type Edges,
  fill,
  INK,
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
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../../kit/picture/drawing.ts';
import { drawGlare, MOUTH } from '../../../art/creatures/anatomy.ts';

/** How it looks in one phase: gathering, then thundering, then all lightning. */
interface Weather {
  readonly plumage: Material;
  readonly flights: Material;
  readonly hood: Material;
  readonly eye: string;
  readonly crest: number;
  /** Of the lightning on its wings, if it has any. */
  readonly spark?: string;
}

interface Stance {
  /** The bearing of the near wing's arm. The far wing mirrors it. */
  readonly arm: number;
  /** How much farther round its tip is. */
  readonly flex: number;
  readonly gape: number;
  readonly nod: number;
}

const BOX: Edges = [-124, -92, 124, 62];
const HORN: Material = { light: '#fff09a', base: '#ffbe2e', shade: '#d0761e' };
const HEAVY_INK = { ink: 2.2 };
const SHOULDER: XY = [16, -6];
const FLIGHTS = 8;
const TORSO = 'M-22 -16 C-32 4 -20 30 0 34 C20 30 32 4 22 -16Z';
const HEAD = `M-17 -6 C-16 -22 12 -24 19 -10 L19 8 L22 22 L12 18 L8 29 L0 20 L-8 28 L-12 17
  L-23 20 Q-16 8 -17 -6Z`;

const PHASES: readonly Weather[] = [
  {
    plumage: { light: '#7fa8e8', base: '#4a6cb8', shade: '#2c3878' },
    flights: { light: '#b4d0f8', base: '#6a8cd4', shade: '#38488c' },
    hood: { light: '#ffffff', base: '#e8f0ff', shade: '#a0b0dc' },
    eye: '#ffc02e',
    crest: 14,
  },
  {
    plumage: { light: '#9c8ce0', base: '#6050b0', shade: '#342a70' },
    flights: { light: '#c0b4fc', base: '#7c6cd4', shade: '#40348c' },
    hood: { light: '#e4dcff', base: '#b4a8e4', shade: '#7468b0' },
    eye: '#5ff0ff',
    crest: 24,
    spark: '#7ff6ff',
  },
  {
    plumage: { light: '#ffffff', base: '#ffe98a', shade: '#e09a34' },
    flights: { light: '#fff6b0', base: '#ffb63a', shade: '#e0602c' },
    hood: { light: '#ffffff', base: '#fffbe0', shade: '#f0c878' },
    eye: '#ff4a4a',
    crest: 34,
    spark: '#3c6cff',
  },
];

function drawWing(pen: Pen, { plumage, flights, spark }: Weather, arm: number, flex: number): void {
  const wrist = towards(SHOULDER, arm, 46);
  const hand = arm + flex;
  // From the body outward, each flight feather is longer and turned farther toward the tip.
  for (let index = 0; index < FLIGHTS; index++) {
    const share = index / (FLIGHTS - 1);
    const root = between(SHOULDER, wrist, Math.min(1, 0.15 + share * 1.3));
    const bearing = hand + (95 - hand * 0.6) * (1 - share);
    solid(pen, spike(root, bearing, 36 + 22 * share, 15, -6), flights, { ink: 1.6 });
  }
  placed(pen, { at: SHOULDER, turn: arm }, () => {
    const coverts = `M-4 -7 Q26 -14 52 -7 L68 ${flex * 0.3} L54 7 L54 16 L42 12 L38 21 L28 14 L21 22
      L13 15 L4 21 L-4 12Z`;
    solid(pen, coverts, plumage);
    if (spark) tube(pen, 'M8 3 L20 -3 L25 7 L38 -2 L42 6 L56 -1', 2.6, spark, 0.8);
  });
}

function drawTail(pen: Pen, { hood }: Weather): void {
  for (const bearing of [132, 72, 117, 87, 102]) {
    solid(pen, spike([-2, 22], bearing, 34, 13), hood, { ink: 1.6 });
  }
}

function drawTalons(pen: Pen): void {
  tube(pen, 'M11 24 L16 36', 6, HORN.base, 1.8);
  for (const toe of [-1, 1, 0]) {
    solid(pen, spike([16 + toe * 3, 36], 80 - toe * 42, 13, 5, 28), HORN, { ink: 1.3 });
  }
}

function drawHead(pen: Pen, { hood, flights, eye, crest, spark }: Weather, gape: number): void {
  for (const bearing of [-112, -168, -140]) {
    const feather = spike([-6, -12], bearing, 8 + crest, 10, -14);
    solid(pen, feather, spark ? flights : hood, { ink: 1.5 });
  }
  solid(pen, HEAD, hood, HEAVY_INK);
  if (gape > 0) inked(pen, `M10 2 L30 1 L${towards([10, 3], gape, 20)}Z`, MOUTH);
  placed(pen, { at: [10, 3], turn: gape }, () =>
    solid(pen, 'M0 -1 L22 0 Q14 8 1 5Z', HORN, { ink: 1.5 }),
  );
  solid(pen, 'M16 -12 C32 -14 42 -2 35 13 Q33 3 26 3 L9 3 Q15 -3 16 -12Z', HORN);
  fill(pen, oval(22, -6, 1.8, 1.1), INK);
  const blazing = gape > 0 || spark !== undefined;
  drawGlare(pen, { at: [5, -7], radius: 6.4, colour: eye, frown: 26, blazing });
}

function drawTorso(pen: Pen, { plumage }: Weather): void {
  solid(pen, TORSO, plumage, {
    ...HEAVY_INK,
    markings: () =>
      line(
        pen,
        'M-14 12 L-8 18 L-2 12 L4 18 L10 12 L16 17 M-8 22 L-2 27 L4 22 L9 26',
        1.5,
        plumage.shade,
      ),
  });
}

function frame(look: Weather, { arm, flex, gape, nod }: Stance): Drawing {
  return drawing(BOX, (pen) => {
    drawTail(pen, look);
    mirrored(pen, () => {
      drawWing(pen, look, arm, flex);
      drawTalons(pen);
    });
    drawTorso(pen, look);
    placed(pen, { at: [3, -22 + Math.max(0, nod) * 0.4], turn: nod }, () =>
      drawHead(pen, look, gape),
    );
  });
}

/** Beak first, with the wings swept back. */
function drawPass(pen: Pen, look: Weather): void {
  placed(pen, { at: [6, 0], turn: 90, scale: [0.7, 1] }, () => {
    drawTail(pen, look);
    mirrored(pen, () => drawWing(pen, look, 42, 22));
    drawTorso(pen, look);
  });
  placed(pen, { at: [28, -2], turn: 6 }, () => drawHead(pen, look, 26));
}

export interface StormBossArt {
  readonly move: Pose;
  readonly cast: Pose;
  readonly pass: Pose;
  readonly rest: Pose;
}

/** One for each phase. */
export const STORM_BOSS: readonly StormBossArt[] = PHASES.map((look) => ({
  move: cycle(4, (phase) =>
    frame(look, { arm: -16 - cosine(phase) * 22, flex: -sine(phase) * 16, gape: 0, nod: 4 }),
  ),
  cast: [frame(look, { arm: -46, flex: -6, gape: 34, nod: -20 })],
  pass: [drawing([-90, -58, 70, 58], (pen) => drawPass(pen, look))],
  rest: [frame(look, { arm: 10, flex: 14, gape: 14, nod: 26 })],
}));
