import {
  fill,
  INK,
  inked,
  line,
  type Material,
  oval,
  placed,
  solid,
  tube,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { drawEar, drawKindEye, drawNose, MOUTH, TONGUE } from './anatomy.ts';

export type Coat = 'full' | 'patchy' | 'sparse' | 'naked';
export type Mood = 'cheerful' | 'eager' | 'worried' | 'alarmed' | 'hurt';

interface Head {
  readonly coat: Coat;
  readonly skin: Material;
  readonly mood: Mood;
  readonly forelock: Material | undefined;
}

export const CREAM = '#fff3d6';
const BLUSH = '#ff6f7290';
const HEAD = `M-15 1 C-16 -10 -8 -15 1 -15 C9 -15 15 -11 16.5 -3.5 C19 -2.5 22.5 -1.5 22.5 2.5
  C22 9 14 13.5 2 13.5 C-8 13.5 -14 9 -15 1Z`;
const FACE_PATCH = `M-8 16 C-12 6 -6 4 -4.5 -2 C-3 -12 6 -12 8.5 -6.5 C10 -12 17 -12 19 -6
  L26 0 L24 16Z`;
const FORELOCK = `M10 -12 Q9 -19 2 -23 L2.5 -18.5 Q-2 -21.5 -9 -21.5 L-6 -17.5 L-14 -16 L-9 -12.5
  Q-4 -13.5 -1 -11 L1 -13 L5 -9.5 L6 -12.5Z`;

export function drawStubble(pen: Pen, [x, y]: XY): void {
  const pores = oval(x, y, 0.8) + oval(x + 3.5, y - 3, 0.8) + oval(x - 1, y - 5, 0.8);
  fill(pen, pores + oval(x + 2, y + 4, 0.8), '#b04f6c');
}

function drawEyes(pen: Pen, mood: Mood): void {
  if (mood === 'hurt') {
    line(pen, 'M-1 -7 L5.5 -3 L-1 0 M15 -7.5 L10.5 -4 L15 -2', 1.9);
  } else if (mood === 'alarmed') {
    inked(pen, oval(12.5, -5.5, 4, 5.4), WHITE, 1.1);
    inked(pen, oval(2.5, -4, 5, 6), WHITE, 1.1);
    fill(pen, oval(3.6, -4, 1.6) + oval(13.4, -5.5, 1.5), INK);
  } else {
    drawKindEye(pen, [2.5, -2.8], 3.7, 4.9);
    drawKindEye(pen, [12.6, -4.2], 2.5, 4.1);
    const brows =
      mood === 'worried'
        ? 'M-2 -8.5 Q2 -9 4.5 -11.5 M10 -11.8 L14 -9.8'
        : 'M-1.5 -9.8 Q2 -12 5.5 -9.8 M10.3 -10 L13 -11';
    line(pen, brows, 1.3, '#6b3320');
  }
}

function drawMouth(pen: Pen, mood: Mood): void {
  if (mood === 'worried') {
    line(pen, 'M7 8 Q9 5.5 11.5 7 Q14 8.3 16.5 6.5');
  } else if (mood === 'cheerful') {
    inked(pen, 'M12.3 7.6 L12.5 10.4 L16 10 L16.2 7Z', WHITE, 0.8);
    line(pen, 'M6 5 Q11 9.5 19.5 5.5', 1.3);
  } else {
    const mouth =
      mood === 'eager' ? 'M6 4.8 Q12 7 18 5 C16 13 8 13.5 6 4.8Z' : oval(11, 7.8, 4, 3.8);
    inked(pen, mouth, MOUTH, 0.9);
    within(pen, mouth, () => {
      fill(pen, oval(10.5, 11.2, 3.4, 2.4), TONGUE);
      fill(pen, oval(13, 4.8, 2.6, 2.8), WHITE);
    });
  }
}

function drawPlaster(pen: Pen): void {
  for (const turn of [25, -55]) {
    placed(pen, { at: [-4, -14], turn }, () => tube(pen, 'M-3.5 0 L3.5 0', 3, WHITE, 0.8));
  }
}

export function drawHead(pen: Pen, { coat, skin, mood, forelock }: Head): void {
  if (coat === 'naked') tube(pen, 'M-1 -14 Q-3 -20 1 -22 Q5 -23 4 -19.5', 1.3, CREAM, 1);
  solid(pen, HEAD, skin, {
    markings: () => {
      if (coat === 'naked') drawStubble(pen, [-10, 3]);
      else fill(pen, FACE_PATCH, CREAM);
      fill(pen, 'M-16 4 Q2 18 24 5 L24 16 L-16 16Z', '#c4682f38');
      fill(pen, oval(-2.5, 5, 3.8, 2.4), BLUSH);
    },
  });
  if (coat === 'sparse') drawPlaster(pen);
  else if (forelock && coat !== 'naked') solid(pen, FORELOCK, forelock, { ink: 1.2 });
  drawEar(pen, [-12, -7], 4.6, skin);
  drawEyes(pen, mood);
  drawMouth(pen, mood);
  drawNose(pen, [21, 0], 2.9, '#54242c');
  if (mood === 'alarmed')
    inked(pen, 'M-17 -22 C-10 -20 -12 -15 -15 -16 Q-17.5 -17 -17 -22Z', '#b4efff', 1);
}
