import { faded } from '../../../../../../kit/picture/colour.ts';
import type { Drawing, XY } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, FLOOR, LEFT, layer, RIGHT, unevenSteps } from '../easel.ts';
import { ground } from '../ground.ts';
import { hill, lake, mountain, rolling, type Skyline } from '../painters/land.ts';
import { aurora, cloud, fullMoon, mist, sky, stars } from '../painters/sky.ts';
import { standingStone } from '../painters/stonework.ts';
import { greatFir, pine, pineRidge, woodedShore } from '../painters/trees.ts';
import { flowerSpire, grassTuft } from '../painters/undergrowth.ts';
import { mossTop, platformOf, slabs } from '../platforms.ts';
import type { Scenery } from '../scenery.ts';
import { hazed, type Tones } from '../tones.ts';
import type { Materials } from '../turf.ts';

const MOON: XY = [960, 195];
const SKY = ['#0a0e30', '#151e54', '#283a7c', '#46609c'];
const MOONLIGHT: Tones = ['#7894dc', '#93a8e0', '#ecefff'];
const HAZE = '#40568f';
const PEAKS = ['#222f68', '#7890c8', HAZE] as const;
const GRANITE: Tones = ['#171d42', '#2e3a68', '#5a6ea4'];
const NEEDLES: Tones = ['#090f28', '#13223f', '#3c5c88'];
const RUNE = '#7fe0f0';
const HEATHER = '#7058a8';

const MATERIALS: Materials = {
  ink: '#0c1028',
  moss: ['#2c5c66', '#54968e', '#a8dcc4'],
  wood: ['#3e3446', '#6a5a66', '#9a8a8c'],
  stone: ['#535e8a', '#909cc0', '#d0d8ee'],
  soil: ['#10132c', '#282b4c', '#4a4a6c'],
  petal: '#9f94dc',
};

function grassyHill(
  easel: Easel,
  skyline: Skyline,
  grassHeight: number,
  colour: string,
  haze: string,
): void {
  hill(easel, skyline, colour, haze);
  for (const x of unevenSteps(easel, LEFT, RIGHT, 20)) {
    grassTuft(easel, x, skyline(x) + 3, grassHeight, colour);
    grassTuft(easel, x, skyline(x) + easel.between(14, 60), grassHeight * 0.7, faded(HAZE, 0.5));
  }
}

function moonlitHighland(easel: Easel): void {
  sky(easel, 440, SKY);
  stars(easel, 360, 3);
  aurora(easel, 60, 820, 215, '#54f0c0');
  fullMoon(easel, MOON, 118, MOONLIGHT);
  cloud(easel, [1050, 335], 420, '#4660a4', '#7f98d2');

  cloud(easel, [620, 365], 420, '#344888', '#5c74b4');
  mountain(easel, [700, 340], 150, 1, PEAKS);
  mountain(easel, [1180, 330], 160, -1, PEAKS);
  mountain(easel, [190, 325], 170, 1, PEAKS);
  mountain(easel, [450, 268], 220, 1, PEAKS);
  mountain(easel, [1390, 285], 200, -1, PEAKS);
  pineRidge(easel, rolling(easel, 470, 10, 30), 18, '#2f4080', '#384c88');
  lake(easel, 496, MOON[0], ['#455e9c', '#283870'], MOONLIGHT[1]);
  woodedShore(easel, 496, 26, '#2a3a76');
  mist(easel, 496, '#6c84c0', 0.35);
  const moor = (x: number): number =>
    645 - 110 * Math.exp(-(((x - 60) / 380) ** 2)) - 90 * Math.exp(-(((x - 1450) / 230) ** 2));
  for (const x of [150, 185, 230, 1230, 1275, 1310])
    pine(easel, x, moor(x) + 6, easel.between(70, 120), '#22306a');
  for (const x of [615, 665, 720, 775, 825])
    standingStone(easel, x, moor(x) + 6, easel.between(50, 76), hazed(GRANITE, HAZE, 0.2), HAZE);
  grassyHill(easel, moor, 11, '#22306a', '#34487f');
  mist(easel, 670, HAZE, 0.6);
  grassyHill(easel, rolling(easel, 690, 14, 50), 20, '#1a2552', '#283868');
}

function stonesAndFirs(easel: Easel): void {
  const { between } = easel;
  greatFir(easel, 140, 770, 470, hazed(NEEDLES, HAZE, 0.2));
  greatFir(easel, 20, 770, 730, NEEDLES);
  greatFir(easel, 1425, 770, 640, NEEDLES);
  standingStone(easel, 290, 755, 290, GRANITE, RUNE);
  standingStone(easel, 1130, 755, -100, GRANITE, RUNE);
  standingStone(easel, 1255, 755, -265, GRANITE, RUNE);
  mist(easel, 745, HAZE, 0.4);
  for (const x of unevenSteps(easel, LEFT, RIGHT, 13)) {
    const vigour = 0.75 + 0.3 * Math.sin(x / 70) + ((x - 720) / 720) ** 2 * 0.7;
    grassTuft(easel, x, FLOOR + 8, 42 * vigour, NEEDLES[1]);
    if (vigour > 0.9)
      flowerSpire(easel, x, FLOOR + 8, between(34, 56) * vigour, NEEDLES[1], HEATHER);
  }
}

/** An open highland of heather and standing stones, under the full moon and northern lights. */
export const SPARSE: Scenery = {
  far: layer(41, moonlitHighland),
  near: layer(42, stonesAndFirs),
  ground: ground(43, MATERIALS),
  platform: (width: number, index: number): Drawing =>
    platformOf(width, index, MATERIALS, [slabs(135), mossTop]),
  moteColour: 0xcfe0ff,
};
