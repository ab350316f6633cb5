import {
  around,
  burst,
  fill,
  line,
  placed,
  sine,
  sized,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { downward, fade } from '../../../../../kit/picture/gradient.ts';
import {
  archway,
  cardPine,
  flat,
  groundRow,
  type Masonry,
  SHADOW,
  specks,
  tower,
} from './painters.ts';
import { inBothWings, steps, type ToyScene, type ToyStage, WIDTH } from './stage.ts';

const ICE: Masonry = { wall: '#4c7cb8', roof: '#6c98d0', light: '#88bcdc' };

/** A palace of ice under the northern lights. */
export const ICE_PALACE: ToyScene = {
  emblem: burst(6, 1, 30, 30),
  paintFloor({ pen }: ToyStage): void {
    const skateMarks = 'M40 560 C260 480 420 640 220 610 C90 580 380 500 460 600';
    inBothWings(pen, () => {
      fill(
        pen,
        'M150 470 L230 470 L110 650 L-30 650Z M260 470 L280 470 L190 650 L156 650Z',
        '#a8e8ff0e',
      );
      line(pen, skateMarks, 1, '#a8e8ff20');
    });
  },
  paintSet(stage: ToyStage): void {
    const { pen, roll } = stage;
    aurora(pen, 210, 0, '#50f0c0');
    aurora(pen, 270, 140, '#9078ff');
    specks(stage, 150, '#e0f4ff90');
    for (const [x, y, size] of [
      [170, 170, 1.1],
      [290, 110, 0.7],
      [640, 130, 0.8],
      [740, 210, 1.2],
    ] as const) {
      line(pen, `M${x} 0 L${x} ${y}`, 1, '#ffffff20');
      sized(pen, [x, y], size, () => snowflake(pen));
    }
    groundRow(stage, 'peaks', 410, [170, 120], downward(pen, 270, 400, '#5078b0', '#24447c'));
    for (const offset of [116, 82, 44]) {
      inBothWings(pen, () =>
        tower(pen, [450 - offset, 480], 40 - offset / 10, 220 - offset * 1.2, ICE),
      );
    }
    tower(pen, [450, 480], 52, 240, ICE);
    fill(pen, archway(450, 480, 38, 70), '#6498c8');
    groundRow(stage, 'hills', 480, [210, 60], '#3c649c');
    inBothWings(pen, () => {
      for (const x of [250, 200, 90]) cardPine(pen, [x, 462], roll(0.8, 1.2), '#2c588c');
      for (const turn of [-34, 36, -14, 18, 2]) {
        placed(pen, { at: [140, 496], turn }, () => crystal(pen, 120 - Math.abs(turn) * 1.5));
      }
    });
  },
};

function aurora(pen: Pen, hem: number, phase: number, colour: string): void {
  for (const x of steps(0, WIDTH, 6)) {
    const foot = hem + sine(x * 0.55 + phase) * 44;
    const top = foot - 110 - sine(x * 7) * 24;
    pen.fillStyle = fade(
      pen,
      [0, top],
      [0, foot],
      [
        [0, `${colour}00`],
        [0.75, `${colour}58`],
        [1, `${colour}00`],
      ],
    );
    pen.fillRect(x, top, 6, foot - top);
  }
}

function snowflake(pen: Pen): void {
  around(pen, [0, 0], 6, () =>
    line(pen, 'M0 0 L0 -36 M-9 -30 L0 -23 L9 -30 M-7 -18 L0 -12 L7 -18', 2.4, '#4c74a8'),
  );
}

function crystal(pen: Pen, height: number): void {
  const shoulder = 22 - height;
  flat(pen, `M-7 0 L-14 ${shoulder} L0 ${-height} L14 ${shoulder} L7 0Z`, '#548cc0');
  fill(pen, `M0 0 L0 ${-height} L14 ${shoulder} L7 0Z`, SHADOW);
}
