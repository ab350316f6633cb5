import {
  cycle,
  drawing,
  type Edges,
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
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import { drawGlare } from '../../../art/creatures/anatomy.ts';

interface Stance {
  readonly phase: number;
  /** How far the legs are opened, in degrees. */
  readonly splay: number;
  readonly biting: boolean;
}

const BOX: Edges = [-44, -36, 44, 40];
const BANDS: Material = { light: '#ffe45c', base: '#ffb020', shade: '#c8661e' };
const HAIR: Material = { light: '#d49ae8', base: '#8c54b0', shade: '#40225c' };
const EYE = '#ff4a4a';
/** The bearings of each leg's thigh and shin. */
const LEGS = [
  [-52, -84],
  [-24, 22],
  [4, 62],
  [34, 100],
] as const;

function drawLegs(pen: Pen, phase: number, splay: number): void {
  LEGS.forEach(([thigh, shin], index) => {
    const twitch = sine(phase + index * 150) * 9;
    const knee = towards([5, 4], thigh + twitch, 20);
    const toe = towards(knee, shin - Math.sign(shin) * splay + twitch, 16);
    tube(pen, `M5 4 L${knee} L${toe}`, 2.8, HAIR.light, 1.3);
    inked(pen, oval(...knee, 2.1), BANDS.light, 0.8);
  });
}

function drawFace(pen: Pen, biting: boolean): void {
  mirrored(pen, () => {
    solid(pen, spike([4.5, 16], biting ? 55 : 85, 11, 4.6, 34), IVORY, { ink: 1.1 });
  });
  solid(pen, oval(0, 9, 12, 10), HAIR);
  drawGlare(pen, { at: [-5, 10], radius: 4.3, colour: EYE, frown: 24, blazing: biting });
  drawGlare(pen, { at: [5, 10], radius: 4, colour: EYE, frown: -24, blazing: biting });
  mirrored(pen, () => inked(pen, oval(2.4, 3.4, 1.3) + oval(6.8, 3.6, 1), EYE, 0.5));
}

/** It hangs head down, and is seen from the front. */
function frame({ phase, splay, biting }: Stance): Drawing {
  return drawing(BOX, (pen) => {
    drawLegs(pen, phase, splay);
    placed(pen, { scale: [-1, 1] }, () => drawLegs(pen, phase + 180, splay));
    solid(pen, 'M0 -28 C20 -24 20 0 0 3 C-20 0 -20 -24 0 -28Z', BANDS, {
      markings: () =>
        line(
          pen,
          'M-14 -24 L0 -18 L14 -24 M-16 -16 L0 -10 L16 -16 M-16 -8 L0 -2 L16 -8',
          3,
          HAIR.shade,
        ),
    });
    drawFace(pen, biting);
  });
}

export const WEAVER = {
  move: cycle(4, (phase) => frame({ phase, splay: 0, biting: false })),
  drop: cycle(2, (phase) => frame({ phase: phase + 90, splay: 38, biting: true })),
} satisfies Record<string, Pose>;
