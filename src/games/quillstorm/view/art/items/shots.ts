import {
  burst,
  cosine,
  cycle,
  drawing,
  glow,
  inked,
  type Pose,
  placed,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { fade, halo } from '../../../../../kit/picture/gradient.ts';

const QUILL = 'M-14 0 Q-7 -3.8 1 -2.8 L14.5 0 L1 2.8 Q-7 3.8 -14 0Z';

function quill(size: number, shaft: string, point: string): Drawing {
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

/** Whatever hurts is white-hot in the middle. */
function heat(pen: Pen, centre: XY, radius: number, warm: string, edge: string): CanvasGradient {
  return halo(pen, centre, radius, [
    [0.2, WHITE],
    [0.5, warm],
    [1, edge],
  ]);
}

function spit(phase: number): Drawing {
  const flick = cosine(phase) * 1.5;
  const glob = `M9 0 L6.5 -3 L6 -7 L2 -6 L${-3 + flick} -9 L-3 -5 L${-11 - flick} -5.5 L-7 -1.5
    L${-14 + flick} 1 L-6 3 L${-9 + flick} 7.5 L-2 5.5 L${1 - flick} 9 L3.5 5.5 L7 5.5 L6.8 2.500Z`;
  return drawing([-18, -14, 14, 14], (pen) => {
    glow(pen, [0, 0], 14, '#b6ff2e');
    inked(pen, glob, heat(pen, [2, 0], 10, '#e6ff4a', '#62d01c'), 1.3);
  });
}

function bossShot(phase: number): Drawing {
  return drawing([-20, -20, 20, 20], (pen) => {
    glow(pen, [0, 0], 20, '#ff6a1e');
    placed(pen, { turn: phase / 8 }, () => {
      inked(pen, burst(8, 4, 14, 16), heat(pen, [0, 0], 12, '#ffc42e', '#f5321e'), 1.3);
    });
  });
}

function batShot(phase: number): Drawing {
  const trail = -11 + cosine(phase) * 2;
  const crescent = `M-9 -13 C4 -13 8 -6 8.5 -3 L12 0 L8.5 3 C8 6 4 13 -9 13 L-3 8
    L${trail + 3} 5.5 L-2 3
    L${trail} 0 L-2 -3 L${trail + 3} -5.5 L-3 -8Z`;
  return drawing([-19, -19, 19, 19], (pen) => {
    glow(pen, [0, 0], 18 + cosine(phase), '#ff3cc0');
    inked(pen, crescent, heat(pen, [4, 0], 14, '#ff8ae0', '#f018a8'), 1.3);
  });
}

export const SHOTS = {
  quill: [quill(1, '#ffe9b4', WHITE)],
  companionQuill: [quill(0.75, '#ffb54e', '#ffe9b4')],
  spit: cycle(2, spit),
  bossShot: cycle(2, bossShot),
  batShot: cycle(2, batShot),
} satisfies Record<string, Pose>;
