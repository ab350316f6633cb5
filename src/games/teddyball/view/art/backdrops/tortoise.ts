import {
  around,
  burst,
  fill,
  line,
  oval,
  placed,
  spike,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { flat, groundRow, haze, rays, SHADOW } from './painters.ts';
import { inBothWings, type ToyScene, type ToyStage } from './stage.ts';

const HOURGLASS = 'M-18 -24 L18 -24 Q18 -8 3 0 Q18 8 18 24 L-18 24 Q-18 8 -3 0 Q-18 -8 -18 -24Z';
const NUMERALS = { I: 'M0 -13 L0 13', V: 'M-5 -13 L0 13 L5 -13', X: 'M-5 -13 L5 13 M5 -13 L-5 13' };
const HOURS = 'XII I II III IV V VI VII VIII IX X XI'.split(' ');
const BRASS = '#8c7636';

/** The works of a great clock, half sunk in its own sand. */
export const CLOCKWORKS: ToyScene = {
  emblem: HOURGLASS,
  paintFloor({ pen }: ToyStage): void {
    placed(pen, { at: [450, 545], scale: [1, 0.3] }, () => rays(pen, [0, 0], 12, '#f0c86010'));
  },
  paintSet(stage: ToyStage): void {
    const { pen } = stage;
    inBothWings(pen, () => {
      cog(pen, [70, 330], 130, '#544022');
      cog(pen, [190, 110], 112, '#344c38');
      cog(pen, [272, 400], 86, '#6c4824');
    });
    placed(pen, { at: [450, 290] }, () => clockFace(pen));
    haze(pen, [450, 460], 260, '#c8a040');
    groundRow(stage, 'hills', 462, [280, 70], '#64562a');
    placed(pen, { at: [150, 410], turn: -8, scale: [2.3, 2.7] }, () => hourglass(pen));
    placed(pen, { at: [756, 426], turn: 14, scale: [1.8, 2.1] }, () => hourglass(pen));
    groundRow(stage, 'hills', 494, [220, 56], '#4c4220');
  },
};

function cog(pen: Pen, at: XY, radius: number, colour: string): void {
  around(pen, at, Math.round(radius / 6), () =>
    fill(pen, `M${radius - 4} -11 L${radius + 15} -6 L${radius + 15} 6 L${radius - 4} 11Z`, colour),
  );
  around(pen, at, 5, () => line(pen, `M0 0 Q${radius / 2} 18 ${radius - 14} 0`, 15, colour));
  line(pen, oval(...at, radius - 11), 22, colour);
  line(pen, oval(...at, radius - 11), 2, SHADOW);
}

function clockFace(pen: Pen): void {
  flat(pen, oval(0, 0, 196), '#78602a');
  fill(pen, oval(0, 0, 182), '#163430');
  line(pen, oval(0, 0, 122), 2, BRASS);
  around(pen, [0, 0], 60, () => line(pen, 'M172 0 L178 0', 2, BRASS));
  fill(pen, burst(12, 40, 116), '#2c504080');
  for (const [hour, numeral] of HOURS.entries()) {
    placed(pen, { turn: hour * 30 }, () => {
      for (const [place, letter] of [...numeral].entries()) {
        const at: XY = [(place - (numeral.length - 1) / 2) * 11, -146];
        placed(pen, { at }, () => line(pen, NUMERALS[letter as keyof typeof NUMERALS], 3, BRASS));
      }
    });
  }
  flat(pen, spike([0, 0], -148, 96, 16), BRASS);
  flat(pen, spike([0, 0], -34, 140, 12), BRASS);
  flat(pen, burst(4, 10, 20), BRASS);
}

function hourglass(pen: Pen): void {
  fill(pen, HOURGLASS, '#4c6450');
  within(pen, HOURGLASS, () => {
    fill(pen, 'M-18 -12 L18 -12 L0.6 2 L0.6 12 L20 24 L-20 24 L-0.6 12 L-0.6 2Z', '#a88c48');
  });
  line(pen, 'M-20 -25 L-20 25 M20 -25 L20 25', 2, BRASS);
  line(pen, 'M-22 -25 L22 -25 M-22 25 L22 25', 4, '#6c4c28');
}
