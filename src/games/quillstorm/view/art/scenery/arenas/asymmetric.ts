import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import { hazed, type Tones } from '../colour.ts';
import { type Easel, layer, scatter } from '../easel.ts';
import { ground } from '../ground.ts';
import { canopy, clump, ivy, vine } from '../painters/foliage.ts';
import { cliff, lake, rolling, waterfall } from '../painters/land.ts';
import { lightShafts, mist, sky } from '../painters/sky.ts';
import { bough, greatTrunk, leafyRidge, trunkRow } from '../painters/trees.ts';
import { giantMushroom, thicket } from '../painters/undergrowth.ts';
import { branch, mossTop, platformOf, shelfFungi, trailingLeaves } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { glow } from '../shapes.ts';
import type { Materials } from '../turf.ts';

const AIR = ['#1c5060', '#2f7c80', '#286c76', '#1f5666'];
const HAZE = '#35808a';
const FOAM = '#c4f7ec';
const ROCK = '#173f52';
const BARK: Tones = ['#091826', '#183040', '#3f8c86'];
const LEAVES: Tones = ['#081a26', '#10323c', '#2a6e66'];
const BLUE_CAPS: Tones = ['#14304c', '#285a90', '#6fe0e8'];
const ROSE_CAPS: Tones = ['#1e2c48', '#6c4078', '#f09cb4'];

const MATERIALS: Materials = {
  ink: '#0a1620',
  moss: ['#2a8062', '#58c488', '#c0f5ae'],
  wood: ['#4c3634', '#87614a', '#b89068'],
  stone: ['#3e5c68', '#6f929a', '#a6c4c0'],
  soil: ['#0d1a26', '#27343e', '#4c5450'],
  petal: '#ffb469',
};

function mistyFalls(easel: Easel): void {
  sky(easel, 700, AIR);
  glow(easel.pen, 900, 110, 480, '#a6ecd4', 0.6);
  trunkRow(easel, 85, 14, '#2c737c');
  mist(easel, 480, HAZE, 0.6);
  cliff(easel, 760, 1100, 215, '#20586a', HAZE);
  waterfall(easel, [915, 212], 105, 655, '#4399a4', FOAM);
  cliff(easel, 690, 822, 190, ROCK, '#2a6c7a');
  cliff(easel, 1010, 1300, 150, ROCK, '#2a6c7a');
  for (const x of [715, 790, 845]) clump(easel, x, 180 + x / 40, 46, 12, hazed(LEAVES, HAZE, 0.4));
  for (const x of scatter(easel, 985, 1300, 55))
    clump(easel, x, 168 - (x - 985) / 9, 52, 12, hazed(LEAVES, HAZE, 0.4));
  for (const x of [700, 745, 800, 1020, 1070, 1130])
    vine(easel, x, 190, easel.between(70, 170), hazed(LEAVES, HAZE, 0.4), 11);
  lake(easel, 655, 915, ['#30808c', '#1c4c60'], FOAM);
  mist(easel, 650, '#62b4b0', 0.4);
  giantMushroom(easel, 600, 700, -150, hazed(BLUE_CAPS, HAZE, 0.5));
  giantMushroom(easel, 470, 700, 250, hazed(ROSE_CAPS, HAZE, 0.45));
  leafyRidge(easel, rolling(easel, 760, 8, 190), 34, ['#1c4c5a', '#174252', '#28666c']);
  mist(easel, 735, HAZE, 0.4);
}

function leaningTree(easel: Easel): void {
  lightShafts(easel, [1020, -200], [1.5, 1.72, 1.92, 2.1], FOAM);
  canopy(easel, 40, 150, hazed(LEAVES, HAZE, 0.25));
  bough(easel, { x: 170, y: 400, heading: -2.1 }, 220, 76, 2, BARK[1]);
  bough(easel, { x: 340, y: 190, heading: -0.4 }, 230, 54, 3, BARK[1]);
  greatTrunk(
    easel,
    [
      [90, 810],
      [130, 470],
      [250, 290],
      [500, -50],
    ],
    235,
    1,
    BARK,
  );
  ivy(easel, 130, 540, 130, 280, LEAVES);
  ivy(easel, 290, 230, 120, 200, LEAVES);
  for (const x of scatter(easel, 0, 1440, 62))
    vine(easel, x, 30, easel.between(70, 130) + Math.abs(x - 900) * 0.2, LEAVES);
  canopy(easel, 22, 85, LEAVES);
  giantMushroom(easel, 1385, 770, -430, BLUE_CAPS);
  giantMushroom(easel, 1235, 770, -215, ROSE_CAPS);
  giantMushroom(easel, 1400, 770, 150, BLUE_CAPS);
  giantMushroom(easel, 275, 770, 135, BLUE_CAPS);
  thicket(easel, LEAVES, '#3c94ac');
}

/** A misty hollow under a leaning giant, lit by toadstools and a waterfall. */
export const ASYMMETRIC: Scenery = {
  far: layer(31, mistyFalls),
  near: layer(32, leaningTree),
  ground: ground(33, MATERIALS),
  platform: (width: number, index: number): Drawing =>
    platformOf(width, index, MATERIALS, [trailingLeaves, branch, shelfFungi, mossTop]),
  moteColour: 0xc8ffb0,
};
