import { fill, line, placed, sized, within } from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { fade } from '../../../../../kit/picture/gradient.ts';
import { flat, groundRow, haze, type Masonry, STAR, specks, tower } from './painters.ts';
import { ripples } from './playfield.ts';
import { inBothWings, steps, type ToyScene, type ToyStage } from './stage.ts';

const MAGNET =
  'M-96 -120 L-48 -120 L-48 -10 C-48 54 48 54 48 -10 L48 -120 L96 -120 L96 -10 C96 118 -96 118 -96 -10Z';
const SPIRE: Masonry = { wall: '#3e3688', roof: '#8c3c7c', light: '#d890b8' };

/** A wizard's rooftops, under the field lines of a great magnet. */
export const MAGNET_OBSERVATORY: ToyScene = {
  emblem: 'M-22 -20 L-9 -20 L-9 2 C-9 15 9 15 9 2 L9 -20 L22 -20 L22 2 C22 32 -22 32 -22 2Z',
  paintFloor: (stage: ToyStage): void => ripples(stage, '#7c6cff14'),
  paintSet(stage: ToyStage): void {
    const { pen, roll } = stage;
    haze(pen, [450, 250], 380, '#8c5cff');
    specks(stage, 160, '#d8d0ff90');
    inBothWings(pen, () => fieldLines(pen));
    constellation(pen, [
      [130, 150],
      [176, 108],
      [232, 126],
      [262, 90],
    ]);
    constellation(pen, [
      [650, 96],
      [700, 130],
      [756, 110],
      [774, 168],
      [700, 130],
    ]);
    groundRow(stage, 'billows', 440, [120, 60], '#383080');
    placed(pen, { at: [450, 360] }, () => greatMagnet(pen));
    inBothWings(pen, () => {
      for (const x of [300, 246, 176, 106])
        tower(pen, [x, 500], 62 - x / 9, 240 - x * 0.56 + roll(-16, 16), SPIRE);
    });
    groundRow(stage, 'billows', 496, [64, 32], '#282060');
  },
};

function fieldLines(pen: Pen): void {
  for (const reach of steps(30, 270, 48)) {
    const over = `M378 240 Q${378 - reach * 0.7} ${240 - reach * 0.9} 450 ${236 - reach * 0.8}`;
    const beside = `M378 240 C${330 - reach * 1.3} ${170 - reach} ${300 - reach * 1.9} 420 360 ${380 + reach / 2}`;
    line(pen, over + beside, 2, '#a890ff2c');
  }
}

function constellation(pen: Pen, stars: readonly XY[]): void {
  line(pen, `M${stars.join(' L')}`, 1, '#b8b0ff40');
  for (const at of stars) sized(pen, at, 0.3, () => fill(pen, STAR, '#8c84d0'));
}

function greatMagnet(pen: Pen): void {
  flat(pen, 'M-30 60 L30 60 Q34 110 84 140 L-84 140 Q-34 110 -30 60Z', '#484094');
  flat(
    pen,
    MAGNET,
    fade(
      pen,
      [-40, 0],
      [40, 0],
      [
        [0, '#8c3468'],
        [1, '#3c50a8'],
      ],
    ),
  );
  within(pen, MAGNET, () => {
    fill(pen, 'M-99 -130 L99 -130 L99 -76 L-99 -76Z', '#6c68a8');
    placed(pen, { at: [-7, -5] }, () => line(pen, MAGNET, 12, '#00000024'));
  });
}
