import {
  burst,
  fill,
  line,
  oval,
  placed,
  type Shape,
  sized,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { XY } from '../../../../../kit/picture/drawing.ts';
import { downward, fade } from '../../../../../kit/picture/gradient.ts';
import { flat, haze, SHADOW } from './painters.ts';
import {
  CENTRE_LINE,
  inBothWings,
  SHEET,
  steps,
  type ToyScene,
  type ToyStage,
  WIDTH,
} from './stage.ts';

/** The floor's far edge is a shallow dish, so that the set comes lower in the middle. */
const FLOOR_EDGE = 'M0 462 Q450 532 900 462';
const FLOOR = `${FLOOR_EDGE} L900 650 L0 650Z`;
/** Between the footlights and the paddle's lane. */
const EMBLEM_AT: XY = [CENTRE_LINE, 545];

/** Dims the set, most of all where the bricks are. */
export function gauze({ pen, deep }: ToyStage): void {
  const veil = fade(
    pen,
    [0, 40],
    [0, 500],
    [
      [0, `${deep}90`],
      [0.62, `${deep}80`],
      [1, `${deep}38`],
    ],
  );
  fill(pen, SHEET, veil);
}

/** Drapes in the wings, and a scalloped pelmet under the HUD. */
export function curtains({ pen, deep, dusk, accent }: ToyStage): void {
  const drape = 'M0 30 L92 30 Q84 220 30 330 Q52 400 56 480 L0 480Z';
  inBothWings(pen, () => {
    flat(
      pen,
      drape,
      fade(
        pen,
        [0, 0],
        [110, 0],
        [
          [0, deep],
          [1, dusk],
        ],
      ),
    );
    line(pen, 'M70 40 Q66 220 24 326 M44 40 Q46 200 18 322 M24 340 Q38 400 38 470', 6, SHADOW);
    line(pen, 'M87 40 Q79 220 27 328 Q47 400 51 470', 1.5, `${accent}30`);
    line(pen, 'M10 326 Q22 338 33 330', 5, `${accent}55`);
  });
  for (const x of steps(0, WIDTH - 1, 75)) {
    placed(pen, { at: [x, 0] }, () => {
      flat(pen, 'M0 0 L0 44 Q37.5 72 75 44 L75 0Z', deep);
      line(pen, 'M0 42 Q37.5 68 75 42', 1.5, `${accent}38`);
    });
  }
}

/** The stage floor, printed like the foot of a pinball table. */
export function playfield(stage: ToyStage, scene: ToyScene): void {
  const { pen, deep, dusk, accent } = stage;
  fill(pen, FLOOR, downward(pen, 440, 620, dusk, deep));
  within(pen, FLOOR, () => {
    scene.paintFloor(stage);
    fill(pen, FLOOR, downward(pen, 520, 630, `${deep}00`, `${deep}e0`));
    inBothWings(pen, () => lanes(stage));
    medallion(stage, scene.emblem);
  });
  line(pen, FLOOR_EDGE, 11, dusk);
  placed(pen, { at: [0, -5] }, () => line(pen, FLOOR_EDGE, 1.5, `${accent}20`));
  footlights(stage);
}

/** Boards that run toward the back of the stage. */
export function boards({ pen }: ToyStage): void {
  for (const offset of steps(-480, 480, 48)) {
    line(pen, `M${CENTRE_LINE + offset} 460 L${CENTRE_LINE + offset * 1.9} 650`, 2, SHADOW);
  }
}

/** Diamond tiles that grow toward the front. */
export function tiles({ pen }: ToyStage, colour: string): void {
  let top = 462;
  for (const size of [1, 1.3, 1.7, 2.2, 2.8]) {
    for (const column of steps(-8, 8, 1)) {
      sized(pen, [CENTRE_LINE + column * 60 * size, top], size, () =>
        fill(pen, 'M0 0 L30 10 L0 22 L-30 10Z', colour),
      );
    }
    top += 22 * size;
  }
}

/** Rings that spread from the emblem. */
export function ripples({ pen }: ToyStage, colour: string): void {
  for (const radius of steps(110, 560, 56)) {
    line(pen, oval(...EMBLEM_AT, radius, radius * 0.3), 9, colour);
  }
}

function lanes(stage: ToyStage): void {
  const { pen, accent, bricks } = stage;
  line(pen, 'M30 490 Q34 600 250 636', 12, `${accent}12`);
  line(pen, 'M44 490 Q50 586 256 622', 1.5, `${accent}40`);
  line(pen, 'M112 506 Q230 584 388 566', 1.5, `${accent}30`);
  placed(pen, { at: [92, 540], turn: -38 }, () =>
    insert(stage, 'M0 -20 L13 0 L5 0 L5 16 L-5 16 L-5 0 L-13 0Z', accent),
  );
  for (const [index, colour] of bricks.entries()) {
    const at: XY = [218 + index * 56, 531 + index * 7];
    placed(pen, { at, turn: 7 }, () =>
      insert(stage, 'M-14 -9 L4 -9 L16 0 L4 9 L-14 9 L-5 0Z', colour),
    );
  }
}

/** An unlit plastic window in the playfield. */
function insert({ pen, deep }: ToyStage, shape: Shape, colour: string): void {
  fill(pen, shape, `${deep}80`);
  fill(pen, shape, `${colour}28`);
  line(pen, shape, 1, `${colour}34`);
}

function medallion(stage: ToyStage, emblem: Shape): void {
  const { pen, deep, accent } = stage;
  haze(pen, [CENTRE_LINE, 520], 150, stage.dusk);
  placed(pen, { at: EMBLEM_AT, scale: [1.2, 0.72] }, () => {
    fill(pen, burst(16, 44, 68), `${accent}1c`);
    fill(pen, oval(0, 0, 42), `${deep}c0`);
    insert(stage, emblem, accent);
  });
}

function footlights({ pen, accent }: ToyStage): void {
  for (const share of steps(0.04, 0.97, 0.04)) {
    const at: XY = [WIDTH * share, 462 + 140 * share * (1 - share)];
    haze(pen, at, 14, accent);
    fill(pen, oval(...at, 3.2, 1.8), `${accent}68`);
  }
}
