import {
  burst,
  fill,
  glow,
  IVORY,
  inked,
  line,
  type Material,
  mirrored,
  placed,
  solid,
  spike,
  towards,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { bead, charge, dashes, eyes, GILT, jointed, mouth, RED, sheen, TIN } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const ROBE: Material = { light: '#8f9cff', base: '#5a58d8', shade: '#37309a' };
const BODY = 'M-26 0 Q-44 20 -44 42 Q0 58 44 42 Q44 20 26 0Z';
const HORSESHOE = `M-44 -72 L-23 -72 C-30 -40 -18 -34 0 -34 C18 -34 30 -40 23 -72 L44 -72
  C56 -30 36 -12 0 -12 C-36 -12 -56 -30 -44 -72Z`;
const SPARK = '#8ff0ff';

/** A tin wizard with a horseshoe magnet for a hat, and a beard of iron filings. */
export const MAGNET_MAGE: Poses = posesOf('#ff5f8f', (pen, acting) => {
  mirrored(pen, () => jointed(pen, acting, [32, 16], 52, () => sleeve(pen, acting)));
  solid(pen, BODY, ROBE, { markings: () => lithography(pen) });
  magnet(pen, acting);
  solid(pen, 'M-30 -24 L30 -24 Q38 14 0 18 Q-38 14 -30 -24Z', TIN);
  solid(pen, 'M-40 -20 Q0 -42 40 -20 Q38 -14 32 -16 Q0 -27 -32 -16 Q-38 -14 -40 -20Z', GILT);
  bead(pen, [0, -28], 5, ROBE);
  for (const angle of [48, 132, 62, 118, 76, 104, 90]) {
    const root = towards([0, -16], angle, 28);
    const bristling = (angle - 90) * acting.lift * 0.6;
    const length = 40 - Math.abs(angle - 90) * 0.45;
    solid(pen, spike(root, (angle + 90) / 2 + bristling, length, 12), TIN, { ink: 1.1 });
  }
  eyes(pen, acting.mood, { at: [14, -7], size: 9, iris: '#28b8e8', brow: WHITE });
  mouth(pen, acting.mood, { y: 15, width: 20 });
  mirrored(pen, () =>
    solid(pen, 'M0 5 Q14 1 20 8 Q27 11 32 4 Q30 20 14 14 Q5 12 0 9Z', IVORY, { ink: 1.2 }),
  );
  bead(pen, [0, 3], 5, RED);
});

function magnet(pen: Pen, { lift, mood }: Acting): void {
  solid(pen, HORSESHOE, RED, {
    markings: () => {
      inked(pen, 'M-60 -80 L60 -80 L60 -57 L-60 -57Z', TIN.light, 1);
      mirrored(pen, () => sheen(pen, 'M42 -51 Q42 -40 38 -33'));
    },
  });
  if (mood === 'dazed') return;
  const jag = lift > 0 && lift < 0.4 ? -5 : 5 + lift * 4;
  const arc = `M-21 -63 L-12 ${-63 - jag} L-5 ${-63 + jag} L4 ${-63 - jag} L12 ${-63 + jag} L21 -63`;
  glow(pen, [0, -62], 20, '#3878ff');
  line(pen, arc, 2.4, SPARK);
}

function lithography(pen: Pen): void {
  const hem = 'M-46 38 Q0 54 46 38';
  tube(pen, hem, 8, GILT.base, 1);
  dashes(pen, hem, 0, 2.6, GILT.shade);
  mirrored(pen, () => placed(pen, { at: [32, 28] }, () => fill(pen, burst(4, 1, 6), GILT.light)));
}

function sleeve(pen: Pen, acting: Acting): void {
  charge(pen, acting, [38, -4], SPARK);
  solid(pen, 'M-4 -10 L22 -8 L20 18 L-4 8Z', ROBE);
  tube(pen, 'M22 -7 L20 17', 3.4, GILT.base, 1.3);
  tube(pen, 'M40 -7 C22 -11 22 13 40 9', 6, RED.base);
  tube(pen, 'M39 -7 L41 -7 M39 9 L41 9', 6, TIN.light, 1.2);
}
