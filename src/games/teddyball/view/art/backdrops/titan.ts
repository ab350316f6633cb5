import { fill, line, placed, sized } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { CLOUD, flat, groundRow, hanging, haze, SHADOW } from './painters.ts';
import { inBothWings, steps, type ToyScene, type ToyStage, WIDTH } from './stage.ts';

const BOLT = 'M5 -28 L-15 4 L-3 4 L-7 28 L15 -8 L3 -8 L14 -28Z';
const MARBLE = '#56648c';

/** A temple above the clouds, in a storm of cardboard lightning. */
export const STORM_TEMPLE: ToyScene = {
  emblem: BOLT,
  paintFloor({ pen }: ToyStage): void {
    for (const y of steps(486, 630, 32)) {
      const zigzag = steps(0, 20, 1).map((corner) => [corner * 45, y + (corner % 2) * 16]);
      line(pen, `M${zigzag.join(' L')}`, 8, '#8ca0e012');
    }
  },
  paintSet(stage: ToyStage): void {
    const { pen, roll } = stage;
    haze(pen, [450, 320], 360, '#7898ff');
    for (let drop = 0; drop < 120; drop++) {
      placed(pen, { at: [roll(0, WIDTH), roll(60, 460)] }, () =>
        line(pen, 'M0 0 L-9 26', 1, '#b0c8ff24'),
      );
    }
    inBothWings(pen, () => {
      haze(pen, [190, 240], 150, '#a8a050');
      placed(pen, { at: [190, 240], turn: -12, scale: [2.4, 4] }, () => fill(pen, BOLT, '#74744c'));
      line(
        pen,
        'M350 130 L326 180 L342 190 L306 250 L316 258 L296 300 M326 180 L296 196',
        2,
        '#8c9cc860',
      );
      hanging(pen, [330, 112], 1.4, CLOUD, '#303c60');
      hanging(pen, [160, 136], 1.7, CLOUD, '#3a466c');
    });
    groundRow(stage, 'peaks', 430, [150, 110], '#303c60');
    placed(pen, { at: [450, 440] }, () => temple(pen));
    groundRow(stage, 'billows', 464, [96, 50], '#445078');
    groundRow(stage, 'billows', 496, [70, 40], '#343e62');
  },
};

function temple(pen: Pen): void {
  fill(pen, 'M-120 0 L-120 -130 L120 -130 L120 0Z', downward(pen, -130, 0, '#181e38', '#847848'));
  for (const x of steps(-120, 120, 48)) {
    placed(pen, { at: [x, 0] }, () => {
      flat(pen, 'M-12 10 L-9 -112 L-17 -126 L17 -126 L9 -112 L12 10Z', MARBLE);
      line(pen, 'M-4 -108 L-5 10 M4 -108 L5 10', 2, SHADOW);
    });
  }
  flat(pen, 'M-144 -126 L-154 -144 L0 -204 L154 -144 L144 -126Z', MARBLE);
  fill(pen, 'M-112 -146 L0 -190 L112 -146Z', SHADOW);
  sized(pen, [0, -166], 0.6, () => fill(pen, BOLT, '#98905c'));
}
