import {
  around,
  between,
  burst,
  fill,
  line,
  oval,
  type Paint,
  placed,
  type Shape,
  sized,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { halo } from '../../../../../kit/picture/gradient.ts';
import { SET_FOOT, steps, type ToyStage, WIDTH } from './stage.ts';

export const SHADOW = '#00000038';
const CUT_EDGE = '#ffffff26';

/** A piece of cut card: it has a lit edge, and throws a shadow on the piece behind. */
export function flat(pen: Pen, shape: Shape, paint: Paint): void {
  placed(pen, { at: [4, 5] }, () => fill(pen, shape, SHADOW));
  placed(pen, { at: [-0.6, -1.6] }, () => fill(pen, shape, CUT_EDGE));
  fill(pen, shape, paint);
}

/** A wide, faint light. `colour` is #rrggbb. */
export function haze(pen: Pen, centre: XY, radius: number, colour: string): void {
  const light = halo(pen, centre, radius, [
    [0, `${colour}60`],
    [0.5, `${colour}22`],
    [1, `${colour}00`],
  ]);
  fill(pen, oval(...centre, radius), light);
}

/** Pinpricks, too small to be taken for anything in play. */
export function specks({ pen, roll }: ToyStage, count: number, colour: string): void {
  for (let speck = 0; speck < count; speck++) {
    fill(pen, oval(roll(0, WIDTH), roll(40, 470), roll(0.5, 1.3)), colour);
  }
}

export function rays(pen: Pen, at: XY, count: number, colour: string): void {
  const halfWidth = (700 * Math.PI) / count / 2;
  around(pen, at, count, () => fill(pen, `M0 0 L700 ${-halfWidth} L700 ${halfWidth}Z`, colour));
}

export type RowOutline = 'hills' | 'peaks' | 'billows';

/** A row of scenery right across the stage, whose bumps are about `span` wide and `rise` high. */
export function groundRow(
  { pen, roll }: ToyStage,
  skyline: RowOutline,
  y: number,
  [span, rise]: XY,
  paint: Paint,
): void {
  let x = -roll(10, span / 2);
  let shape = `M${x} ${SET_FOOT} L${x} ${y}`;
  while (x < WIDTH) {
    const next = x + span * roll(0.7, 1.3);
    const crest = (x + next) / 2;
    const top = y - rise * roll(0.6, 1.3);
    const foot = y + roll(-0.2, 0.2) * rise;
    if (skyline === 'peaks') shape += `L${crest} ${top} L${next} ${foot}`;
    if (skyline === 'hills') shape += `Q${crest} ${top} ${next} ${foot}`;
    if (skyline === 'billows') shape += `C${x} ${top} ${next} ${top} ${next} ${foot}`;
    x = next;
  }
  flat(pen, `${shape} L${x} ${SET_FOOT}Z`, paint);
}

/** A prop let down from the flies on a string. */
export function hanging(pen: Pen, at: XY, size: number, shape: Shape, paint: Paint): void {
  line(pen, `M${at[0]} 0 L${at[0]} ${at[1] - 10 * size}`, 1, CUT_EDGE);
  sized(pen, at, size, () => flat(pen, shape, paint));
}

export const CLOUD: Shape = `M-62 16 C-84 16 -82 -12 -58 -10 C-58 -34 -26 -38 -18 -22
  C-6 -50 36 -42 36 -14 C54 -26 70 -12 66 -2 C84 0 80 16 66 16Z`;
export const CRESCENT: Shape = 'M24 -48 C-52 -52 -52 52 24 48 Q40 45 50 32 C-12 44 -20 -30 24 -48Z';
export const STAR: Shape = burst(5, 4, 20, -18);

export function archway(x: number, foot: number, width: number, height: number): Shape {
  const [left, right, top] = [x - width / 2, x + width / 2, foot - height];
  const spring = top + width * 0.8;
  const shoulder = top + width * 0.25;
  return `M${left} ${foot} L${left} ${spring} Q${left} ${shoulder} ${x} ${top}
    Q${right} ${shoulder} ${right} ${spring} L${right} ${foot}Z`;
}

export interface Masonry {
  readonly wall: string;
  readonly roof: string;
  readonly light: string;
}

/** A tower that stands on `foot`, under a pointed roof. */
export function tower(pen: Pen, foot: XY, width: number, height: number, look: Masonry): void {
  const half = width / 2;
  const eaves = -height;
  placed(pen, { at: foot }, () => {
    flat(pen, `M${-half} 0 L${-half} ${eaves} L${half} ${eaves} L${half} 0Z`, look.wall);
    fill(pen, `M${half * 0.4} 0 L${half * 0.4} ${eaves} L${half} ${eaves} L${half} 0Z`, SHADOW);
    const sweep = `${half * 0.3} ${eaves - width * 0.5}`;
    const roof = `M${-half * 1.35} ${eaves} Q-${sweep} 0 ${eaves - width * 1.5}
      Q${sweep} ${half * 1.35} ${eaves} Q0 ${eaves + 9} ${-half * 1.35} ${eaves}Z`;
    flat(pen, roof, look.roof);
    for (const y of steps(eaves + width * 0.8, -20, width * 1.3)) {
      fill(pen, archway(-half * 0.15, y, width * 0.2, width * 0.42), look.light);
    }
  });
}

export function cardPine(pen: Pen, foot: XY, size: number, colour: string): void {
  const tier = 'M-34 0 Q-12 -18 0 -48 Q12 -18 34 0 Q17 8 0 4 Q-17 8 -34 0Z';
  for (const level of [0, 1, 2]) {
    const at: XY = [foot[0], foot[1] - level * 26 * size];
    sized(pen, at, size * (1 - level * 0.18), () => flat(pen, tier, colour));
  }
}

/** A string of little flags that sags between two points. */
export function bunting(pen: Pen, from: XY, to: XY, colours: readonly string[]): void {
  const sag: XY = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 + 70];
  line(pen, `M${from} Q${sag} ${to}`, 1.5, CUT_EDGE);
  for (const [index, share] of steps(0.05, 0.96, 0.075).entries()) {
    const [before, after] = [between(from, sag, share), between(sag, to, share)];
    const turn = (Math.atan2(after[1] - before[1], after[0] - before[0]) * 180) / Math.PI;
    placed(pen, { at: between(before, after, share), turn }, () =>
      flat(pen, 'M-11 0 L11 0 L0 26Z', colours[index % colours.length] ?? SHADOW),
    );
  }
}
