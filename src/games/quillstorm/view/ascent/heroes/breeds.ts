/** Each hero differs from the others in outline, and not in colour alone. */
import {
  fill,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  sine,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import type { Stops } from '../../../../../kit/picture/gradient.ts';
import type { HeroId } from '../../../rules/heroes.ts';
import { type Breed, BURR, type Stance } from '../../art/creatures/porcupine.ts';

export const STRAW: Material = { light: '#fff0a8', base: '#f0c85a', shade: '#c08a34' };
export const LEATHER: Material = { light: '#b8763e', base: '#8a4e28', shade: '#5a2e1c' };
const WICKER: Material = { light: '#e2a860', base: '#b87438', shade: '#7c4424' };
const LEAF: Material = { light: '#8fe06a', base: '#3fa84a', shade: '#1f6e3e' };
const SKY: Material = { light: '#7fd0ff', base: '#2f8fe8', shade: '#1c54ac' };
const PINE: Material = { light: '#4fc8a0', base: '#1f8f78', shade: '#125a58' };
const HEATHER: Material = { light: '#d8a8ff', base: '#a068e0', shade: '#6a3ca8' };
const LINEN: Material = { light: '#ffffff', base: '#fff0e0', shade: '#d8b8b8' };
const GAUZE: Material = { light: '#f4ffff', base: '#a8f0ee', shade: '#62b8d8' };
const SUNSHINE: Material = { light: '#fff08a', base: '#ffc02e', shade: '#e0821e' };

function bands(root: string, shaft: string, band: string, tip: string): Stops {
  return [
    [0.1, root],
    [0.46, shaft],
    [0.47, band],
    [0.57, band],
    [0.58, tip],
    [1, WHITE],
  ];
}

function drawBasket(pen: Pen): void {
  tube(pen, 'M11 -18 C11 -31 29 -31 29 -18', 1.8, WICKER.light, 1.1);
  solid(pen, 'M8 -19 L32 -19 L29 -6 Q20 -3 11 -6Z', WICKER, {
    ink: 1.4,
    markings: () =>
      line(pen, 'M8 -14 L32 -14 M8 -9 L32 -9 M16 -19 L17 -4 M24 -19 L23 -4', 1, WICKER.shade),
  });
}

function drawStrawHat(pen: Pen): void {
  placed(pen, { at: [0, -14], turn: -9 }, () => {
    solid(pen, 'M-22 3 Q-12 -6 0 -6 Q16 -6 31 3 Q0 1 -22 3Z', STRAW, { ink: 1.5 });
    solid(pen, 'M-12 -3 C-13 -19 12 -19 12 -3 Q0 -1 -12 -3Z', STRAW, {
      ink: 1.5,
      markings: () => line(pen, 'M-13 -5 Q0 -3 13 -5', 4, LEAF.base),
    });
  });
}

const THRIFT: Breed = {
  box: [-50, -84, 46, 11],
  fur: { light: '#f0a070', base: '#d0703e', shade: '#9c4630' },
  scarf: LEAF,
  quills: {
    length: 31,
    width: 5.5,
    sweep: 8,
    bands: bands('#5a2a20', '#a8502c', '#3c1c18', '#ffd8a0'),
  },
  drawClothes: drawBasket,
  drawHat: drawStrawHat,
};

function drawCrashHelmet(pen: Pen): void {
  solid(pen, 'M-16 3 C-21 -24 16 -24 16 -9 Q2 -13 -7 -8 L-9 5Z', SKY, {
    ink: 1.5,
    markings: () => line(pen, 'M-18 -8 Q-8 -21 10 -19', 3, WHITE),
  });
  for (const [x, radius] of [
    [12, 3.8],
    [3, 4.8],
  ] as const) {
    inked(pen, oval(x, -15, radius), SUNSHINE.base, 1.2);
    fill(pen, oval(x, -15, radius - 1.6), '#d8f8ff');
  }
}

const TUMBLE: Breed = {
  box: [-58, -72, 44, 3],
  fur: { light: '#d8b088', base: '#a87c58', shade: '#74503c' },
  scarf: SKY,
  build: [1.25, 0.88],
  quills: {
    length: 23,
    width: 9,
    sweep: 4,
    bands: bands('#3c2a28', '#6a4a38', '#2c1c1c', '#f0d8b0'),
  },
  drawClothes(pen: Pen): void {
    solid(pen, oval(2, -17, 15, 12), TUMBLE.fur, {
      markings: () => fill(pen, oval(7, -16, 9, 9), '#fff3d6'),
    });
  },
  drawHat: drawCrashHelmet,
};

function drawHuntersCap(pen: Pen, { scarf }: Stance): void {
  solid(pen, spike([-4, -17], scarf + 72, 27, 7, -12), BURR.scarf, { ink: 1.2 });
  solid(pen, 'M-18 -7 L-9 -26 Q6 -22 25 -11 Q2 -13 -18 -7Z', PINE, {
    ink: 1.5,
    markings: () => line(pen, 'M-18 -11 Q0 -17 22 -12', 2.4, PINE.shade),
  });
}

const NEEDLE: Breed = {
  box: [-60, -104, 34, 10],
  fur: { light: '#b8c0dc', base: '#8088b0', shade: '#545884' },
  scarf: PINE,
  build: [0.86, 1.1],
  quills: {
    length: 44,
    width: 3.8,
    sweep: 26,
    bands: bands('#20203c', '#3c4068', '#e8ecff', '#50548a'),
  },
  drawHat: drawHuntersCap,
};

function drawSkirt(pen: Pen): void {
  solid(pen, 'M-12 -25 L11 -25 Q19 -16 20 -6 Q0 0 -22 -6 Q-20 -17 -12 -25Z', HEATHER, {
    markings: () => inked(pen, 'M1 -25 L11 -25 Q17 -17 17 -9 Q8 -5 0 -8Z', LINEN.base, 0.8),
  });
}

/** A mob cap, with a thistle in it. */
function drawBonnet(pen: Pen): void {
  for (const angle of [-130, -110, -90, -70, -50]) {
    inked(pen, spike([-2, -30], angle, 11, 4), HEATHER.light, 1);
  }
  solid(pen, oval(-2, -28, 4.4), LEAF, { ink: 1.2 });
  solid(pen, 'M-16 -8 C-27 -28 18 -33 14 -13Z', LINEN, { ink: 1.5 });
  for (let frill = 0; frill < 6; frill++) {
    inked(
      pen,
      oval(-15 + frill * 5.8, -9 - frill * 0.9 - sine(frill * 36) * 2.4, 3.3, 2.6),
      LINEN.light,
      0.9,
    );
  }
}

const THISTLE: Breed = {
  box: [-52, -92, 40, 3],
  fur: { light: '#f8c890', base: '#e0a066', shade: '#ac6c48' },
  scarf: LINEN,
  build: [1.1, 1.02],
  quills: {
    length: 27,
    width: 7,
    sweep: -8,
    bands: bands('#2c5a38', '#4f9a4c', '#3c2458', '#b878f0'),
  },
  drawClothes: drawSkirt,
  drawHat: drawBonnet,
};

const FOLDED_WINGS = 42;

/** A pair of sycamore keys. */
function drawWings(pen: Pen, { wings, scarf }: Stance): void {
  const raised = wings ?? FOLDED_WINGS + (scarf - 158) / 3;
  placed(pen, { at: [0, -29] }, () =>
    mirrored(pen, () =>
      placed(pen, { at: [5, 0], turn: -raised }, () =>
        solid(pen, 'M0 -3 Q28 -12 54 -7 C60 2 46 14 32 12 Q16 9 0 3Z', GAUZE, {
          ink: 1.5,
          markings: () =>
            line(
              pen,
              'M2 -1 Q28 -7 52 -4 M20 -4 Q28 0 30 10 M31 -5 Q39 -1 41 9 M41 -5 Q47 -2 49 4',
              1,
              GAUZE.shade,
            ),
        }),
      ),
    ),
  );
}

const WISP: Breed = {
  box: [-60, -90, 62, 6],
  fur: { light: '#ffffff', base: '#f0e4ec', shade: '#b8a8cc' },
  scarf: SUNSHINE,
  forelock: GAUZE,
  build: [0.9, 0.9],
  quills: {
    length: 25,
    width: 4.6,
    sweep: 0,
    bands: bands('#8878b0', '#c8c0e8', '#9080c0', '#f8f4ff'),
  },
  drawWings,
};

export const BREEDS: Readonly<Record<HeroId, Breed>> = {
  plain: BURR,
  gleaner: THRIFT,
  roller: TUMBLE,
  sniper: NEEDLE,
  mother: THISTLE,
  glider: WISP,
};
