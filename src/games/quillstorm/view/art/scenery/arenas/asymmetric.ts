import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, layer, unevenSteps } from '../easel.ts';
import { ground } from '../ground.ts';
import { canopy, clump, ivy, vine } from '../painters/foliage.ts';
import { cliff, lake, rolling, waterfall } from '../painters/land.ts';
import { lightShafts, mist, sky } from '../painters/sky.ts';
import { greatTrunk, leafyRidge, trunkRow } from '../painters/trees.ts';
import { giantMushroom, thicket } from '../painters/undergrowth.ts';
import { branch, mossTop, platformOf, shelfFungi, trailingLeaves } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { lightPool } from '../shapes.ts';
import { hazed, type Tones } from '../tones.ts';
import type { Materials } from '../turf.ts';

const AIR = ['#1c5060', '#2f7c80', '#286c76', '#1f5666'];
const HAZE = '#35808a';
const FOAM = '#c4f7ec';
const ROCK = '#173f52';
const BARK: Tones = ['#091826', '#183040', '#3f8c86'];
const LEAVES: Tones = ['#081a26', '#10323c', '#2a6e66'];
const BLUE_CAPS: Tones = ['#14304c', '#285a90', '#6fe0e8'];
const ROSE_CAPS: Tones = ['#1e2c48', '#564470', '#e8a0b4'];

const MATERIALS: Materials = {
  ink: '#0a1620',
  moss: ['#286c58', '#55ab78', '#b4e6a0'],
  wood: ['#4c3634', '#87614a', '#b89068'],
  stone: ['#3e5c68', '#6f929a', '#a6c4c0'],
  soil: ['#0d1a26', '#27343e', '#4c5450'],
  petal: '#d98a3c',
};

function mistyFalls(easel: Easel): void {
  sky(easel, 700, AIR);
  lightPool(easel.pen, 900, 130, 440, '#a6ecd4', 0.65, 0.55);
  trunkRow(easel, 95, 20, '#266874');
  mist(easel, 480, HAZE, 0.6);

  cliff(easel, 690, 1300, 205, ROCK, '#2a6c7a');
  lake(easel, 655, 915, ['#2c7482', '#1c4c60'], FOAM);
  waterfall(easel, [915, 202], 105, 662, '#388896', FOAM);
  for (const x of [715, 775, 835]) clump(easel, x, 180 + x / 40, 46, 12, hazed(LEAVES, HAZE, 0.4));
  for (const x of [1000, 1070, 1140, 1210, 1280])
    clump(easel, x, 300 - x / 10, 52, 12, hazed(LEAVES, HAZE, 0.4));
  for (const x of [700, 745, 800, 1020, 1070, 1130])
    vine(easel, x, 190, easel.between(70, 170), hazed(LEAVES, HAZE, 0.4), 11);

  mist(easel, 650, '#62b4b0', 0.4);
  giantMushroom(easel, 640, 780, -165, hazed(BLUE_CAPS, HAZE, 0.45));
  giantMushroom(easel, 450, 780, 225, hazed(BLUE_CAPS, HAZE, 0.3));
  leafyRidge(easel, rolling(easel, 760, 8, 190), 34, ['#1c4c5a', '#174252', '#28666c']);
  mist(easel, 735, HAZE, 0.4);
}

function leaningTree(easel: Easel): void {
  lightShafts(easel, [1020, -200], [1.5, 1.72, 1.92, 2.1], FOAM);

  greatTrunk(
    easel,
    [
      [190, 520],
      [130, 330],
      [40, 260],
      [50, -20],
    ],
    70,
    1,
    BARK,
  );
  greatTrunk(
    easel,
    [
      [290, 270],
      [430, 130],
      [580, 200],
      [720, 20],
    ],
    58,
    1,
    BARK,
  );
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
  for (const x of unevenSteps(easel, 0, 1440, 110))
    vine(easel, x, 30, easel.between(70, 130) + Math.abs(x - 900) * 0.2, LEAVES);
  canopy(easel, 32, 115, LEAVES);
  giantMushroom(easel, 1385, 770, -430, BLUE_CAPS);
  giantMushroom(easel, 1235, 770, -215, ROSE_CAPS);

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
