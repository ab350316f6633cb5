import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, layer, unevenSteps } from '../easel.ts';
import { ground } from '../ground.ts';
import { canopy, ivy, vine } from '../painters/foliage.ts';
import { mountain, rolling } from '../painters/land.ts';
import { cloud, crescentMoon, mist, sky, stars } from '../painters/sky.ts';
import { brokenArch, castle, litWindow, ruinedTower } from '../painters/stonework.ts';
import { leafyRidge, pineRidge } from '../painters/trees.ts';
import { thicket } from '../painters/undergrowth.ts';
import { mossTop, platformOf, slabs, trailingLeaves } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { lightPool } from '../shapes.ts';
import { hazed, type Tones } from '../tones.ts';
import type { Materials } from '../turf.ts';

const SKY = ['#17143e', '#2f2466', '#5c3d8c', '#a05c98', '#d4838e'];
const HAZE = '#71589a';
const CRAG = '#4a3676';
const LAMP = '#ffb45e';
const PEAKS = ['#5c478c', '#8a63a0', '#8a609a'] as const;
const MASONRY: Tones = ['#1a1634', '#37325a', '#6c5c8e'];
const IVY: Tones = ['#16213a', '#223c4c', '#3c6462'];
const WISTERIA: Tones = ['#1c1c3c', '#55408e', '#a583d4'];
const LEAVES: Tones = ['#12122c', '#1f2244', '#3e4272'];

const MATERIALS: Materials = {
  ink: '#151028',
  moss: ['#2c6052', '#559a68', '#aad490'],
  wood: ['#4e3338', '#7d5648', '#ad8262'],
  stone: ['#625a82', '#a097b4', '#d8cdd8'],
  soil: ['#1a142e', '#382a4a', '#604a62'],
  petal: '#b394e0',
};

const TURRETS = [
  [-92, 18, 52],
  [-58, 26, 92],
  [-26, 44, 66],
  [4, 30, 150],
  [26, 18, 118],
  [46, 40, 58],
  [84, 22, 80],
] as const;

function castleAtTwilight(easel: Easel): void {
  sky(easel, 450, SKY);
  stars(easel, 300, 6);
  crescentMoon(easel, [960, 160], 50, '#ffe4e0');
  lightPool(easel.pen, 700, 330, 340, '#f0a08c', 0.45, 0.6);
  cloud(easel, [440, 300], 420, '#7c4c94', '#b679a8');
  cloud(easel, [1030, 325], 460, '#7c4c94', '#c080a6');

  mountain(easel, [390, 322], 170, 1, PEAKS);
  mountain(easel, [1090, 335], 160, -1, PEAKS);
  castle(easel, [700, 392], TURRETS, CRAG, LAMP);
  const crag = (x: number): number => 490 - 100 * Math.exp(-(((x - 700) / 220) ** 2));
  pineRidge(easel, crag, 27, CRAG, HAZE);
  mist(easel, 475, '#a274a4', 0.4);
  pineRidge(easel, rolling(easel, 525, 16, 60), 42, '#43366f', '#65518f');
  mist(easel, 560, HAZE, 0.5);
  pineRidge(easel, rolling(easel, 600, 16, 90), 64, '#3b3468', '#52477f');
  brokenArch(easel, [470, 590], 80, 1, hazed(MASONRY, HAZE, 0.2));
  brokenArch(easel, [1000, 570], 92, 0.2, hazed(MASONRY, HAZE, 0.2));
  ivy(easel, 385, 590, 50, 150, hazed(IVY, HAZE, 0.25));
  ivy(easel, 898, 580, 50, 130, hazed(IVY, HAZE, 0.25));
  leafyRidge(easel, rolling(easel, 700, 10, 70), 36, ['#37365e', '#2b2b52', '#464274']);
  mist(easel, 735, HAZE, 0.35);
}

function ruins(easel: Easel): void {
  ruinedTower(easel, [110, 150], 115, 1, MASONRY);
  ruinedTower(easel, [1335, 125], 112, -1, MASONRY);
  litWindow(easel, 105, 450, MASONRY, LAMP);
  litWindow(easel, 1335, 450, MASONRY, LAMP);
  ivy(easel, 20, 380, 110, 320, IVY);
  ivy(easel, 200, 620, 110, 300, IVY);
  ivy(easel, 1432, 420, 110, 300, IVY);
  ivy(easel, 1250, 670, 120, 200, IVY);
  for (const x of unevenSteps(easel, 0, 1440, 20)) {
    const outward = Math.abs(x - 720);
    if (outward > 290) vine(easel, x, 10, 30 + outward * easel.between(0.06, 0.2), WISTERIA, 11);
  }
  canopy(easel, -22, 90, LEAVES);
  thicket(easel, IVY, '#7c68bc');
}

/** Violet twilight between two ruined towers, with a far castle's lamps just lit. */
export const TOWERS: Scenery = {
  far: layer(21, castleAtTwilight),
  near: layer(22, ruins),
  ground: ground(23, MATERIALS),
  platform: (width: number, index: number): Drawing =>
    platformOf(width, index, MATERIALS, [trailingLeaves, slabs(52), mossTop]),
  moteColour: 0xffc9f0,
};
