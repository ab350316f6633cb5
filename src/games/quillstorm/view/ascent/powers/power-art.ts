/** What powers leave on quills, foes and the air. */
import {
  around,
  burst,
  centred,
  fill,
  glow,
  IVORY,
  inked,
  line,
  type Material,
  oval,
  solid,
  spike,
  star,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { evenStops, halo } from '../../../../../kit/picture/gradient.ts';
import { quillArt } from '../../art/items/shots.ts';

const BRIAR: Material = { light: '#b8f078', base: '#4fb04a', shade: '#226e3c' };
const STEEL: Material = { light: '#ffffff', base: '#b8d8f8', shade: '#6a8cc8' };

/** The radii at which these are drawn, for scaling them to another. */
export const THORN_RADIUS = 22;
export const BRAMBLES_RADIUS = 64;
export const NOVA_RADIUS = 80;

/** A wheel of briar, with a white rose at its hub. */
const THORN = centred(THORN_RADIUS + 3, (pen) => {
  around(pen, [0, 0], 5, () =>
    solid(pen, spike([6, 0], 0, THORN_RADIUS - 6, 11, 32), BRIAR, { ink: 1.2 }),
  );
  around(pen, [0, 0], 5, () => inked(pen, oval(4.6, 0, 4), IVORY.light, 0.8));
  inked(pen, oval(0, 0, 2.6), '#ffc933', 0.8);
});

const BRAMBLES = centred(BRAMBLES_RADIUS + 4, (pen) =>
  around(pen, [0, 0], 12, () => {
    inked(pen, spike([55, 0], 10, 11, 6, 20), BRIAR.light, 0.9);
    tube(pen, 'M53 -14 Q60 -4 54 3 Q50 9 53 14', 2, BRIAR.base, 0.9);
  }),
);

const ICE_BLOCK = centred(30, (pen) => {
  const block = 'M-27 25 L-28 -10 L-19 -24 L-4 -20 L6 -28 L22 -21 L28 -4 L26 25Z';
  fill(pen, block, '#bfeaff80');
  fill(pen, 'M-28 -10 L-19 -24 L-4 -20 L6 -28 L22 -21 L10 -13 L-14 -12Z', '#ffffffa0');
  line(pen, block, 2, '#f0fcff');
  line(pen, 'M-20 8 L-12 -4 M-18 16 L-6 -2 M10 -13 L16 25', 1.6, '#ffffffc0');
});

const SNOWFLAKE = centred(10, (pen) =>
  around(pen, [0, 0], 6, () => line(pen, 'M0 0 L0 -8.5 M-2.6 -7 L0 -4.6 L2.6 -7', 1.4, WHITE)),
);

const BUBBLE = centred(8, (pen) => {
  inked(pen, oval(0, 0, 5.4), '#a6f04a', 1);
  fill(pen, oval(-1.6, -1.8, 1.7), WHITE);
});

const FUMES = centred(50, (pen) => {
  around(pen, [0, 0], 7, (index) => glow(pen, [24, 0], 22 + (index % 3) * 2, WHITE));
  glow(pen, [0, 0], 34, WHITE);
});

const NOVA = centred(NOVA_RADIUS, (pen) => {
  const fire = halo(
    pen,
    [0, 0],
    NOVA_RADIUS,
    evenStops([WHITE, '#ffe27a', '#ff8a2e', '#ff5a2e60']),
  );
  fill(pen, burst(16, 22, NOVA_RADIUS), fire);
});

/** The coat that was left behind, empty. */
const HUSK = centred(36, (pen) => {
  line(pen, star(14, 22, 33), 2.4, WHITE);
  fill(pen, star(14, 22, 33), '#ffffff40');
});

const BUCKLER = centred(12, (pen) =>
  solid(pen, 'M0 -9 Q4 -6 8 -7 C9 2 6 7 0 10 C-6 7 -9 2 -8 -7 Q-4 -6 0 -9Z', STEEL, { ink: 1.3 }),
);

const PENNANT = centred(14, (pen) => {
  inked(pen, 'M-6 -11 L11 -5 L-6 1Z', '#ff8433');
  tube(pen, 'M-6 -11 L-6 11', 1.6, IVORY.base, 1);
});

export const POWER_ART = {
  hotQuill: quillArt(1.3, '#ff6a2e', '#ffe27a'),
  venomQuill: quillArt(1, '#e2ffb0', '#7fdc2a'),
  frostQuill: quillArt(1, '#f0fcff', '#6ac4ff'),
  stuckQuill: quillArt(0.9, '#e0c4ff', '#b47af5'),
  thorn: THORN,
  brambles: BRAMBLES,
  iceBlock: ICE_BLOCK,
  snowflake: SNOWFLAKE,
  bubble: BUBBLE,
  fumes: FUMES,
  nova: NOVA,
  husk: HUSK,
  buckler: BUCKLER,
  pennant: PENNANT,
} satisfies Record<string, Drawing>;
