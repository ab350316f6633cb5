import { fill, oval, placed, sized, within } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import {
  archway,
  CLOUD,
  CRESCENT,
  cardPine,
  flat,
  groundRow,
  hanging,
  haze,
  type Masonry,
  specks,
  tower,
} from './painters.ts';
import { boards } from './playfield.ts';
import { inBothWings, steps, type ToyScene, type ToyStage } from './stage.ts';

const KEEP: Masonry = { wall: '#41705a', roof: '#7a5a44', light: '#e0b45c' };
const CAP = 'M-52 -52 C-48 -112 48 -112 52 -52 Q0 -36 -52 -52Z';

/** A crooked keep above a wood of pines and toadstools. */
export const GOBLIN_WOOD: ToyScene = {
  emblem: 'M-22 18 L-28 -16 L-12 -3 L0 -24 L12 -3 L28 -16 L22 18Z',
  paintFloor: boards,
  paintSet(stage: ToyStage): void {
    const { pen, roll } = stage;
    haze(pen, [450, 340], 380, '#9be15d');
    specks(stage, 70, '#d8ffb080');
    hanging(pen, [700, 150], 1.1, CRESCENT, '#7c9a62');
    hanging(pen, [230, 170], 1.1, CLOUD, '#2f5c4a');
    hanging(pen, [600, 225], 0.8, CLOUD, '#2f5c4a');
    groundRow(stage, 'hills', 390, [260, 130], '#2c5a45');
    keep(pen);
    groundRow(stage, 'hills', 450, [300, 70], '#24523a');
    fill(
      pen,
      'M436 420 Q380 450 430 468 Q460 482 400 510 L520 510 Q540 474 474 460 Q436 446 464 420Z',
      '#5a6a40',
    );
    inBothWings(pen, () => {
      for (const x of steps(70, 290, 44))
        cardPine(pen, [x, roll(430, 460)], 2.5 - x / 170, '#1a4634');
    });
    groundRow(stage, 'billows', 492, [46, 26], '#173a28');
    inBothWings(pen, () => {
      sized(pen, [122, 486], 0.95, () => toadstool(pen));
      sized(pen, [192, 492], 0.5, () => toadstool(pen));
    });
  },
};

function keep(pen: Pen): void {
  placed(pen, { at: [450, 400], turn: 3 }, () => tower(pen, [0, 0], 62, 170, KEEP));
  let battlements = 'M350 450';
  for (const x of steps(350, 530, 26))
    battlements += `L${x} 322 L${x + 15} 322 L${x + 15} 334 L${x + 26} 334`;
  flat(pen, `${battlements} L540 450Z`, '#38644f');
  placed(pen, { at: [350, 450], turn: -5 }, () => tower(pen, [0, 0], 46, 160, KEEP));
  placed(pen, { at: [548, 450], turn: 6 }, () => tower(pen, [0, 0], 46, 140, KEEP));
  fill(pen, archway(450, 440, 50, 84), downward(pen, 356, 440, '#1a2e22', '#a8843c'));
}

function toadstool(pen: Pen): void {
  flat(pen, 'M-20 0 Q-10 -30 -13 -56 L13 -56 Q12 -30 22 0Z', '#75805a');
  fill(pen, archway(0, 0, 15, 30), '#c79a48');
  flat(pen, CAP, downward(pen, -100, -40, '#74483e', '#4c342c'));
  within(pen, CAP, () => {
    fill(pen, oval(-30, -72, 13, 7) + oval(6, -92, 15, 7) + oval(28, -62, 12, 6), '#c9a88460');
  });
}
