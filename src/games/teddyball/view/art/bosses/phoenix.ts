import {
  fill,
  INK,
  inked,
  line,
  mirrored,
  placed,
  type Shape,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { eyes, jointed } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

/** The two faces of a fold. */
type Paper = readonly [lit: string, shaded: string];

const CRIMSON: Paper = ['#f8503e', '#bc2238'];
const ORANGE: Paper = ['#ffa53a', '#f06c26'];
const YELLOW: Paper = ['#fff08c', '#ffc23a'];

/** A firebird folded from paper. */
export const FIRE_PHOENIX: Poses = posesOf('#ffc83d', (pen, acting) => {
  mirrored(pen, () => {
    feather(pen, [6, 24], 54 - acting.lift * 10, 52, CRIMSON);
    feather(pen, [2, 26], 73 - acting.lift * 5, 50, ORANGE);
    jointed(pen, acting, [22, 6], 34, () => wing(pen));
  });
  feather(pen, [0, 28], 90, 52, YELLOW);
  mirrored(pen, () => feather(pen, [4, -30], -62 + acting.lift * 8, 36, ORANGE));
  feather(pen, [0, -30], -90, 46, YELLOW);
  folded(pen, 'M0 -16 L28 -10 L38 16 L22 40 L0 48Z', CRIMSON);
  mirrored(pen, () => {
    fill(pen, 'M28 -10 L38 16 L22 40 L24 12Z', '#00000022');
    feather(pen, [12, 4], 70, 30, ORANGE);
  });
  feather(pen, [0, 8], 90, 34, YELLOW);
  folded(pen, 'M0 -44 L20 -39 L29 -22 L38 -12 L24 -4 L0 12Z', ORANGE);
  fill(pen, 'M0 -14 L-20 -39 L0 -44 L20 -39Z', '#fff08c70');
  eyes(pen, acting.mood, { at: [14, -20], size: 9, iris: '#18b0c8', brow: CRIMSON[1] });
  beak(pen, acting);
});

/** Paints the right half as given and the left as its mirror image, creased down the middle. */
function folded(pen: Pen, half: Shape, [lit, shaded]: Paper): void {
  mirrored(pen, () => line(pen, half, 3.2));
  fill(pen, half, lit);
  placed(pen, { scale: [-1, 1] }, () => inked(pen, half, shaded, 0.01));
}

function feather(pen: Pen, at: XY, angle: number, length: number, paper: Paper): void {
  placed(pen, { at, turn: angle - 90 }, () =>
    folded(pen, `M0 0 L${length * 0.19} ${length * 0.58} L0 ${length}Z`, paper),
  );
}

function wing(pen: Pen): void {
  for (const angle of [38, 18, -2, -22, -42])
    feather(pen, [0, 0], angle, 56 - angle * 0.22, CRIMSON);
  for (const angle of [26, 4, -16, -36]) feather(pen, [0, 0], angle, 43 - angle * 0.15, ORANGE);
  for (const angle of [12, -10, -32]) feather(pen, [0, 0], angle, 30, YELLOW);
}

function beak(pen: Pen, { mood }: Acting): void {
  const gape = { sly: 0, furious: 5, dazed: 6, fierce: 15 }[mood];
  folded(pen, `M0 -8 L10 -7 L7 ${gape} L0 ${6 + gape}Z`, YELLOW);
  fill(pen, `M-8 -6 L8 -6 L0 ${2 + gape}Z`, INK);
  folded(pen, 'M0 -17 L11 -8 L0 5Z', ['#fffbe0', '#ffd75e']);
}
