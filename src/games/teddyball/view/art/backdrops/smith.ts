import { fill, line, oval, placed, sized, spike } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { archway, flat, groundRow, haze, SHADOW, specks } from './painters.ts';
import { boards } from './playfield.ts';
import { inBothWings, steps, type ToyScene, type ToyStage } from './stage.ts';

const ANVIL = `M-30 -12 L-12 -12 L-12 -16 L28 -16 L28 -8 Q12 -6 12 4 Q12 10 22 12 L22 18 L-14 18 L-14 12
  Q-4 10 -4 2 Q-22 0 -30 -12Z`;
const HAMMER = 'M-2 0 L2 0 L3 56 L16 54 L16 74 L-8 74 L-22 65 L-8 56 L-3 56Z';
const TONGS =
  'M-7 0 L0 44 L7 0 L10 0 L3 50 Q18 64 4 82 Q9 64 0 55 Q-9 64 -4 82 Q-18 64 -3 50 L-10 0Z';
const SOOT = '#261e32';

/** A vaulted smithy, lit by its furnace. */
export const DARK_FORGE: ToyScene = {
  emblem: ANVIL,
  paintFloor(stage: ToyStage): void {
    boards(stage);
    haze(stage.pen, [450, 470], 260, '#c85c20');
  },
  paintSet(stage: ToyStage): void {
    const { pen } = stage;
    inBothWings(pen, () => {
      flat(pen, archway(200, 500, 210, 380), '#4a3c5c');
      fill(pen, archway(200, 500, 176, 356), downward(pen, 160, 480, '#1c1628', '#503040'));
      pipework(pen);
      chain(pen, 150, 200);
      chain(pen, 236, 260);
    });
    for (const [x, y, tool] of [
      [150, 200, TONGS],
      [236, 260, HAMMER],
      [664, 260, TONGS],
      [750, 200, HAMMER],
    ] as const) {
      sized(pen, [x, y], 1.2, () => flat(pen, tool, '#62547c'));
    }
    furnace(stage);
    groundRow(stage, 'billows', 492, [30, 20], SOOT);
    sized(pen, [190, 440], 2.9, () => fill(pen, ANVIL, '#6c5468'));
    sized(pen, [188, 443], 2.9, () => fill(pen, ANVIL, SOOT));
    barrel(pen);
    specks(stage, 60, '#ffa05080');
  },
};

function chain(pen: Pen, x: number, end: number): void {
  for (const y of steps(40, end, 20)) {
    line(pen, `${oval(x, y - 10, 4, 7)} M${x} ${y - 5} L${x} ${y + 5}`, 2.2, '#584a70');
  }
}

function pipework(pen: Pen): void {
  const pipe = 'M420 190 L360 190 Q336 190 336 166 L336 112 Q336 90 312 90 L0 90';
  line(pen, pipe, 20, '#543838');
  placed(pen, { at: [-3, -4] }, () => line(pen, pipe, 4, '#7c5444'));
}

function furnace({ pen, roll }: ToyStage): void {
  const hood =
    'M404 0 L496 0 L500 190 Q510 260 590 300 L600 500 L300 500 L310 300 Q390 260 400 190Z';
  const hearth = archway(450, 500, 190, 176);
  flat(pen, hood, downward(pen, 60, 480, '#382c4c', '#604458'));
  line(pen, 'M430 0 L428 190 Q420 260 384 296 M470 0 L472 190 Q480 260 516 296', 2, SHADOW);
  line(pen, 'M306 302 Q450 282 594 302', 12, '#6c4c48');
  line(pen, hearth, 18, SOOT);
  fill(pen, hearth, downward(pen, 330, 490, '#381c24', '#64281e'));
  for (const [colour, height] of [
    ['#78341e', 120],
    ['#905026', 66],
  ] as const) {
    for (const x of steps(384, 520, 22)) {
      fill(pen, spike([x, 500], -90, height * roll(0.6, 1.1), 36, roll(-12, 12)), colour);
    }
  }
  haze(pen, [450, 440], 300, '#c85c24');
}

function barrel(pen: Pen): void {
  flat(pen, 'M680 490 Q664 440 680 392 L750 392 Q766 440 750 490Z', '#58383a');
  line(pen, 'M698 394 Q690 440 698 490 M732 394 Q740 440 732 490', 2, SHADOW);
  line(pen, 'M676 412 Q715 420 754 412 M675 456 Q715 464 755 456', 6, SOOT);
}
