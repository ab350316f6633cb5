import {
  around,
  burst,
  fill,
  line,
  oval,
  placed,
  towards,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { bunting, flat, haze, SHADOW } from './painters.ts';
import { tiles } from './playfield.ts';
import { inBothWings, steps, type ToyScene, type ToyStage } from './stage.ts';

const CANVAS = ['#8c3488', '#48246c'] as const;
const FLAGS = ['#3c948c', '#a0843c', '#a0447c'];
const HUB: XY = [200, 290];

/** A fairground that has come loose: a big top, a wheel and a runaway coaster. */
export const CROOKED_CARNIVAL: ToyScene = {
  emblem: burst(5, 6, 30, -18),
  paintFloor: (stage: ToyStage): void => tiles(stage, '#6ff5e012'),
  paintSet(stage: ToyStage): void {
    const { pen } = stage;
    around(pen, [450, 230], 9, () =>
      fill(pen, 'M0 0 C120 -110 340 -60 520 200 L560 20 C360 -170 110 -140 0 0Z', '#c850e81c'),
    );
    haze(pen, [450, 330], 360, '#ff50d0');
    firework(pen, [690, 170], '#6ff5e050');
    firework(pen, [330, 160], '#ffd24d40');
    bigWheel(pen);
    coaster(pen);
    placed(pen, { at: [450, 496], turn: -3, scale: [1.1, 1.1] }, () => tent(pen));
    placed(pen, { at: [130, 490], turn: 5, scale: [0.5, 0.5] }, () => tent(pen));
    placed(pen, { at: [740, 490], turn: -7, scale: [0.45, 0.5] }, () => tent(pen));
    inBothWings(pen, () => bunting(pen, [40, 70], [450, 56], FLAGS));
  },
};

function firework(pen: Pen, at: XY, colour: string): void {
  around(pen, at, 13, () => line(pen, 'M14 0 Q26 -2 36 2 M46 6 L52 9', 2, colour));
}

function bigWheel(pen: Pen): void {
  const steel = '#604490';
  line(pen, `M140 490 L${HUB} L260 490`, 7, steel);
  line(pen, oval(...HUB, 118) + oval(...HUB, 102), 3, steel);
  for (const [index, angle] of steps(10, 340, 30).entries()) {
    const at = towards(HUB, angle, 118);
    line(pen, `M${HUB} L${at}`, 2, steel);
    placed(pen, { at }, () =>
      flat(
        pen,
        'M0 0 L13 9 L2 9 L2 15 L13 15 Q0 36 -13 15 L-2 15 L-2 9 L-13 9Z',
        index % 2 ? '#34647c' : '#7c3478',
      ),
    );
  }
}

function coaster(pen: Pen): void {
  const track = 'M540 470 C620 460 630 260 700 262 C770 264 760 400 820 380 Q870 360 900 280';
  within(pen, `${track} L900 500 L540 500Z`, () => {
    for (const x of steps(440, 900, 26))
      line(pen, `M${x} 250 L${x} 500 M${x} 250 L${x + 200} 500`, 2, '#58388088');
  });
  line(pen, track, 6, '#3c7488');
}

function tent(pen: Pen): void {
  line(pen, 'M0 -190 L0 -226', 2, '#a0843c');
  flat(pen, 'M0 -228 Q18 -230 36 -216 Q18 -216 0 -208Z', '#3c948c');
  for (const [index, x] of steps(-140, 105, 35).entries()) {
    const colour = index % 2 ? CANVAS[0] : CANVAS[1];
    const next = x + 35;
    fill(
      pen,
      `M${x * 0.86} -90 L${next * 0.86} -90 L${next * 0.94} 10 L${x * 0.94} 10Z`,
      index % 2 ? CANVAS[1] : CANVAS[0],
    );
    const panel = `M0 -196 Q${x * 0.3} -130 ${x} -92 Q${x + 17} -62 ${next} -92 Q${next * 0.3} -130 0 -196Z`;
    placed(pen, { at: [0, 7] }, () => fill(pen, panel, SHADOW));
    fill(pen, panel, colour);
  }
  fill(pen, 'M-38 10 Q-8 -24 0 -68 Q8 -24 38 10Z', downward(pen, -68, 10, '#381838', '#c88c48'));
}
