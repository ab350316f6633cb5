import {
  fill,
  glow,
  INK,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  type Shape,
  solid,
  tube,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import type { Acting, Mood } from './poses.ts';

export const GILT: Material = { light: '#fff2a6', base: '#ffc53a', shade: '#cc7c22' };
export const TIN: Material = { light: '#f4f8ff', base: '#b9c6e2', shade: '#7480ad' };
export const RED: Material = { light: '#ff8577', base: '#e8384a', shade: '#9c1c40' };
export const WOOD: Material = { light: '#ecba7c', base: '#c4844a', shade: '#87502f' };
export const LIGHTNING: Shape = 'M0 -30 L-13 4 L-2 3 L-7 30 L14 -8 L4 -7 L13 -30Z';

const THROAT = '#5a1029';
const EYE_WHITES: Readonly<Record<Mood, string>> = {
  sly: WHITE,
  fierce: '#fffbc2',
  dazed: WHITE,
  furious: '#ffd83d',
};
/** How far the lid comes down at the inner corner of the eye. */
const SCOWLS: Readonly<Record<Mood, number>> = { sly: -3, fierce: -5, dazed: 0, furious: 1 };

export interface Eyes {
  /** The middle of the eye on the right. The other mirrors it. */
  readonly at: XY;
  readonly size: number;
  readonly iris: string;
  readonly brow?: string;
  readonly hasLashes?: boolean;
}

export function eyes(pen: Pen, mood: Mood, look: Eyes): void {
  const scale = look.size / 10;
  mirrored(pen, () => {
    placed(pen, { at: look.at, scale: [scale, scale] }, () => {
      if (mood === 'dazed') tube(pen, 'M7 -6 L-6 1 L7 6', 2, INK, 1);
      else openEye(pen, mood, look);
    });
  });
}

function openEye(pen: Pen, mood: Mood, { iris, brow = INK, hasLashes }: Eyes): void {
  const lid = SCOWLS[mood];
  const ball = oval(0, 0, 9, 10);
  const pupil = mood === 'sly' ? 3.4 : 2;
  within(pen, `M-13 ${lid} L13 -11 L13 14 L-13 14Z`, () => {
    inked(pen, ball, EYE_WHITES[mood], 1.6);
    fill(pen, oval(-1.5, 2, pupil + 2.4), mood === 'furious' ? '#e01030' : iris);
    fill(pen, oval(-1.5, 2, pupil), INK);
    fill(pen, oval(0.8, -0.4, 1.6), WHITE);
  });
  const lidLine = `M-10 ${lid - 1} L10 -10`;
  if (hasLashes) line(pen, `${lidLine} L14 -14 M9 -5 L15 -8`, 2.8);
  else tube(pen, lidLine, brow === INK ? 1.6 : 4, brow, 1.3);
}

const LIPS: Readonly<Record<Mood, Shape>> = {
  sly: 'M-15 -3 Q0 3 16 -6 Q12 11 0 10 Q-10 10 -15 -3Z',
  fierce: 'M-14 -3 Q0 -7 14 -3 Q16 17 0 17 Q-16 17 -14 -3Z',
  dazed: 'M-11 8 Q-9 -3 0 -2 Q9 -3 11 8 Q0 4 -11 8Z',
  furious: 'M-14 -3 Q0 -6 14 -3 Q18 4 16 10 Q0 6 -16 10 Q-18 4 -14 -3Z',
};

export interface Mouth {
  readonly y: number;
  readonly width: number;
  readonly teeth?: 'fangs' | 'tusks';
}

export function mouth(pen: Pen, mood: Mood, { y, width, teeth }: Mouth): void {
  const scale = width / 30;
  const lips = LIPS[mood];
  const isGritted = mood === 'furious' && !teeth;
  placed(pen, { at: [0, y], scale: [scale, scale] }, () => {
    inked(pen, lips, isGritted ? WHITE : THROAT, 1.5);
    within(pen, lips, () => {
      if (isGritted) {
        line(pen, 'M-18 3 Q0 0 18 3 M-10 -6 L-10 9 M-3 -6 L-3 9 M4 -6 L4 9 M11 -6 L11 9');
        return;
      }
      fill(pen, oval(1, mood === 'fierce' ? 16 : 11, 8, 5), '#ff7088');
      if (!teeth) fill(pen, oval(0, -5, 20, mood === 'sly' ? 8 : 4), WHITE);
    });
    const jaw = mood === 'fierce' ? 15 : 8;
    const lip = mood === 'sly' ? -1 : -4;
    mirrored(pen, () => {
      if (teeth === 'fangs') inked(pen, `M5 ${lip} L8 ${lip + 12} L11 ${lip - 1}Z`, WHITE, 0.9);
      if (teeth === 'tusks') inked(pen, `M5 ${jaw} L11 ${jaw - 13} L11 ${jaw - 2}Z`, WHITE, 0.9);
    });
  });
}

/** Paints a limb about its joint, swung upward by `swing` degrees at full lift. */
export function jointed(pen: Pen, acting: Acting, at: XY, swing: number, paint: () => void): void {
  placed(pen, { at, turn: -swing * acting.lift }, paint);
}

/** A weapon's light, which shows only in the wind-up. */
export function charge(pen: Pen, { mood }: Acting, at: XY, colour: string): void {
  if (mood === 'fierce') glow(pen, at, 24, colour);
}

export function bead(pen: Pen, at: XY, radius: number, material: Material): void {
  solid(pen, oval(...at, radius), material, { ink: 1.4 });
}

/** Evenly spaced marks along a line: stitches if they have length, rivets if not. */
export function dashes(pen: Pen, shape: Shape, length: number, width: number, paint: string): void {
  pen.save();
  pen.setLineDash([length, 2.5 + width * 1.6]);
  line(pen, shape, width, paint);
  pen.restore();
}

export function sheen(pen: Pen, shape: Shape): void {
  line(pen, shape, 2.6, '#ffffffb8');
}
