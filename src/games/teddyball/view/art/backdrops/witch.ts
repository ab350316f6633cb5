import {
  around,
  fill,
  line,
  placed,
  sized,
  spike,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { archway, CLOUD, flat, groundRow, hanging, haze, SHADOW, specks } from './painters.ts';
import { steps, type ToyScene, type ToyStage, WIDTH } from './stage.ts';

const GUST = 'M-150 20 C-90 -14 -50 34 20 12 C64 -4 52 -46 24 -40 C4 -34 12 -12 28 -18';
const KITE = 'M0 -34 L22 -8 L0 36 L-22 -8Z';

/** Windmills and kites on a gusty moor, with a whirlwind coming. */
export const WINDMILL_MOOR: ToyScene = {
  emblem: 'M0 0 L0 -28 L14 -14Z M0 0 L28 0 L14 14Z M0 0 L0 28 L-14 14Z M0 0 L-28 0 L-14 -14Z',
  paintFloor(stage: ToyStage): void {
    for (const y of steps(500, 620, 24)) {
      const waves = steps(0, WIDTH, 100).map(
        (x) => `C${x + 40} ${y - 22} ${x + 60} ${y + 22} ${x + 100} ${y}`,
      );
      line(stage.pen, `M0 ${y} ${waves.join('')}`, 7, '#5ff0d00e');
    }
  },
  paintSet(stage: ToyStage): void {
    const { pen } = stage;
    haze(pen, [470, 380], 400, '#5ff0d0');
    specks(stage, 50, '#d0fff080');
    whirlwind(pen);
    hanging(pen, [390, 120], 1.5, CLOUD, '#2a5c74');
    hanging(pen, [540, 135], 1.3, CLOUD, '#30687e');
    for (const at of [
      [250, 150],
      [760, 120],
      [360, 290],
    ] as const) {
      placed(pen, { at, turn: -8 }, () => line(pen, GUST, 3, '#a0f0e830'));
    }
    kite(pen, [150, 130], '#8c5c94');
    kite(pen, [650, 220], '#94845c');
    groundRow(stage, 'hills', 430, [240, 110], '#2a6870');
    sized(pen, [600, 440], 0.45, () => windmill(pen, 50));
    groundRow(stage, 'hills', 470, [330, 90], '#1e5460');
    sized(pen, [190, 480], 1.15, () => windmill(pen, 24));
    sized(pen, [750, 480], 0.85, () => windmill(pen, 66));
    for (const x of steps(0, WIDTH, 9)) {
      fill(pen, spike([x, 500], -80, stage.roll(24, 56), 7, 24), x % 2 ? '#143c4c' : '#246468');
    }
  },
};

function whirlwind(pen: Pen): void {
  const funnel =
    'M340 130 C380 250 500 270 456 350 Q436 390 466 420 Q466 384 496 350 C550 280 560 220 600 140Z';
  flat(pen, funnel, '#2c6878');
  within(pen, funnel, () => {
    for (const y of steps(140, 400, 22))
      line(pen, `M340 ${y} Q470 ${y + 50} 600 ${y - 10}`, 6, '#a0f0e820');
  });
}

function kite(pen: Pen, at: XY, colour: string): void {
  placed(pen, { at, turn: 28 }, () => {
    line(pen, 'M0 36 C-24 60 26 76 4 104 Q-8 120 6 136', 2, colour);
    flat(pen, KITE, colour);
    fill(pen, 'M0 -34 L0 36 L22 -8 L-22 -8Z', SHADOW);
  });
}

function windmill(pen: Pen, turn: number): void {
  flat(pen, 'M-42 20 L-22 -130 L22 -130 L42 20Z', '#3c7080');
  fill(pen, 'M16 20 L8 -130 L22 -130 L42 20Z', SHADOW);
  flat(pen, archway(0, -126, 56, 44), '#504c88');
  fill(pen, archway(-3, -50, 13, 26), '#a8945c');
  placed(pen, { at: [0, -136], turn }, () => {
    around(pen, [0, 0], 4, () => {
      flat(pen, 'M16 0 L98 0 L94 28 Q50 24 20 10Z', '#5c949c');
      line(pen, 'M0 0 L102 0 M40 0 L40 16 M58 0 L58 22 M76 0 L76 25', 2.5, '#1c4454');
    });
  });
}
