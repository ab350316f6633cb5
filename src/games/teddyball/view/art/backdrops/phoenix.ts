import { fill, line, type Point, spike } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { downward, flat, groundRow, haze, rays, specks } from './painters.ts';
import { inBothWings, MIDDLE, type Scene, type Stage, steps, WIDTH } from './stage.ts';

const CRATER: Point = [450, 270];
const CONE = 'M120 500 Q340 420 402 268 L428 278 L450 270 L474 279 L498 268 Q560 420 780 500Z';
const LAVA = `M414 274 Q400 340 366 380 Q340 410 346 450 Q366 396 392 376 Q420 340 432 310
  Q446 370 426 420 Q416 460 440 500 Q440 450 454 410 Q464 360 466 316
  Q490 380 530 404 Q556 424 566 460 Q566 408 534 384 Q498 340 486 274Z`;

/** A volcano whose fire spreads into wings. */
export const EMBER_VOLCANO: Scene = {
  emblem: 'M2 -28 Q22 -8 20 8 Q16 26 0 26 Q-20 24 -20 6 Q-18 -6 -12 -12 Q-10 -2 -5 0 Q4 -12 2 -28Z',
  paintFloor({ pen, roll }: Stage): void {
    for (const x of steps(0, WIDTH, 70)) {
      const crack = steps(470, 650, 26).map((y) => [
        x + ((x - MIDDLE) * (y - 470)) / 260 + roll(-22, 22),
        y,
      ]);
      line(pen, `M${crack.join(' L')}`, 2, '#ff7a3324');
    }
  },
  paintSet(stage: Stage): void {
    const { pen, roll } = stage;
    rays(pen, CRATER, 18, '#ff6a2a12');
    haze(pen, CRATER, 380, '#ff5a2a');
    inBothWings(pen, () => fieryWing(pen));
    flat(pen, spike(CRATER, -90, 170, 70, 4), '#a85428');
    groundRow(stage, 'peaks', 440, [130, 100], '#521c22');
    flat(pen, CONE, '#42161e');
    fill(pen, LAVA, downward(pen, 270, 500, '#c8702c', '#a82c1c'));
    groundRow(stage, 'peaks', 490, [70, 40], '#2c0e16');
    inBothWings(pen, () => {
      for (const x of steps(40, 250, 26)) {
        const height = (170 - x / 2) * roll(0.7, 1.1);
        const bend = roll(-6, 16);
        flat(pen, spike([x, 500], -86, height, 40, bend), '#84281e');
        fill(pen, spike([x, 500], -86, height * 0.6, 22, bend), '#b85c24');
      }
    });
    specks(stage, 110, '#ffb050a0');
  },
};

function fieryWing(pen: Pen): void {
  for (const [colour, span] of [
    ['#6c2220', 330],
    ['#843222', 230],
    ['#984424', 140],
  ] as const) {
    for (const angle of steps(172, 228, 11)) {
      const length = span * (1 - Math.abs(angle - 200) / 110);
      flat(pen, spike([430, 280], angle, length, span * 0.15, 9), colour);
    }
  }
}
