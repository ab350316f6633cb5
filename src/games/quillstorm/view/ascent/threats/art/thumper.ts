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
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../../kit/picture/drawing.ts';
import {
  drawFurMarks,
  drawGlare,
  drawNose,
  PINK_SKIN,
  standing,
} from '../../../art/creatures/anatomy.ts';

interface Stance {
  /** How far the body is off the ground. */
  readonly hop: number;
  readonly lean: number;
  /** The bearing of the near foot, from its heel. */
  readonly foot: number;
  /** How far the ears are swept back. */
  readonly ears: number;
  readonly furious: boolean;
}

const BOX: Edges = [-36, -76, 38, 2];
const FUR: Material = { light: '#ffd08a', base: '#f09a44', shade: '#b85a34' };
const BIB: Material = { light: '#fffaf0', base: '#ffe9cc', shade: '#e0b494' };
const BODY = 'M-19 -10 C-22 -26 -10 -34 2 -32 C14 -30 17 -18 13 -8 C8 -1 -15 0 -19 -10Z';
const HEAD = 'M-9 0 C-9 -11 5 -13 11 -6 C17 -3 19 2 15 6 C8 11 -9 10 -9 0Z';
const EAR = 'M-2.5 0 C-9 -10 -6 -24 0 -30 C6 -24 8 -10 2.5 0Z';
const FOOT = 'M-4 0 C-7 -8 3 -8 12 -8 C20 -12 31 -10 31 -3 Q31 0 27 0Z';

function drawLongEar(pen: Pen, at: XY, turn: number, isNear: boolean): void {
  const fur = isNear ? FUR : { ...FUR, light: FUR.base, base: FUR.shade };
  placed(pen, { at, turn }, () =>
    solid(pen, EAR, fur, {
      ink: 1.5,
      markings: () => {
        if (isNear) fill(pen, oval(0.5, -12, 2.4, 9), PINK_SKIN.base);
        fill(pen, 'M-8 -20 L-2 -23 L1 -20 L8 -24 L0 -34Z', '#4a2438');
      },
    }),
  );
}

function drawHead(pen: Pen, { ears, furious }: Stance): void {
  drawLongEar(pen, [3, -7], 10 - ears * 0.8, false);
  solid(pen, HEAD, FUR, { markings: () => fill(pen, oval(10, 6, 10, 5.5), BIB.light) });
  drawLongEar(pen, [-3, -6], -12 - ears, true);
  inked(pen, 'M10 6 L15 5.5 L14.6 11.5 L10.4 11.5Z', IVORY.light, 0.8);
  line(pen, 'M12.5 6.5 L12.5 11 M5 4 Q10 7 16 4.5', 0.9);
  drawNose(pen, [16.5, -0.5], 2.3, PINK_SKIN.shade);
  drawGlare(pen, { at: [4.5, -2], radius: 4.3, colour: '#ff5a4a', frown: 22, blazing: furious });
}

function drawFoot(pen: Pen, at: XY, turn: number, fur: Material): void {
  placed(pen, { at, turn }, () =>
    solid(pen, FOOT, fur, {
      ink: 1.6,
      markings: () => line(pen, 'M25 0 Q27 -4 24 -7 M19 0 Q21 -4 18 -7', 1.1),
    }),
  );
}

function frame(stance: Stance): Drawing {
  const { hop, lean, foot } = stance;
  return standing(40, BOX, (pen) => {
    drawFoot(pen, [-4, -1.5 - hop], Math.max(0, foot), FUR);
    placed(pen, { at: [0, -hop], turn: lean }, () => {
      solid(pen, oval(-22, -13, 6), BIB, { ink: 1.4 });
      solid(pen, BODY, FUR, {
        markings: () => {
          fill(pen, oval(12, -17, 8, 13), BIB.base);
          drawFurMarks(pen, [[-6, -26]], 6, FUR.shade);
        },
      });
      tube(pen, 'M5 -22 Q12 -18 17 -21', 4, FUR.light);
      placed(pen, { at: [7, -35] }, () => drawHead(pen, stance));
      solid(pen, oval(-8, -12, 10, 9.5), FUR, { ink: 1.5 });
    });
    const lift = Math.max(0, -foot) * 0.13;
    drawFoot(pen, [-9 + lift * 2, -1.5 - hop - lift], foot, BIB);
  });
}

export const THUMPER = {
  move: cycle(4, (phase) => {
    const hop = 3 - cosine(phase) * 3;
    return frame({ hop, lean: sine(phase) * 6, foot: hop * 2, ears: 8 + hop * 3, furious: false });
  }),
  windUp: [
    frame({ hop: 0, lean: -9, foot: -25, ears: -8, furious: true }),
    frame({ hop: 0, lean: -20, foot: -52, ears: -20, furious: true }),
  ],
  stamp: [frame({ hop: 0, lean: 13, foot: 0, ears: 58, furious: true })],
} satisfies Record<string, Pose>;
