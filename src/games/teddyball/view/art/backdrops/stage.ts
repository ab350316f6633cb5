import { createRandom, between as randomBetween } from '../../../../../engine/random.ts';
import { placed, type Shape } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { STAGE } from '../design.ts';
import type { WorldPalette } from '../palettes.ts';

export const WIDTH: number = STAGE.width;
export const HEIGHT: number = STAGE.height;
export const CENTRE_LINE: number = WIDTH / 2;
/** The floor hides all of the set below this. */
export const SET_FOOT = 500;
export const SHEET: Shape = `M0 0 L${WIDTH} 0 L${WIDTH} ${SET_FOOT} L0 ${SET_FOOT}Z`;
const SEED = [0x3c6ef372, 0x1b873593, 0x5be0cd19, 0x2545f491];

/** A pen, a world's colours, and dice that fall the same way every time. */
export interface ToyStage extends WorldPalette {
  readonly pen: Pen;
  roll(low: number, high: number): number;
}

/** One world's toy theatre. */
export interface ToyScene {
  /** Paints the set, back to front, in stronger colours than will show through the gauze. */
  paintSet(stage: ToyStage): void;
  /** Paints the boards of the floor, which is already laid and clipped. */
  paintFloor(stage: ToyStage): void;
  /** The world's sign, printed on the floor. It lies within 30 px of the origin. */
  readonly emblem: Shape;
}

export function createStage(pen: Pen, palette: WorldPalette): ToyStage {
  const dice = createRandom(SEED);
  return {
    ...palette,
    pen,
    roll: (low: number, high: number): number => randomBetween(dice, low, high),
  };
}

/** From `first` up to and including `last`. */
export function steps(first: number, last: number, step: number): number[] {
  const count = Math.floor((last - first) / step) + 1;
  return Array.from({ length: count }, (_, index) => first + index * step);
}

/** Paints the left wing of the stage as given, and the right as its mirror image. */
export function inBothWings(pen: Pen, paint: () => void): void {
  paint();
  placed(pen, { at: [WIDTH, 0], scale: [-1, 1] }, paint);
}
