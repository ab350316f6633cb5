import type { Drawing, XY } from '../../../../../../kit/picture/drawing.ts';
import { type Easel, FLOOR, LEFT, layer, RIGHT, unevenSteps } from '../../../art/scenery/easel.ts';
import { ground } from '../../../art/scenery/ground.ts';
import { mountain } from '../../../art/scenery/painters/land.ts';
import { cloud, mist, sky, stars } from '../../../art/scenery/painters/sky.ts';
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
const TWIGS: Tones = ['#171426', '#2e2638', '#544452'];
const EYE_OF_STORM: XY = [720, 215];
const NEST: XY = [720, 668];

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
    polygon(
      easel.pen,
      [
        [LEFT, level],
        [RIGHT, level],
        [RIGHT, FLOOR + 80],
        [LEFT, FLOOR + 80],
      ],
      body,
    );
    for (const x of unevenSteps(easel, LEFT, RIGHT + 100, 190)) {
      cloud(easel, [x, level + easel.between(0, 14)], easel.between(300, 420), body, lining);
    }
  }
}

function aboveTheClouds(easel: Easel): void {
  sky(easel, 590, SKY);
  stars(easel, 300, 5);
  lightPool(easel.pen, 720, 590, 520, '#ffc080', 0.4, 0.3);
  stormWheel(easel);
  mountain(easel, [300, 470], 130, 1, PEAKS);
  mountain(easel, [500, 520], 80, 1, PEAKS);
  mountain(easel, [1130, 455], 145, -1, PEAKS);
  mountain(easel, [930, 530], 70, -1, PEAKS);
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

function nest(easel: Easel): void {
  const { pen, between } = easel;
  const [x, y] = NEST;
  for (const [offset, height] of [
    [-52, 40],
    [50, 36],
    [0, 48],
  ] as const) {
    fillEllipse(pen, x + offset, y - 8, 30, height, '#54708c');
    fillEllipse(pen, x + offset - 6, y - 16, 20, height - 14, '#6c8aa4');
  }
  fillEllipse(pen, x, y + 48, 185, 52, TWIGS[0]);
  for (const colour of TWIGS) {
    for (let twig = 0; twig < 46; twig++) {
      const depth = between(0, 80);
      const middle = x + between(-1, 1) * (160 - depth * 0.7);
      const half = between(35, 70);
      const tilt = between(-14, 14) - (middle - x) * 0.08;
      const at = (share: number, sag: number): XY => [
        middle + half * share,
        y + depth + tilt * share + sag,
      ];
      taper(pen, [at(-1, 0), at(-0.3, 8), at(0.3, 8), at(1, 0)], 5, 1.5, colour);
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
  nest(easel);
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
