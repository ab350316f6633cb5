import {
  glow,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  solid,
  tube,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { halo } from '../../../../../kit/picture/gradient.ts';
import { bead, charge, dashes, eyes, GILT, jointed, sheen, TIN, WOOD } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const IRON: Material = { light: '#a99cc8', base: '#6c5f94', shade: '#3e345e' };
const COPPER: Material = { light: '#ffc896', base: '#e08448', shade: '#9c4a2c' };
const SMOKE: Material = { light: '#c0b0dc', base: '#8874b0', shade: '#5a4884' };
const BOILER = 'M-32 -14 C-58 4 -52 46 -20 48 L20 48 C52 46 58 4 32 -14Z';
const HELM = 'M-33 -2 C-38 -56 38 -56 33 -2 Q0 6 -33 -2Z';
const FIRE = '#ff8a2a';

/** A cast-iron toy stove that forges for itself. Its fire door is its mouth. */
export const SHADOW_SMITH: Poses = posesOf('#ff9d42', (pen, acting) => {
  chimney(pen, acting);
  mirrored(pen, () => solid(pen, 'M14 42 L34 38 Q34 50 42 58 L16 58Z', COPPER));
  solid(pen, BOILER, IRON, {
    markings: () => {
      dashes(pen, 'M-34 0 Q-50 22 -30 40 M34 0 Q50 22 30 40', 0, 3.2, IRON.light);
      glow(pen, [0, 24], 44, FIRE);
    },
  });
  fireDoor(pen, acting);
  solid(pen, HELM, IRON, {
    markings: () => {
      inked(
        pen,
        'M-40 -29 L0 -25 L40 -29 L40 -6 L0 -3 L-40 -6Z',
        acting.mood === 'dazed' ? IRON.light : '#221838',
        1,
      );
      sheen(pen, 'M8 -37 Q16 -36 21 -32');
    },
  });
  eyes(pen, acting.mood, { at: [15, -16], size: 9, iris: FIRE, brow: COPPER.base });
  mirrored(pen, () =>
    solid(pen, 'M0 -4 Q18 -8 26 0 Q34 2 38 -5 Q40 14 18 9 Q6 7 0 3Z', COPPER, { ink: 1.4 }),
  );
  bead(pen, [0, -4], 6, IRON);
  placed(pen, { scale: [-1, 1] }, () => jointed(pen, acting, [42, 4], 60, () => tongs(pen)));
  placed(pen, { at: [52, 24 - acting.lift * 50], turn: 14 - acting.lift * 20 }, () =>
    hammer(pen, acting),
  );
});

function chimney(pen: Pen, { lift }: Acting): void {
  solid(pen, oval(-26, -72, 7 + lift * 3), SMOKE, { ink: 1.2 });
  solid(pen, oval(-10, -69, 10 + lift * 4, 9 + lift * 3), SMOKE, { ink: 1.2 });
  solid(pen, 'M-10 -38 L-9 -54 L-16 -63 L16 -63 L9 -54 L10 -38Z', COPPER);
  line(pen, 'M-9 -53 L9 -53');
}

function fireDoor(pen: Pen, { mood }: Acting): void {
  const sill = mood === 'fierce' ? 46 : 38;
  const door = `M-25 12 L25 12 Q27 ${sill} 0 ${sill} Q-27 ${sill} -25 12Z`;
  const heat = halo(pen, [0, sill], 32, [
    [0.15, mood === 'dazed' ? FIRE : '#fff8b0'],
    [0.55, FIRE],
    [1, '#a01828'],
  ]);
  tube(pen, door, 5, COPPER.base);
  inked(pen, door, heat, 0.8);
  const bars = mood === 'fierce' ? 20 : sill;
  within(pen, door, () => {
    for (const x of [-15, -5, 5, 15]) line(pen, `M${x} 10 L${x} ${bars}`, 3.4);
  });
}

function tongs(pen: Pen): void {
  tube(pen, 'M0 0 Q14 2 15 18', 11, IRON.base);
  tube(pen, 'M15 22 Q4 32 12 42 M15 22 Q28 30 22 42', 4, TIN.base);
  bead(pen, [15, 21], 7, COPPER);
}

function hammer(pen: Pen, acting: Acting): void {
  charge(pen, acting, [0, -36], FIRE);
  tube(pen, 'M-10 10 L0 0', 11, IRON.base);
  tube(pen, 'M0 16 L0 -30', 5, WOOD.base);
  const head = 'M-19 -48 L-8 -45 L8 -45 L19 -48 L19 -22 L8 -25 L-8 -25 L-19 -22Z';
  solid(pen, head, acting.mood === 'fierce' ? GILT : TIN, {
    markings: () => line(pen, 'M-8 -45 L-8 -25 M8 -45 L8 -25'),
  });
  bead(pen, [0, 0], 9, COPPER);
}
