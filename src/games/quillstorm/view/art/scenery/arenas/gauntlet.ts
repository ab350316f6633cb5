import { faded } from '../../../../../../kit/picture/colour.ts';
import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, LEFT, layer, RIGHT, unevenSteps } from '../easel.ts';
import { ground } from '../ground.ts';
import { canopy } from '../painters/foliage.ts';
import { hill, mountain, rolling } from '../painters/land.ts';
import { cloud, fullMoon, mist, sky, stars } from '../painters/sky.ts';
import { bramble, thornArch } from '../painters/thorns.ts';
import { bareTree, pineRidge } from '../painters/trees.ts';
import { branch, hangingThorns, mossTop, platformOf, slabs } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { fillEllipse, lightPool } from '../shapes.ts';
import { hazed, type Tones } from '../tones.ts';
import type { Materials } from '../turf.ts';

const SKY = ['#170b22', '#35122e', '#5c2038', '#8a4044'];
const BLOOD_MOON: Tones = ['#a82438', '#b02838', '#fa7a58'];
// Ashen below the horizon, so that the dark red boar stands out.
const SMOKE = '#5c4058';
const EMBER = '#ff8a3c';
const PEAKS = ['#40203c', '#7a3444', '#70384a'] as const;
const BRIARS: Tones = ['#130a1a', '#261528', '#8c3038'];

const DEAD_LEAVES: Tones = ['#110818', '#221020', '#6a2432'];

const MATERIALS: Materials = {
  ink: '#120812',
  moss: ['#6a3038', '#b85c40', '#fbb870'],
  wood: ['#43303e', '#75586a', '#a5868e'],
  stone: ['#403a52', '#6e6680', '#a398a8'],
  soil: ['#140a18', '#33202e', '#6a3432'],
  petal: '#c8485a',
};

function thornCorridor(easel: Easel): void {
  sky(easel, 480, SKY);
  stars(easel, 240, 14);
  fullMoon(easel, [720, 215], 135, BLOOD_MOON);

  cloud(easel, [560, 375], 460, '#5c2038', '#a03c40');
  cloud(easel, [920, 350], 420, '#5c2038', '#a03c40');
  mountain(easel, [520, 370], 160, 1, PEAKS);
  mountain(easel, [930, 355], 170, -1, PEAKS);
  pineRidge(easel, rolling(easel, 500, 10, 110), 34, '#462a46', SMOKE);
  lightPool(easel.pen, 720, 590, 340, '#ff6a48', 0.4, 0.45);
  const heath = rolling(easel, 625, 8, 60);
  for (const x of [120, 290, 440, 1010, 1170, 1330])
    bareTree(easel, x, heath(x) + 10, easel.between(230, 330), '#36203c');
  hill(easel, heath, '#3a2840', '#463450');
  thornArch(easel, 635, 0.2, 90, hazed(BRIARS, '#70444e', 0.7));
  thornArch(easel, 705, 0.42, 90, hazed(BRIARS, SMOKE, 0.55));
  mist(easel, 665, SMOKE, 0.7);
  thornArch(easel, 740, 0.7, -170, hazed(BRIARS, SMOKE, 0.28));
  hill(easel, rolling(easel, 715, 7, 40), '#2b1e34', '#382a42');
  mist(easel, 735, '#a85444', 0.3);
}

/** Dim and tiny, so that none is taken for a shot. */
function embers(easel: Easel): void {
  const { pen, between } = easel;
  for (const x of unevenSteps(easel, LEFT, RIGHT, 12)) {
    const radius = between(0.6, 1.4);
    fillEllipse(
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
  for (const x of [90, 1350]) lightPool(easel.pen, x, 750, 260, '#ff5a38', 0.45, 0.7);
  thornArch(easel, 790, 1, 170, BRIARS);
  for (const x of unevenSteps(easel, LEFT, RIGHT, 115))
    bramble(easel, x, 65 + 150 * ((x - 720) / 720) ** 2, BRIARS);
  canopy(easel, -70, 190, DEAD_LEAVES);
  embers(easel);
}

/** A corridor of thorn arches that leads to the blood moon. */
export const GAUNTLET: Scenery = {
  far: layer(51, thornCorridor),
  near: layer(52, briarGate),
  ground: ground(53, MATERIALS),
  // Branch and stone alternate by storey: the layout lists one middle platform, then pairs.
  platform: (width: number, index: number): Drawing =>
    platformOf(
      width,
      index,
      MATERIALS,
      Math.ceil(index / 2) % 2 ? [slabs(70), mossTop] : [hangingThorns, branch, mossTop],
    ),
  moteColour: 0xff9a4a,
};
