import { fill, line, placed, spike, within } from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { flat, groundRow, haze, rays, SHADOW, specks } from './painters.ts';
import { CENTRE_LINE, inBothWings, steps, type ToyScene, type ToyStage, WIDTH } from './stage.ts';

const CRATER: XY = [450, 270];
const CONE = 'M90 500 Q310 430 380 290 L410 300 L446 292 L484 302 L520 290 Q590 430 810 500Z';
const LAVA_CAP = `M360 280 L540 280 L550 346 Q530 362 522 338 Q512 322 506 350 Q496 384 484 348
  Q476 324 462 340 Q446 356 436 334 Q424 320 416 350 Q402 376 396 340 Q386 322 350 350Z`;
const LAVA_RIVER = `M440 330 C470 380 400 390 424 424 C440 450 370 460 350 500 L450 500
  C440 470 486 452 452 420 C430 396 488 384 462 330Z`;
const ERUPTION = `M396 306 Q366 250 392 206 Q396 236 412 242 Q398 180 440 150 Q458 134 452 104
  Q500 150 484 216 Q504 206 506 180 Q542 240 504 306Z`;

/** A volcano whose fire spreads into wings. */
export const EMBER_VOLCANO: ToyScene = {
  emblem: 'M2 -28 Q22 -8 20 8 Q16 26 0 26 Q-20 24 -20 6 Q-18 -6 -12 -12 Q-10 -2 -5 0 Q4 -12 2 -28Z',
  paintFloor({ pen, roll }: ToyStage): void {
    for (const x of steps(0, WIDTH, 70)) {
      const crack = steps(470, 650, 26).map((y) => [
        x + ((x - CENTRE_LINE) * (y - 470)) / 260 + roll(-22, 22),
        y,
      ]);
      line(pen, `M${crack.join(' L')}`, 2, '#ff7a3324');
    }
  },
  paintSet(stage: ToyStage): void {
    const { pen, roll } = stage;
    rays(pen, CRATER, 18, '#ff6a2a12');
    haze(pen, CRATER, 380, '#ff5a2a');
    inBothWings(pen, () => fieryWing(pen));
    flat(pen, ERUPTION, '#a04424');
    placed(pen, { at: [180, 122], scale: [0.6, 0.6] }, () => fill(pen, ERUPTION, '#c07030'));
    groundRow(stage, 'peaks', 440, [130, 100], '#521c22');
    flat(pen, CONE, '#42161e');
    within(pen, CONE, () => {
      const lava = downward(pen, 290, 500, '#a84424', '#70201a');
      fill(pen, 'M500 290 Q520 420 620 500 L820 500 L560 280Z', SHADOW);
      fill(pen, LAVA_RIVER, lava);
      fill(pen, LAVA_CAP, lava);
    });
    groundRow(stage, 'peaks', 490, [70, 40], '#2c0e16');
    inBothWings(pen, () => {
      for (const x of steps(40, 250, 26)) {
        const height = (170 - x / 2) * roll(0.7, 1.1);
        const bend = roll(-6, 16);
        flat(pen, spike([x, 500], -86, height, 40, bend), '#84281e');
        fill(pen, spike([x, 500], -86, height * 0.6, 22, bend), '#9c4820');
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
