import {
  inked,
  line,
  type Material,
  mirrored,
  placed,
  solid,
  towards,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { bead, charge, eyes, GILT, LIGHTNING, RED } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const LACQUER: Material = { light: '#7cc0ff', base: '#3c78e0', shade: '#27449c' };
const BEECH: Material = { light: '#ffe4bc', base: '#f4b884', shade: '#c47c54' };
const FLEECE: Material = { light: '#ffffff', base: '#dce4fa', shade: '#8e9cd0' };
const CHEST = 'M-46 -10 Q0 -24 46 -10 Q46 24 28 44 L-28 44 Q-46 24 -46 -10Z';
const BEARD = `M-24 -12 C-42 -12 -42 8 -30 9 C-36 24 -20 30 -13 25 C-10 40 10 40 13 25
  C20 30 36 24 30 9 C42 8 42 -12 24 -12Z`;

/** A wooden nutcracker with a thundercloud for a beard. */
export const THUNDER_TITAN: Poses = posesOf('#ffee55', (pen, acting) => {
  mirrored(pen, () => solid(pen, 'M6 40 L26 40 L27 50 Q36 52 35 59 L6 59Z', RED));
  solid(pen, CHEST, LACQUER, {
    markings: () => {
      tube(pen, 'M-40 38 L40 38', 7, GILT.base, 1);
      mirrored(pen, () => tube(pen, 'M20 18 L40 16 M16 27 L34 26', 1.8, GILT.light, 0.7));
    },
  });
  mirrored(pen, () => arm(pen, acting));
  solid(pen, 'M-26 -40 L26 -40 L27 0 L-27 0Z', BEECH);
  solid(pen, BEARD, FLEECE, {
    markings: () =>
      mirrored(pen, () => line(pen, 'M30 9 Q22 10 21 3 M13 25 Q9 21 12 17', 1.4, FLEECE.shade)),
  });
  jaw(pen, acting);
  mirrored(pen, () => solid(pen, 'M0 -12 Q14 -15 26 -8 Q16 2 0 -5Z', FLEECE, { ink: 1.2 }));
  shako(pen);
  eyes(pen, acting.mood, { at: [13, -23], size: 8.2, iris: '#2890f0', brow: WHITE });
  solid(pen, 'M0 -22 L6 -10 L-6 -10Z', RED, { ink: 1.2 });
});

function shako(pen: Pen): void {
  solid(pen, 'M-27 -37 L-32 -66 Q0 -76 32 -66 L27 -37Z', LACQUER, {
    markings: () => tube(pen, 'M-34 -64 Q0 -74 34 -64', 4, GILT.base, 1),
  });
  tube(pen, 'M-29 -38 Q0 -42 29 -38', 5, GILT.base);
  placed(pen, { at: [0, -57], scale: [0.7, 0.5] }, () => inked(pen, LIGHTNING, '#fff060', 2));
}

function jaw(pen: Pen, { mood }: Acting): void {
  const drop = { sly: 1, furious: 4, dazed: 8, fierce: 16 }[mood];
  inked(pen, `M-13 -6 L13 -6 L13 ${8 + drop} L-13 ${8 + drop}Z`, '#7c1430', 1.4);
  for (const y of [-3, 3 + drop]) {
    for (const x of [-12, -6, 0, 6])
      inked(pen, `M${x} ${y} L${x + 6} ${y} L${x + 6} ${y + 5} L${x} ${y + 5}Z`, WHITE, 0.7);
  }
}

function arm(pen: Pen, acting: Acting): void {
  const fist: XY = [58, 28 - Math.max(acting.lift, -0.1) * 54];
  tube(pen, `M42 -4 Q66 0 ${fist}`, 14, LACQUER.base);
  solid(pen, 'M30 -10 Q42 -26 58 -10 L58 -2 L30 -2Z', GILT, {
    markings: () =>
      line(pen, 'M30 -10 L58 -10 M37 -9 L37 -2 M44 -9 L44 -2 M51 -9 L51 -2', 1.2, GILT.shade),
  });
  charge(pen, acting, fist, '#58b0ff');
  placed(pen, { at: towards(fist, -70, 22), turn: 8, scale: [0.95, 0.95] }, () =>
    inked(pen, LIGHTNING, '#fff060', 1.4),
  );
  bead(pen, fist, 10, BEECH);
  placed(pen, { at: fist }, () => line(pen, 'M-9 -3 L-2 -3 M-9 3 L-2 3'));
}
