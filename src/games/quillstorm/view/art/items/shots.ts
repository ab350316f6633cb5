import {
  cycle,
  drawing,
  fill,
  glow,
  inked,
  line,
  oval,
  type Pose,
  placed,
  star,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { evenStops, fade } from '../../../../../kit/picture/gradient.ts';

const PERIL = '#ff2d95';
const QUILL = 'M-14 0 Q-7 -3.8 1 -2.8 L14.5 0 L1 2.8 Q-7 3.8 -14 0Z';

export function quillArt(size: number, shaft: string, point: string): Drawing {
  return drawing([-16 * size, -5 * size, 16 * size, 5 * size], (pen) => {
    pen.scale(size, size);
    const bands = fade(
      pen,
      [-14, 0],
      [14, 0],
      [
        [0.24, shaft],
        [0.25, '#6b3320'],
        [0.38, '#6b3320'],
        [0.39, shaft],
        [0.7, point],
      ],
    );
    inked(pen, QUILL, bands, 0.9);
  });
}

/**
 * Every enemy's shot, flying to the right: a white-hot core in a pink barb with a thick black edge.
 * Nothing else in the game is drawn so.
 */
function enemyShot(phase: number): Drawing {
  const barb = star(7, 6.6, 11.5);
  return drawing([-34, -22, 22, 22], (pen) => {
    glow(pen, [0, 0], 22, PERIL);
    const tail = fade(pen, [-34, 0], [-6, 0], evenStops([`${PERIL}00`, PERIL]));
    fill(pen, 'M-4 -8 L-34 0 L-4 8Z', tail);
    placed(pen, { turn: phase / 7 }, () => {
      line(pen, barb, 7.6, '#ffd6ec');
      line(pen, barb, 5.4, '#0a0210');
      fill(pen, barb, PERIL);
    });
    fill(pen, oval(0, 0, 5), WHITE);
  });
}

export const SHOTS = {
  quill: [quillArt(1, '#ffe9b4', WHITE)],
  companionQuill: [quillArt(0.75, '#ffb54e', '#ffe9b4')],
  enemyShot: cycle(3, enemyShot),
} satisfies Record<string, Pose>;
