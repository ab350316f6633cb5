import {
  centred,
  drawing,
  fill,
  inked,
  line,
  type Material,
  oval,
  placed,
  solid,
  star,
  tube,
  WHITE,
  within,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import { downward, evenStops, fade } from '../../../../../../kit/picture/gradient.ts';

const GOLD: Material = { light: '#fff6b0', base: '#ffc93a', shade: '#d0821e' };
const EGG: Material = { light: '#ffd8fc', base: '#f08af0', shade: '#a844c0' };
const PLATE = '#1b1230';

function badge(paint: (pen: Pen) => void): Drawing {
  return centred(18, (pen) => {
    inked(pen, oval(0, 0, 15), GOLD.base, 1.6);
    fill(pen, oval(0, 0, 13.2), PLATE);
    paint(pen);
  });
}

function drawBomb(pen: Pen): void {
  line(pen, 'M1 -2 L5 -7', 2.6, '#ffb070');
  fill(pen, oval(-1.5, 2.5, 7.2), '#ff7a3c');
  fill(pen, oval(-4, 0, 1.8), WHITE);
  placed(pen, { at: [6, -7] }, () => fill(pen, star(4, 1.6, 5), '#fff27a'));
}

function drawEggs(pen: Pen): void {
  for (const at of [
    [0, -5],
    [-5.4, 4],
    [5.4, 4],
  ] as const) {
    inked(pen, oval(at[0], at[1], 4, 5), '#f08af0', 0.8);
  }
}

/** What an elite wears over its head, for each of its modifiers. */
export const BADGES = {
  swift: badge((pen) => line(pen, 'M-7 -7 L-1 0 L-7 7 M1 -7 L7 0 L1 7', 3.2, '#ffe45c')),
  warding: badge((pen) => {
    fill(pen, 'M0 -10 L8 -7 Q9 5 0 11 Q-9 5 -8 -7Z', '#8fb8ff');
    fill(pen, 'M0 -10 L8 -7 Q9 5 0 11Z', '#e0ecff');
  }),
  mending: badge((pen) => line(pen, 'M-7 0 L7 0 M0 -7 L0 7', 5.4, '#8fe67a')),
  volatile: badge(drawBomb),
  barbed: badge((pen) => fill(pen, star(8, 4.6, 12), '#ff6ab4')),
  teeming: badge(drawEggs),
} satisfies Record<string, Drawing>;

function drawStripes(pen: Pen): void {
  within(pen, 'M-12 -5 L12 -5 L12 5 L-12 5Z', () => {
    fill(pen, 'M-13 -6 L13 -6 L13 6 L-13 6Z', '#14081c');
    fill(pen, 'M-10 5 L-2 -5 L10 -5 L2 5Z', '#ff2d95');
    line(pen, 'M-13 -5 L13 -5', 2.4, '#ffd6ec');
  });
}

export const MARKS = {
  crown: drawing([-17, -20, 17, 4], (pen) =>
    solid(pen, 'M-10 1 L-14 -14 L-6 -7 L0 -17 L6 -7 L14 -14 L10 1Z', GOLD, { ink: 1.5 }),
  ),
  egg: centred(16, (pen) =>
    solid(pen, 'M0 -13 C9 -12 15 12 0 12 C-15 12 -9 -12 0 -13Z', EGG, {
      markings: () => fill(pen, oval(-3, 3, 2.4) + oval(3, -3, 1.8) + oval(5, 6, 1.5), EGG.shade),
    }),
  ),
  /** One tile of the band that lies on ground which is about to hurt. */
  stripes: drawing([-12, -5, 12, 5], drawStripes),
  /** The rest are white, to be tinted. */
  chevron: centred(14, (pen) => inked(pen, 'M-9 -11 L0 -11 L10 0 L0 11 L-9 11 L0 0Z', WHITE, 1.4)),
  shield: centred(11, (pen) => inked(pen, 'M0 -8 L7 -5 Q7 4 0 9 Q-7 4 -7 -5Z', WHITE, 1.3)),
  pane: centred(8, (pen) => fill(pen, 'M-8 -8 L8 -8 L8 8 L-8 8Z', WHITE)),
  /** Light that rises from the ground and thins out. */
  shaft: drawing([-8, -32, 8, 32], (pen) =>
    fill(
      pen,
      'M-8 -32 L8 -32 L8 32 L-8 32Z',
      downward(pen, -32, 32, '#ffffff18', '#ffffff40', WHITE),
    ),
  ),
  disc: centred(62, (pen) => fill(pen, oval(0, 0, 60), WHITE)),
  streak: drawing([-62, -16, 62, 6], (pen) => {
    const tail = fade(pen, [-60, 0], [30, 0], evenStops(['#ffffff00', WHITE]));
    line(pen, 'M-60 0 Q-10 4 40 1 C62 0 58 -16 46 -11', 2.6, tail);
  }),
  crack: drawing([-12, -3, 12, 27], (pen) =>
    tube(pen, 'M1 0 L-5 7 L4 12 L-3 18 L2 24 M4 12 L8 14', 2, '#ffd6ec', 1.2),
  ),
} satisfies Record<string, Drawing>;
