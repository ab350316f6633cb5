/** The signs of power-ups and twists. What helps is round and bright; what harms is spiked and dark. */

import {
  around,
  centred,
  fill,
  INK,
  inked,
  line,
  oval,
  placed,
  type Shape,
  solid,
  star,
  tube,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../kit/picture/drawing.ts';
import { downward } from '../../../../kit/picture/gradient.ts';
import type { PowerUp, TwistKind } from '../../level/level.ts';
import { DANGER, GOLD, NIGHT, plastic, TWIST_COLOURS } from './colours.ts';
import { BOLT, disc, glint, HEART, MIDDLE, slab } from './shapes.ts';

export const POWER_UP_COLOURS: Readonly<Record<PowerUp, string>> = {
  heal: '#35d065',
  multiball: '#3f8cff',
  slow: '#20c9c0',
  laser: '#ff62c4',
  catch: '#ffab24',
  pierce: '#a56bff',
  shield: '#49c8ff',
  shrink: DANGER,
  fast: DANGER,
};

function gift(kind: PowerUp, paintEmblem: (pen: Pen) => void): Drawing {
  return centred(19, (pen) => {
    const { base, shade } = plastic(POWER_UP_COLOURS[kind]);
    inked(pen, disc(16.5), WHITE, 1.5);
    fill(pen, disc(14.2), downward(pen, -14, 14, base, base, shade));
    glint(pen, 17);
    paintEmblem(pen);
  });
}

function trap(emblem: Shape): Drawing {
  return centred(23, (pen) => {
    inked(pen, star(8, 13.5, 21), DANGER, 1.4);
    fill(pen, disc(12), '#20060f');
    fill(pen, emblem, GOLD);
  });
}

function emblem(shape: Shape): (pen: Pen) => void {
  return (pen) => inked(pen, shape, WHITE, 1);
}

export const POWER_UP_ART: Readonly<Record<PowerUp, Drawing>> = {
  heal: gift('heal', emblem(HEART)),
  multiball: gift('multiball', (pen) =>
    around(pen, MIDDLE, 3, () => emblem(oval(0, -6, 4.2))(pen)),
  ),
  // A snail.
  slow: gift('slow', (pen) => {
    tube(pen, 'M-9 6 L5 6 Q8 6 8 -2 M8 -2 L10 -6', 3, WHITE, 1);
    inked(pen, oval(-2, -1, 6.5), WHITE, 1);
    line(pen, 'M-2 -1 Q-4 -3 -1.5 -4 Q2 -3 1 1 Q-2 4 -5.5 1', 1.2);
  }),
  laser: gift('laser', (pen) => {
    tube(pen, 'M-7 7 L3 -3', 3.6, WHITE, 1);
    placed(pen, { at: [3.5, -3.5] }, () => inked(pen, star(8, 3.4, 8.2), '#fff7a8', 1));
  }),
  // A pot of honey.
  catch: gift('catch', (pen) => {
    emblem('M-5 -6 C-13 0 -9 9 -4 9 L4 9 C9 9 13 0 5 -6Z')(pen);
    inked(pen, 'M-7 -8 L7 -8 L7 -4 L4 -3 Q2 7 0 -2 Q-4 2 -7 -4Z', GOLD, 1);
  }),
  pierce: gift('pierce', (pen) => {
    inked(pen, slab([-10, 0, 10, 6], 1.5), GOLD, 1);
    emblem('M0 -11 L7 -3 L2.4 -3 L2.4 10 L-2.4 10 L-2.4 -3 L-7 -3Z')(pen);
  }),
  shield: gift('shield', (pen) => {
    emblem('M0 -9 L8 -6 Q9 5 0 10 Q-9 5 -8 -6Z')(pen);
    fill(pen, 'M0 -6 L5.4 -4 Q5.6 3 0 7Z', '#2b7fd6');
  }),
  shrink: trap('M-1 0 L-9.5 -7 L-9.5 7Z M1 0 L9.5 -7 L9.5 7Z'),
  fast: trap('M-8 -7 L1 0 L-8 7 L-5 0Z M0 -7 L10 0 L0 7 L3 0Z'),
};

export function paintSnowflake(pen: Pen, colour: string): void {
  around(pen, MIDDLE, 6, () => line(pen, 'M0 0 L0 -11 M-3 -9 L0 -6 L3 -9', 1.8, colour));
}

function omen(kind: TwistKind, paintEmblem: (pen: Pen, colour: string) => void): Drawing {
  return centred(19, (pen) => {
    solid(pen, slab([-16.5, -16.5, 16.5, 16.5], 10), plastic(TWIST_COLOURS[kind]), { ink: 1.5 });
    fill(pen, slab([-13.5, -13.5, 13.5, 13.5], 8), NIGHT);
    paintEmblem(pen, plastic(TWIST_COLOURS[kind]).light);
  });
}

export const TWIST_ART: Readonly<Record<TwistKind, Drawing>> = {
  freeze: omen('freeze', paintSnowflake),
  'slow-time': omen('slow-time', (pen, colour) => {
    fill(pen, disc(10.5), colour);
    line(pen, 'M0 -7 L0 0 L5 3', 2.2, INK);
  }),
  darkness: omen('darkness', (pen, colour) => {
    fill(pen, 'M2 -10 C-13 -10 -13 10 1 10 Q7 10 10 4 C-1 8 -6 -4 2 -10Z', colour);
    fill(pen, oval(6, -4, 1.6), WHITE);
  }),
  storm: omen('storm', (pen, colour) => fill(pen, BOLT, colour)),
};
