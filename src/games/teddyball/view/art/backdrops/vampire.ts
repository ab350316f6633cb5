import { fill, line, oval, placed, spike, towards } from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { flat, groundRow, haze, type Masonry, specks, tower } from './painters.ts';
import { tiles } from './playfield.ts';
import { inBothWings, steps, type ToyScene, type ToyStage } from './stage.ts';

const BAT = `M0 -5 L4 -12 L6 -4 Q16 -16 30 -10 Q24 -4 26 4 Q18 0 14 9 Q6 6 0 16
  Q-6 6 -14 9 Q-18 0 -26 4 Q-24 -4 -30 -10 Q-16 -16 -6 -4 L-4 -12Z`;
const NIGHT = '#140a20';
const TURRET: Masonry = { wall: NIGHT, roof: NIGHT, light: '#a8405c' };

/** A castle against a red moon, seen through the arches of a crypt. */
export const MOONLIT_CRYPT: ToyScene = {
  emblem: BAT,
  paintFloor: (stage: ToyStage): void => tiles(stage, '#a86be016'),
  paintSet(stage: ToyStage): void {
    const { pen } = stage;
    haze(pen, [450, 270], 420, '#b83070');
    specks(stage, 70, '#f0d0ff80');
    fill(pen, oval(450, 260, 150), downward(pen, 110, 410, '#842c48', '#4c1840'));
    fill(
      pen,
      oval(372, 210, 26, 32) + oval(520, 170, 30, 18) + oval(548, 260, 16, 24),
      '#00000018',
    );
    groundRow(stage, 'peaks', 440, [120, 90], '#34183f');
    for (const [x, width, height] of [
      [392, 26, 130],
      [510, 28, 150],
      [420, 30, 180],
      [462, 40, 215],
    ] as const) {
      tower(pen, [x, 470], width, height, TURRET);
    }
    flat(
      pen,
      'M290 500 L338 460 L346 430 L368 420 L376 392 Q450 372 528 392 L534 418 L558 428 L566 462 L620 500Z',
      NIGHT,
    );
    groundRow(stage, 'billows', 486, [90, 34], '#5c34745c');
    inBothWings(pen, () => {
      railings(pen);
      arcade(pen);
      cobweb(pen);
      for (const [x, height] of [
        [246, 44],
        [266, 66],
        [286, 34],
      ] as const)
        candle(pen, x, height);
    });
  },
};

function railings(pen: Pen): void {
  line(pen, 'M0 410 L240 424', 3, NIGHT);
  for (const x of steps(50, 230, 20)) {
    const top = 384 + x / 16;
    fill(
      pen,
      `M${x - 2} 490 L${x - 2} ${top} L${x - 6} ${top} L${x} ${top - 16} L${x + 6} ${top} L${x + 2} ${top} L${x + 2} 490Z`,
      NIGHT,
    );
  }
}

function arcade(pen: Pen): void {
  const ribs = 'M232 500 L232 260 Q236 110 450 56 M232 260 Q230 160 140 110 Q50 160 48 260';
  line(pen, ribs, 24, '#301a44');
  placed(pen, { at: [7, 3] }, () => line(pen, ribs, 3, '#5c2c5c'));
  flat(pen, 'M210 256 L254 256 L244 282 L220 282Z', '#442454');
}

function cobweb(pen: Pen): void {
  const corner: XY = [84, 52];
  for (const angle of steps(0, 80, 20)) {
    line(pen, `M${corner} L${towards(corner, angle + 20, 130)}`, 1, '#c8b0e830');
    for (const radius of steps(28, 116, 22)) {
      const sag = towards(corner, angle + 10, radius * 0.88);
      line(
        pen,
        `M${towards(corner, angle, radius)} Q${sag} ${towards(corner, angle + 20, radius)}`,
        1,
        '#c8b0e830',
      );
    }
  }
}

function candle(pen: Pen, x: number, height: number): void {
  const wick: XY = [x, 490 - height];
  haze(pen, wick, 46, '#ff7050');
  line(pen, `M${x} 496 L${x} ${wick[1] + 7}`, 9, '#7c5c74');
  fill(pen, spike(wick, -90, 15, 6, 8), '#e09858');
}
