import type { Drawing, XY } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, FLOOR, LEFT, layer, RIGHT, unevenSteps } from '../../../art/scenery/easel.ts';
import { ground } from '../../../art/scenery/ground.ts';
import { hill, mountain, rolling } from '../../../art/scenery/painters/land.ts';
import { cloud, fullMoon, mist, sky, stars } from '../../../art/scenery/painters/sky.ts';
import { standingStone } from '../../../art/scenery/painters/stonework.ts';
import { bareTree } from '../../../art/scenery/painters/trees.ts';
import { grassTuft } from '../../../art/scenery/painters/undergrowth.ts';
import { mossTop, platformOf, slabs } from '../../../art/scenery/platforms.ts';
import type { Scenery } from '../../../art/scenery/scenery.ts';
import { fillEllipse, lightPool, polygon, taper } from '../../../art/scenery/shapes.ts';
import { hazed, type Tones } from '../../../art/scenery/tones.ts';
import type { Materials } from '../../../art/scenery/turf.ts';

const SKY = ['#080c1e', '#111c38', '#1c3850', '#3c6070', '#b08c6c'];
const HAZE = '#3e5a70';
const PEAKS = ['#24384e', '#8c94a0', '#587080'] as const;
const CRAG: Tones = ['#0c1222', '#1a263c', '#3c5068'];
const TWIGS: Tones = ['#141c30', '#26324a', '#4a5a70'];
const MOONLIGHT: Tones = ['#5c98b0', '#6c9cac', '#c4dcd8'];
const EYE_OF_STORM: XY = [720, 250];
const NEST: XY = [720, 338];

/** Its moss is snow. */
const MATERIALS: Materials = {
  ink: '#0a0e1e',
  moss: ['#6c84ac', '#b4c8e4', '#f0f6ff'],
  wood: ['#3e3446', '#6a5a66', '#9a8a8c'],
  stone: ['#3e4c68', '#6c7c98', '#a8b6cc'],
  soil: ['#0e1424', '#222c44', '#3e4c68'],
  petal: '#dce8ff',
};

/** Rings of cloud that wheel about a patch of clear night, darker as they widen. */
function stormWheel(easel: Easel): void {
  const [x, y] = EYE_OF_STORM;
  lightPool(easel.pen, x, y, 330, '#6cb4c8', 0.4, 0.5);
  const rings = [
    { radius: 300, count: 9, body: '#2c4c66', lining: '#5c8ca0' },
    { radius: 480, count: 12, body: '#1e344e', lining: '#3c6480' },
    { radius: 680, count: 14, body: '#14223a', lining: '#2a4460' },
  ];
  for (const { radius, count, body, lining } of rings) {
    for (let index = 0; index < count; index++) {
      const angle = ((index + easel.between(0, 0.6)) / count) * 2 * Math.PI - Math.PI / 2;
      const place: XY = [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius * 0.28];
      cloud(easel, place, 150 + radius * easel.between(0.3, 0.5), body, lining);
    }
  }
}

function seaOfClouds(easel: Easel): void {
  const banks = [
    { level: 590, body: '#587080', lining: '#a89888' },
    { level: 640, body: '#465e74', lining: '#7c8890' },
    { level: 700, body: '#344a62', lining: '#5c7488' },
    { level: 760, body: '#283c54', lining: '#486078' },
  ];
  for (const { level, body, lining } of banks) {
    hill(easel, rolling(easel, level, 7, 0), body, body);
    for (const x of unevenSteps(easel, LEFT, RIGHT + 100, 190)) {
      cloud(easel, [x, level + easel.between(0, 14)], easel.between(300, 420), body, lining);
    }
  }
}

function aboveTheClouds(easel: Easel): void {
  sky(easel, 590, SKY);
  stars(easel, 300, 5);
  lightPool(easel.pen, 720, 590, 520, '#ffc080', 0.4, 0.3);
  fullMoon(easel, EYE_OF_STORM, 112, MOONLIGHT);
  stormWheel(easel);
  mountain(easel, [300, 470], 130, 1, PEAKS);
  mountain(easel, [500, 520], 80, 1, PEAKS);
  mountain(easel, [1130, 455], 145, -1, PEAKS);
  mountain(easel, [930, 530], 70, -1, PEAKS);
  spire(easel, 690, 440, 150, hazed(CRAG, HAZE, 0.5));
  nest(easel);
  seaOfClouds(easel);
  mist(easel, 740, HAZE, 0.4);
}

/** A leaning tooth of rock, lit on the side of the arena's middle. */
function spire(easel: Easel, foot: number, height: number, width: number, tones: Tones): void {
  const { pen, between } = easel;
  const inward = foot < 720 ? 1 : -1;
  const tip: XY = [foot + inward * width * 0.35, FLOOR - height];
  const edge = (reach: number): XY[] =>
    unevenSteps(easel, 30, height + 60, 48).map((drop) => [
      tip[0] + ((foot + reach - tip[0]) * drop) / height + between(-9, 9),
      tip[1] + drop,
    ]);
  const lit = edge(inward * width).reverse();
  polygon(pen, [...lit, tip, ...edge(-inward * width)], tones[0]);
  polygon(pen, [...lit, tip, ...edge(inward * width * 0.2)], tones[1]);
  polygon(pen, [...lit, tip, ...edge(inward * width * 0.8)], tones[2]);
}

/** On the pinnacle, against the moon. */
function nest(easel: Easel): void {
  const { pen, between } = easel;
  const [x, y] = NEST;
  for (const offset of [-34, 36, 0]) {
    const height = 30 - Math.abs(offset) / 6;
    fillEllipse(pen, x + offset, y - 8, 19, height, TWIGS[1]);
    fillEllipse(pen, x + offset - 4, y - 13, 12, height - 9, TWIGS[2]);
  }
  fillEllipse(pen, x, y + 20, 84, 28, TWIGS[0]);
  for (const [pass, colour] of TWIGS.entries()) {
    for (let twig = 0; twig < 44 - pass * 15; twig++) {
      const depth = between(0, 46);
      const middle = x + between(-1, 1) * (84 - depth * 1.2);
      const half = between(22, 44);
      const tilt = between(-10, 10) - (middle - x) * 0.16;
      const along = (share: number, sag: number): XY => [
        middle + half * share,
        y + depth + tilt * share + sag,
      ];
      taper(pen, [along(-1, 0), along(-0.3, 6), along(0.3, 6), along(1, 0)], 3.4, 1, colour);
    }
  }
}

function cragsAndNest(easel: Easel): void {
  spire(easel, 190, 330, 90, hazed(CRAG, HAZE, 0.35));
  spire(easel, 1260, 380, 95, hazed(CRAG, HAZE, 0.35));
  spire(easel, 20, 640, 130, CRAG);
  spire(easel, 1430, 590, 125, CRAG);
  bareTree(easel, 1130, 760, 250, CRAG[0]);
  standingStone(easel, 350, 755, 110, CRAG, '#ffe08a');
  mist(easel, 750, HAZE, 0.3);
  for (const x of unevenSteps(easel, LEFT, RIGHT, 46)) {
    grassTuft(easel, x, FLOOR + 6, easel.between(12, 28), CRAG[1]);
  }
}

/** The top of the mountain: a great nest above the clouds, under the eye of a storm, before dawn. */
export const EYRIE: Scenery = {
  far: layer(61, aboveTheClouds),
  near: layer(62, cragsAndNest),
  ground: ground(63, MATERIALS),
  platform: (width: number, index: number): Drawing =>
    platformOf(width, index, MATERIALS, [slabs(90), mossTop]),
  moteColour: 0xffffff,
};
