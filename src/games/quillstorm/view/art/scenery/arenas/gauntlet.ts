import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import { faded, hazed, type Tones } from '../colour.ts';
import { type Easel, LEFT, layer, RIGHT, scatter } from '../easel.ts';
import { ground } from '../ground.ts';
import { hill, mountain, rolling } from '../painters/land.ts';
import { cloud, fullMoon, mist, sky, stars, streak } from '../painters/sky.ts';
import { bramble, thornArch } from '../painters/thorns.ts';
import { bareTree, pineRidge } from '../painters/trees.ts';
import { branch, hangingThorns, mossTop, platformOf, slabs } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { glow, oval } from '../shapes.ts';
import type { Materials } from '../turf.ts';

const SKY = ['#170b22', '#35122e', '#5c2038', '#8a4044'];
const BLOOD_MOON: Tones = ['#b02c3c', '#c4383c', '#ff9a68'];
// Ashen below the horizon, so that the dark red boar stands out.
const SMOKE = '#5c4058';
const EMBER = '#ff8a3c';
const PEAKS = ['#40203c', '#7a3444', '#70384a'] as const;
const BRIARS: Tones = ['#130a1a', '#261528', '#8c3038'];

const MATERIALS: Materials = {
  ink: '#120812',
  moss: ['#96442e', '#d9803e', '#ffd084'],
  wood: ['#43303e', '#75586a', '#a5868e'],
  stone: ['#403a52', '#6e6680', '#a398a8'],
  soil: ['#140a18', '#33202e', '#6a3432'],
  petal: '#ff7a66',
};

function thornCorridor(easel: Easel): void {
  sky(easel, 480, SKY);
  stars(easel, 240, 14);
  fullMoon(easel, [720, 215], 135, BLOOD_MOON);
  streak(easel, [610, 268], 420, faded('#54182f', 0.75));
  streak(easel, [860, 180], 320, faded('#6a1e34', 0.6));
  cloud(easel, [400, 380], 480, '#4c1c36', '#8c343e');
  cloud(easel, [1050, 370], 480, '#4c1c36', '#8c343e');
  mountain(easel, [520, 370], 160, 1, PEAKS);
  mountain(easel, [930, 355], 170, -1, PEAKS);
  pineRidge(easel, rolling(easel, 500, 10, 110), 34, '#462a46', SMOKE);
  glow(easel.pen, 720, 590, 380, EMBER, 0.32, 0.45);
  const heath = rolling(easel, 625, 8, 60);
  for (const x of [120, 290, 440, 1010, 1170, 1330])
    bareTree(easel, x, heath(x) + 10, easel.between(230, 330), '#36203c');
  hill(easel, heath, '#3a2840', '#463450');
  thornArch(easel, 635, 0.2, hazed(BRIARS, '#70444e', 0.7));
  thornArch(easel, 660, 0.36, hazed(BRIARS, SMOKE, 0.55));
  mist(easel, 665, SMOKE, 0.7);
  thornArch(easel, 720, 0.72, hazed(BRIARS, SMOKE, 0.28));
  hill(easel, rolling(easel, 715, 7, 40), '#2b1e34', '#382a42');
  mist(easel, 735, '#a85444', 0.3);
}

/** Dim and tiny, so that none is taken for a shot. */
function embers(easel: Easel): void {
  const { pen, between } = easel;
  for (const x of scatter(easel, LEFT, RIGHT, 12)) {
    const radius = between(0.6, 1.4);
    oval(
      pen,
      x,
      750 - between(0, 1) ** 2 * 330,
      radius,
      radius * 1.4,
      faded(EMBER, between(0.2, 0.55)),
    );
  }
}

function briarGate(easel: Easel): void {
  for (const x of [90, 1350]) glow(easel.pen, x, 750, 300, EMBER, 0.4, 0.8);
  thornArch(easel, 790, 1, BRIARS);
  for (const x of scatter(easel, LEFT, RIGHT, 85))
    bramble(easel, x, 65 + 150 * ((x - 720) / 720) ** 2, BRIARS);
  embers(easel);
}

/** A corridor of thorn arches that leads to the blood moon. */
export const GAUNTLET: Scenery = {
  far: layer(51, thornCorridor),
  near: layer(52, briarGate),
  ground: ground(53, MATERIALS),
  platform: (width: number, index: number): Drawing =>
    platformOf(
      width,
      index,
      MATERIALS,
      index % 2 ? [slabs(70), mossTop] : [hangingThorns, branch, mossTop],
    ),
  moteColour: 0xff9a4a,
};
