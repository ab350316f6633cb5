/** What bosses throw, and what guards them. */

import {
  around,
  burst,
  centred,
  drawing,
  fill,
  INK,
  inked,
  line,
  oval,
  solid,
  star,
  tube,
  WHITE,
  within,
} from '../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { downward } from '../../../../kit/picture/gradient.ts';
import type { BeamLook, ShotLook } from '../../rules/attacks.ts';
import { DANGER, NIGHT, plastic } from './colours.ts';
import { disc, lettering, MIDDLE } from './shapes.ts';

export interface ShotArt {
  readonly art: Drawing;
  /** One that does not spin points downward, and is turned the way that it flies. */
  readonly spins: boolean;
}

const ROCK = 'M-11 -5 L-3 -12 L8 -9 L13 1 L6 11 L-8 10 L-13 3Z';
const FLAME = 'M0 12 C-16 11 -12 -6 -8 -15 L-4 -9 L1 -24 L5 -9 L9 -14 C13 -3 15 11 0 12Z';

export const SHOTS: Readonly<Record<ShotLook, ShotArt>> = {
  rubble: {
    spins: true,
    art: centred(16, (pen) => {
      solid(pen, ROCK, plastic('#b58868'));
      line(pen, 'M-3 -11 L-1 -2 L12 1 M-1 -2 L-7 9', 1.2);
    }),
  },
  spark: {
    spins: true,
    art: centred(19, (pen) => {
      inked(pen, star(7, 7.5, 17), '#ffe94a');
      fill(pen, star(7, 4, 10), WHITE);
    }),
  },
  hex: {
    spins: true,
    art: centred(20, (pen) => {
      solid(pen, burst(5, 7, 17, 24), plastic('#c14dff'));
      inked(pen, disc(4.5), '#b6ff5c');
    }),
  },
  ember: {
    spins: false,
    art: centred(26, (pen) => {
      inked(pen, FLAME, downward(pen, -22, 12, DANGER, '#ff9d26'));
      fill(pen, 'M0 9 C-10 8 -5 -3 0 -9 C5 -3 10 8 0 9Z', '#fff3a0');
    }),
  },
  icicle: {
    spins: false,
    art: centred(24, (pen) => {
      inked(pen, 'M0 15 L-10 -14 L-3 -22 L9 -17Z', '#5cb8f5', 1.4);
      fill(pen, 'M0 15 L-10 -14 L-3 -22 L0 -12Z', '#e9fbff');
    }),
  },
  cog: {
    spins: true,
    art: centred(17, (pen) => {
      around(pen, MIDDLE, 8, () => inked(pen, 'M-3.4 -8 L-2 -14.5 L2 -14.5 L3.4 -8Z', '#e8a838'));
      fill(pen, disc(10.5), '#e8a838');
      line(pen, disc(7), 1.6, '#fff0b0');
      fill(pen, disc(4), INK);
    }),
  },
  fang: {
    spins: false,
    art: centred(21, (pen) => {
      const fang = 'M-10 -15 Q0 -22 10 -15 Q11 4 -2 16 Q-3 0 -10 -15Z';
      inked(pen, fang, downward(pen, -18, 16, WHITE, WHITE, DANGER), 1.4);
    }),
  },
  firebird: {
    spins: false,
    art: centred(30, (pen) => {
      const wings = `M0 6 Q-20 6 -26 -16 L-17 -11 L-15 -17 L-6 -8 L-7 -26 L0 -18 L7 -26 L6 -8 L15 -17
        L17 -11 L26 -16 Q20 6 0 6Z`;
      inked(pen, wings, downward(pen, -26, 6, DANGER, '#ffb02e'), 1.4);
      inked(pen, 'M-4 9 L0 19 L4 9Z', WHITE, 1.2);
      inked(pen, oval(0, 4, 7.5), '#ffe27a', 1.4);
      line(pen, 'M-5 3 L-2 6 M5 3 L2 6', 1.8);
    }),
  },
};

