/** What powers throw. Each flies to the right. */
import {
  around,
  centred,
  cosine,
  cycle,
  drawing,
  fill,
  INK,
  IVORY,
  inked,
  line,
  type Material,
  oval,
  type Pose,
  placed,
  sine,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { evenStops, fade } from '../../../../../kit/picture/gradient.ts';
import { footfall } from '../../art/creatures/anatomy.ts';
import { drawBaby } from '../../art/creatures/companion.ts';
import { quillArt } from '../../art/items/shots.ts';
import { drawAcornHelmet } from '../heroes/props.ts';

const GOLD: Material = { light: '#fffbd8', base: '#ffc933', shade: '#e58a1c' };
const STONE: Material = { light: '#e8d4b8', base: '#b09478', shade: '#5e4c48' };
const CAP: Material = { light: '#e2ff9a', base: '#96d83c', shade: '#4f8f24' };

const LANCE = drawing([-96, -15, 50, 15], (pen) => {
  fill(
    pen,
    'M-96 0 L0 -12 L0 12Z',
    fade(pen, [-96, 0], [0, 0], evenStops(['#ff8a2e00', '#ffb03ec0'])),
  );
  tube(pen, 'M-48 0 L8 0', 4, IVORY.base, 1.3);
  inked(pen, 'M-34 0 L-44 -8 L-54 -8 L-48 0 L-54 8 L-44 8Z', '#ff8a2e');
  solid(pen, 'M47 0 L2 -12 L9 0 L2 12Z', GOLD, { ink: 1.4 });
});

const ROCK = centred(21, (pen) =>
  solid(pen, 'M-18 -2 L-12 -11 L-3 -12 L4 -17 L14 -9 L18 3 L11 7 L8 15 L-6 14 L-13 9Z', STONE, {
    markings: () => {
      line(pen, 'M-3 -12 L0 -5 L-4 0 M11 7 L4 5', 1.2, STONE.shade);
      fill(pen, oval(4, -14, 9, 4), '#7fbf4a');
    },
  }),
);

const BOOMERANG = centred(42, (pen) => {
  around(pen, [0, 0], 2, () => line(pen, 'M0 -38 Q26 -37 36 -13', 3, '#e8ccff70'));
  solid(pen, 'M-20 -30 Q14 -22 21 0 Q14 22 -20 30 Q-2 14 4 0 Q-2 -14 -20 -30Z', IVORY, {
    markings: () => line(pen, 'M-8 -10 L12 -24 M-8 10 L12 24 M0 0 L24 0', 5, '#8a52d8'),
  });
});

function hornet(phase: number): Drawing {
  return drawing([-19, -19, 15, 10], (pen) => {
    for (const angle of [-125, -85]) {
      inked(pen, spike([1, -3], angle + cosine(phase) * 22, 13, 6), '#e8faff', 0.9);
    }
    solid(pen, 'M-16 2 C-10 -8 4 -7 4 0 C4 7 -9 8 -16 2Z', GOLD, {
      ink: 1.2,
      markings: () => line(pen, 'M-9 -7 L-8 8 M-3 -7 L-2 8', 2.6),
    });
    solid(pen, oval(8, 0, 4.4), GOLD, { ink: 1.2 });
    fill(pen, oval(9.4, -0.6, 1.7, 2.2), INK);
  });
}

const TOADSTOOL = centred(21, (pen) => {
  solid(pen, 'M-4 0 L4 0 L6 16 Q0 19 -6 16Z', IVORY, { ink: 1.4 });
  solid(pen, 'M-18 2 C-16 -22 16 -22 18 2 Q0 7 -18 2Z', CAP, {
    markings: () => fill(pen, oval(-8, -5, 3.2) + oval(3, -10, 2.6) + oval(9, -2, 2.8), '#fffbe0'),
  });
});

/** One of the herd, head down under an acorn's cup. */
function charger(phase: number): Drawing {
  return drawing([-34, -40, 30, 22], (pen) =>
    placed(pen, { at: [0, 16], scale: [1.5, 1.5] }, () => {
      for (const [x, lag] of [
        [5, 180],
        [-3, 0],
      ] as const) {
        const [reach, lift] = footfall(phase + lag, 5, 3);
        inked(pen, oval(x + reach, lift - 1, 2.8, 1.5), '#8a4528', 1.1);
      }
      placed(pen, { at: [-2, -1 - Math.abs(sine(phase)) * 2], turn: 12 }, () => {
        drawBaby(pen, 34);
        drawAcornHelmet(pen);
      });
    }),
  );
}

const SHARD = drawing([-14, -7, 14, 7], (pen) => {
  inked(pen, 'M12 0 L-4 -5 L-12 0 L-4 5Z', '#8fd4ff', 1);
  fill(pen, 'M12 0 L-4 -5 L-12 0Z', WHITE);
});

export const MISSILE_ART = {
  burst: [quillArt(1, '#ffb03e', '#fff3a6')],
  returning: [quillArt(1, '#b47af5', '#f0e0ff')],
  shard: [SHARD],
  lance: [LANCE],
  rock: [ROCK],
  boomerang: [BOOMERANG],
  hornet: cycle(2, hornet),
  toadstool: [TOADSTOOL],
  herd: cycle(4, charger),
} satisfies Record<string, Pose>;
