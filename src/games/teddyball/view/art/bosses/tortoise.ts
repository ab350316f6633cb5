import {
  fill,
  INK,
  IVORY,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  solid,
  spike,
  towards,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { bead, dashes, eyes, GILT, jointed, mouth, RED, sheen, TIN } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const ENAMEL: Material = { light: '#7fe0b0', base: '#35a884', shade: '#1e6860' };
const HIDE: Material = { light: '#eef09c', base: '#bccc58', shade: '#7c8c3c' };
const SHELL = 'M-50 22 C-58 -66 58 -66 50 22 Q0 34 -50 22Z';
const DIAL: XY = [0, -17];

/** A clockwork tortoise with a watch for a shell, and its key in its back. */
export const TIME_TORTOISE: Poses = posesOf('#f0c860', (pen, acting) => {
  windingKey(pen, acting);
  mirrored(pen, () => jointed(pen, acting, [36, 24], 62, () => leg(pen)));
  solid(pen, SHELL, ENAMEL, { markings: () => plates(pen) });
  const rim = 'M-52 19 Q0 36 52 19';
  tube(pen, rim, 8, GILT.base);
  dashes(pen, rim, 0, 2.6, GILT.shade);
  dial(pen, acting);
  placed(pen, { at: [0, acting.mood === 'dazed' ? 22 : 28] }, () => head(pen, acting));
});

function windingKey(pen: Pen, { mood, lift }: Acting): void {
  // A key seen half-turned is narrower.
  const width = mood === 'sly' && lift > 0 ? 0.55 : 1;
  tube(pen, 'M0 -42 L0 -60', 6, TIN.base);
  placed(pen, { at: [0, -63], scale: [width, 1] }, () => {
    mirrored(pen, () => tube(pen, 'M2 0 C26 -22 30 18 2 2', 6, GILT.base));
  });
  bead(pen, [0, -62], 5, GILT);
}

function leg(pen: Pen): void {
  solid(pen, 'M-4 -8 Q22 -8 26 20 Q14 30 0 24Z', HIDE);
  for (const toe of [0, 1, 2]) inked(pen, oval(7 + toe * 7.5, 25 - toe * toe, 2.6), IVORY.base, 1);
}

function plates(pen: Pen): void {
  mirrored(pen, () => {
    tube(
      pen,
      'M20 -30 L32 -38 M26 -14 L38 -10 L50 -20 M38 -10 L37 8 L52 12 M37 8 L22 14',
      1.6,
      GILT.base,
      0.7,
    );
  });
  sheen(pen, 'M33 -29 Q38 -25 41 -19');
}

function dial(pen: Pen, { lift }: Acting): void {
  bead(pen, DIAL, 26, GILT);
  solid(pen, oval(...DIAL, 21), IVORY, { ink: 1 });
  for (let hour = 0; hour < 12; hour++) {
    line(
      pen,
      `M${towards(DIAL, hour * 30, hour % 3 ? 17 : 14.5)} L${towards(DIAL, hour * 30, 19)}`,
      1.4,
    );
  }
  fill(pen, spike(DIAL, -150 + lift * 60, 13, 5), INK);
  fill(pen, spike(DIAL, -40 + lift * 310, 18, 4), RED.base);
  bead(pen, DIAL, 2, GILT);
}

function head(pen: Pen, { mood }: Acting): void {
  solid(pen, 'M0 -23 C22 -23 26 -8 28 4 C30 30 -30 30 -28 4 C-26 -8 -22 -23 0 -23Z', HIDE);
  eyes(pen, mood, { at: [12, -6], size: 8.4, iris: '#b06820', brow: WHITE });
  mouth(pen, mood, { y: 12, width: 22 });
  line(pen, 'M-2.5 4 L-2.5 5 M2.5 4 L2.5 5', 1.8);
  const monocle = mood === 'dazed' ? oval(36, 16, 10) : oval(13, -4, 11);
  fill(pen, monocle, '#c8f4ff40');
  tube(pen, monocle, 1.8, GILT.base, 0.8);
}
