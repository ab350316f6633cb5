import {
  burst,
  fill,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { bead, charge, eyes, GILT, jointed, mouth, sheen } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const GLASS: Material = { light: '#d8f8ff', base: '#6cc4f8', shade: '#4478dc' };
const PORCELAIN: Material = { light: '#ffffff', base: '#ffe8ec', shade: '#d8b4d4' };
const HAIR: Material = { light: '#f0e8ff', base: '#b4a4f8', shade: '#7468d0' };
const BELL =
  'M-10 10 C-34 12 -40 30 -44 44 L-30 42 L-24 53 L-11 46 L0 58 L11 46 L24 53 L30 42 L44 44 C40 30 34 12 10 10Z';
const FROST = '#a8e8ff';

/** A porcelain doll in a glass bell of a gown, off the top of a music box. */
export const FAIRY_QUEEN: Poses = posesOf(FROST, (pen, acting) => {
  mirrored(pen, () => jointed(pen, acting, [14, 4], 16, () => wings(pen)));
  solid(pen, BELL, GLASS, { markings: () => facets(pen) });
  tube(
    pen,
    `M-12 16 L-26 22 L-36 ${18 - acting.lift * 16} M12 16 L28 22 L40 ${18 - acting.lift * 22}`,
    5,
    PORCELAIN.base,
  );
  for (const angle of [20, 160, 55, 125, 90]) inked(pen, spike([0, 6], angle, 21, 11), WHITE, 1);
  mirrored(pen, () => {
    bead(pen, [30, 0], 8, HAIR);
    bead(pen, [30, -14], 11, HAIR);
  });
  crown(pen);
  solid(pen, oval(0, -19, 31, 27), HAIR);
  solid(pen, 'M0 -35 Q10 -23 26 -22 Q28 6 0 11 Q-28 6 -26 -22 Q-10 -23 0 -35Z', PORCELAIN, {
    ink: 1.2,
    markings: () => mirrored(pen, () => fill(pen, oval(18, -2, 5, 3), '#ff9cc0')),
  });
  mirrored(pen, () => line(pen, 'M5 -40 Q14 -30 25 -28', 1.2, HAIR.shade));
  eyes(pen, acting.mood, { at: [12, -12], size: 8.2, iris: '#2a8cf0', hasLashes: true });
  mouth(pen, acting.mood, { y: 1, width: 14 });
  placed(pen, { at: [41, 17 - acting.lift * 22], turn: 34 - acting.lift * 14 }, () =>
    wand(pen, acting),
  );
});

function wings(pen: Pen): void {
  inked(pen, 'M0 0 L34 6 L52 34 L22 28Z', '#9ca8ffe0', 1.4);
  inked(pen, 'M0 0 L18 -40 L58 -58 L54 -18Z', '#a8ecffe8', 1.4);
  fill(pen, 'M0 0 L58 -58 L54 -18Z M0 0 L52 34 L22 28Z', '#3c70e050');
  line(pen, 'M0 0 L55 -55 M34 -34 L32 -44 M34 -34 L50 -30 M0 0 L48 31', 1.2, WHITE);
}

function facets(pen: Pen): void {
  mirrored(pen, () => {
    fill(pen, 'M4 12 L11 46 L24 53Z M8 12 L30 42 L44 44Z', '#ffffff70');
    line(pen, 'M0 40 L10 32 L19 39 L24 30 L34 33', 1.2, WHITE);
  });
  sheen(pen, 'M26 21 Q32 26 35 33');
}

function crown(pen: Pen): void {
  for (const tilt of [-38, 38, -19, 19, 0]) {
    const height = 56 - Math.abs(tilt) * 0.3;
    placed(pen, { at: [0, -19], turn: tilt }, () => {
      inked(pen, `M-4 -20 L-6 ${14 - height} L0 ${-height} L6 ${14 - height} L4 -20Z`, GLASS.light);
      fill(pen, `M0 -20 L0 ${-height} L6 ${14 - height} L4 -20Z`, GLASS.base);
    });
  }
}

function wand(pen: Pen, acting: Acting): void {
  const tip: XY = [0, -34];
  charge(pen, acting, tip, '#3c9cff');
  tube(pen, 'M0 8 L0 -30', 2.4, GILT.base);
  placed(pen, { at: tip, turn: acting.lift * 90 }, () => {
    inked(pen, burst(6, 1, 16), WHITE);
    fill(pen, burst(6, 2, 7, 30), GLASS.base);
  });
  bead(pen, [0, 0], 4.5, PORCELAIN);
}
