import { sized } from '../../../../../../kit/picture/brush.ts';
import { faded } from '../../../../../../kit/picture/colour.ts';
import type { Drawing, XY } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, layer } from '../easel.ts';
import { ground } from '../ground.ts';
import { canopy, ivy, vine } from '../painters/foliage.ts';
import { lake, mountain, rolling } from '../painters/land.ts';
import { cloud, lightShafts, mist, orb, sky, stars, streak } from '../painters/sky.ts';
import { litWindow } from '../painters/stonework.ts';
import { greatTrunk, leafyRidge, leafyTree, pineRidge, woodedShore } from '../painters/trees.ts';
import { thicket } from '../painters/undergrowth.ts';
import { branch, leafyTwigs, mossTop, platformOf, trailingLeaves } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { hazed, type Tones } from '../tones.ts';
import type { Materials } from '../turf.ts';

const SUN: XY = [850, 232];
const SKY = ['#35245a', '#7c3d74', '#d0647a', '#f39c6b', '#e98d70'];
const SUNLIGHT: Tones = ['#ffb866', '#ffc878', '#fff3c4'];
const PEAKS = ['#8d5079', '#cf7580', '#c26e7a'] as const;
const WATER = ['#bb6f7a', '#96607e', '#6e557e'];
const BARK: Tones = ['#1d1228', '#3a2238', '#a85a4c'];
const LEAVES: Tones = ['#1b1830', '#2f2c42', '#8a5a4c'];
const AUTUMN: Tones = ['#432a50', '#663a5a', '#b4645e'];
const FERNS: Tones = ['#1d2238', '#283848', '#45605a'];

const MATERIALS: Materials = {
  ink: '#1c1020',
  moss: ['#3c6a3a', '#7aa53f', '#d4d96a'],
  wood: ['#5e3527', '#9a5f38', '#c98c50'],
  stone: ['#5d4c62', '#94808c', '#c2aca8'],
  soil: ['#26152a', '#4f2e34', '#7d4e3e'],
  petal: '#e58aa0',
};

function sunsetValley(easel: Easel): void {
  sky(easel, 380, SKY);
  stars(easel, 130, 26);
  orb(easel, SUN, 66, SUNLIGHT);
  cloud(easel, [545, 200], 380, '#d8687c', '#fbb78c');
  cloud(easel, [1110, 195], 340, '#c85f7c', '#f7a583');
  streak(easel, [770, 252], 300, faded('#f0906e', 0.75));

  mountain(easel, [640, 272], 150, 1, PEAKS);
  mountain(easel, [1060, 250], 170, -1, PEAKS);
  mountain(easel, [400, 218], 210, 1, PEAKS);
  mountain(easel, [1290, 205], 220, -1, PEAKS);

  pineRidge(easel, rolling(easel, 380, 9, 40), 28, '#9c5a7a', '#8c557c');

  lake(easel, 456, SUN[0], WATER, SUNLIGHT[1]);
  woodedShore(easel, 456, 40, '#80507a');

  pineRidge(easel, rolling(easel, 625, 12, 260), 66, '#4e3a66', '#5a4672');

  leafyTree(easel, 225, 680, 350, AUTUMN);
  leafyTree(easel, 1235, 680, 320, AUTUMN);
  leafyRidge(easel, rolling(easel, 690, 10, 100), 38, ['#3f3c5c', '#3a3254', '#654666']);
  mist(easel, 735, '#8a6486', 0.3);
}

function oakGlade(easel: Easel): void {
  lightShafts(easel, SUN, [0.75, 1.15, 1.75, 2.15, 2.5], SUNLIGHT[1]);
  canopy(easel, 30, 215, hazed(AUTUMN, BARK[1], 0.3));
  greatTrunk(
    easel,
    [
      [40, 350],
      [110, 150],
      [250, 200],
      [380, 30],
    ],
    46,
    1,
    BARK,
  );
  greatTrunk(
    easel,
    [
      [1410, 330],
      [1340, 150],
      [1230, 190],
      [1120, 30],
    ],
    42,
    -1,
    BARK,
  );
  greatTrunk(
    easel,
    [
      [40, 790],
      [110, 520],
      [-10, 300],
      [70, -20],
    ],
    150,
    1,
    BARK,
  );
  greatTrunk(
    easel,
    [
      [1410, 790],
      [1350, 540],
      [1460, 300],
      [1380, -20],
    ],
    140,
    -1,
    BARK,
  );
  sized(easel.pen, [58, 470], 0.55, () => litWindow(easel, 0, 0, BARK, SUNLIGHT[0]));
  ivy(easel, 30, 590, 90, 220, FERNS);
  ivy(easel, 1405, 380, 80, 240, FERNS);
  for (const x of [150, 205, 330, 520, 1030, 1160, 1265, 1300]) {
    vine(easel, x, 30, Math.abs(x - 720) * easel.between(0.35, 0.55), LEAVES);
  }
  canopy(easel, 16, 120, LEAVES);
  thicket(easel, FERNS, '#a85c84');
}

/** A golden-rose sunset over a lake, seen from between two old oaks. */
export const CLASSIC: Scenery = {
  far: layer(11, sunsetValley),
  near: layer(12, oakGlade),
  ground: ground(13, MATERIALS),
  platform: (width: number, index: number): Drawing =>
    platformOf(width, index, MATERIALS, [trailingLeaves, leafyTwigs, branch, mossTop]),
  moteColour: 0xffd98a,
};
