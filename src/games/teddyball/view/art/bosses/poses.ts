import {
  burst,
  drawing,
  type Edges,
  fill,
  glow,
  inked,
  oval,
  placed,
  tube,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { halo } from '../../../../../kit/picture/gradient.ts';

export type BossPose = 'idle' | 'bob' | 'windup' | 'hurt' | 'enraged';
export type Poses = Readonly<Record<BossPose, Drawing>>;
export type Mood = 'sly' | 'fierce' | 'dazed' | 'furious';

/** What a pose asks of any toy. */
export interface Acting {
  readonly mood: Mood;
  /** How far arms, ears and wings are raised: 0 at rest, 1 at full stretch, below 0 drooping. */
  readonly lift: number;
}

type ToyPainter = (pen: Pen, acting: Acting) => void;

const REACH = 92;
const BOX: Edges = [-REACH, -REACH, REACH, REACH];
const RAGE = '#ff2f45';
const DIZZY_STARS: readonly XY[] = [
  [-52, -50],
  [-30, -70],
  [50, -58],
];

/** Stages one toy in every pose. `aura` is the #rrggbb light that parts it from the backdrop. */
export function posesOf(aura: string, paintToy: ToyPainter): Poses {
  return {
    idle: drawing(BOX, (pen) => {
      backlight(pen, aura);
      paintToy(pen, { mood: 'sly', lift: 0 });
    }),
    bob: drawing(BOX, (pen) => {
      backlight(pen, aura);
      placed(pen, { at: [0, 1.5], scale: [1.02, 0.97] }, () =>
        paintToy(pen, { mood: 'sly', lift: 0.22 }),
      );
    }),
    windup: drawing(BOX, (pen) => {
      warningFlash(pen);
      placed(pen, { scale: [0.98, 1.04] }, () => paintToy(pen, { mood: 'fierce', lift: 1 }));
    }),
    hurt: drawing(BOX, (pen) => {
      backlight(pen, aura);
      placed(pen, { at: [0, 3], turn: -9, scale: [1, 0.9] }, () =>
        paintToy(pen, { mood: 'dazed', lift: -0.4 }),
      );
      for (const at of DIZZY_STARS) {
        placed(pen, { at }, () => inked(pen, burst(5, 1.5, 9, -18), '#ffe867'));
      }
    }),
    enraged: drawing(BOX, (pen) => {
      glow(pen, [0, 0], REACH, RAGE);
      fill(pen, burst(11, 46, 82, 14), `${RAGE}70`);
      paintToy(pen, { mood: 'furious', lift: 0.45 });
      throbbingVein(pen);
    }),
  };
}

function backlight(pen: Pen, aura: string): void {
  const light = halo(pen, [0, 0], REACH, [
    [0.4, `${aura}48`],
    [1, `${aura}00`],
  ]);
  fill(pen, oval(0, 0, REACH), light);
}

/** The same for every boss, so that it is learnt once. Amber, so that the ball shows on it. */
function warningFlash(pen: Pen): void {
  const flash = halo(pen, [0, 0], REACH, [
    [0.55, '#ffd84a'],
    [0.95, '#ff9420'],
  ]);
  fill(pen, burst(14, 52, REACH - 3), flash);
}

function throbbingVein(pen: Pen): void {
  for (const turn of [15, 105, 195, 285]) {
    placed(pen, { at: [-42, -62], turn }, () => tube(pen, 'M3 9 Q3 3 9 3', 2.6, '#ffd9c9', 1.2));
  }
}