/** A prism's beam has all of its colours, side by side. */
export const BEAM_COLOURS: Readonly<Record<BeamLook, readonly string[]>> = {
  magnet: ['#ff4f6d', '#4f9dff'],
  hammer: ['#ff8a26'],
  drain: ['#ff2450'],
  lightning: ['#9fb4ff'],
  prism: ['#ff4040', '#ffd22e', '#3fe06c', '#3fa4ff', '#c266ff'],
};

const CRYSTAL = 'M0 -74 L50 -44 L60 26 L0 72 L-60 26 L-50 -44Z';
const SHELL = 'M-57 -4 C-60 76 60 76 57 -4 Q0 22 -57 -4Z';

const EGG = 'M0 -21 C13 -21 22 19 0 19 C-22 19 -13 -21 0 -21Z';

export const HAZARDS = {
  /** Where something harmful will land. */
  target: centred(27, (pen) => {
    fill(pen, disc(19), '#ff3b4e90');
    line(pen, disc(19), 3.5, '#ff6a70');
    around(pen, MIDDLE, 4, () => inked(pen, 'M0 -14 L-4.5 -25 L4.5 -25Z', WHITE, 1));
    lettering(pen, '!', 21);
  }),
  /** Its origin is the face that strikes. */
  hammer: drawing([-48, -120, 48, 3], (pen) => {
    tube(pen, 'M0 -110 L0 -40', 13, '#a5683a');
    solid(
      pen,
      'M-38 -52 L38 -52 L45 -44 L45 -8 L38 0 L-38 0 L-45 -8 L-45 -44Z',
      plastic('#6f7391'),
    );
    line(pen, 'M-28 -50 L-28 -2 M28 -50 L28 -2', 4, '#ffb054');
  }),
  /** A length of lightning, which joins on to itself above and below. */
  zigzag: drawing([-26, -52, 26, 52], (pen) => {
    const zigzag = 'M0 -50 L15 -31 L-13 -12 L10 6 L-17 30 L0 50';
    line(pen, zigzag, 13, '#ffe94a70');
    line(pen, zigzag, 5, WHITE);
  }),
  egg: centred(24, (pen) => {
    solid(pen, EGG, plastic('#ffe6b0'), { ink: 1.6 });
    within(pen, EGG, () =>
      fill(pen, 'M-18 0 L-10 6 L-6 -3 L0 5 L6 -3 L10 6 L18 0 V20 H-18Z', '#ff7a26'),
    );
  }),
  eggCracks: centred(24, (pen) =>
    line(pen, 'M-10 -10 L-4 -6 L0 -13 L5 -6 L10 -11 M0 -13 L1 -20', 1.8),
  ),
  crystal: centred(77, (pen) => {
    fill(pen, CRYSTAL, downward(pen, -74, 72, '#e8fbff90', '#7fd0ff48', '#4f9dffa0'));
    fill(pen, 'M0 -74 L-50 -44 L-60 26 L-36 14 L-30 -32Z', '#ffffff58');
    const facets = `M-30 -32 L0 -74 L30 -32 L36 14 L0 72 L-36 14Z M-50 -44 L-30 -32 L30 -32 L50 -44
      M-60 26 L-36 14 M60 26 L36 14`;
    line(pen, facets, 1.2, '#ffffffa0');
    line(pen, CRYSTAL, 3, '#f2fdff');
  }),
  /** It covers a boss from below, and leaves its back bare. */
  shell: drawing([-64, -10, 64, 64], (pen) => {
    line(pen, SHELL, 9, '#d8f6ff');
    solid(pen, SHELL, plastic('#86a4d8'), { ink: 2 });
    within(pen, SHELL, () => {
      const plates = `M-14 8 L-22 26 L-12 42 L12 42 L22 26 L14 8 M-22 26 L-42 24 L-46 0 M22 26 L42 24
        L46 0 M-12 42 L-18 60 M12 42 L18 60 M-42 24 L-54 36 M42 24 L54 36`;
      line(pen, plates, 2.4, `${NIGHT}b0`);
      fill(pen, oval(0, 25, 6), '#fff3c0');
    });
  }),
} as const satisfies Record<string, Drawing>;
