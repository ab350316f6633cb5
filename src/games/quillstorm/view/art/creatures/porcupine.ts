import {
  cosine,
  cycle,
  type Edges,
  fill,
  INK,
  inked,
  line,
  type Material,
  oval,
  type Placement,
  type Pose,
  placed,
  sine,
  solid,
  towards,
  tube,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import {
  drawEar,
  drawKindEye,
  drawLeg,
  drawNose,
  footfall,
  MOUTH,
  PINK_SKIN,
  standing,
  TONGUE,
} from './anatomy.ts';
import { drawQuillFan } from './quills.ts';

type Coat = 'full' | 'patchy' | 'sparse' | 'naked';
type Mood = 'cheerful' | 'eager' | 'worried' | 'alarmed' | 'hurt';

interface Stance {
  readonly nearFoot: XY;
  readonly farFoot: XY;
  readonly rise: number;
  readonly lean: number;
  /** The near arm's bearing. */
  readonly arm: number;
  readonly quillSweep: number;
  /** The bearing of the scarf's loose ends. */
  readonly scarf: number;
  readonly mood?: Mood;
}

const BOX: Edges = [-48, -81, 34, 3];
const FUR: Material = { light: '#ffc86b', base: '#f09c42', shade: '#c4682f' };
const SCARF: Material = { light: '#ff6350', base: '#ec2f35', shade: '#a81735' };
const CHESTNUT: Material = { light: '#d98a3e', base: '#a85a2a', shade: '#7c3c22' };
const CREAM = '#fff3d6';
const PAW = '#8a4528';
const BLUSH = '#ff6f7290';

/** The outer and inner rows of quills, and the face that goes with having so many. */
const COATS: Record<Coat, { outer: string; inner: string; mood: Mood }> = {
  full: { outer: '|||||||||||||', inner: '||||||||||', mood: 'cheerful' },
  patchy: { outer: '||  |||  || |', inner: '|||.|.||.|', mood: 'cheerful' },
  sparse: { outer: '  |  |    |  ', inner: '|. . .|. .', mood: 'worried' },
  naked: { outer: '', inner: '', mood: 'alarmed' },
};

const HEAD = `M-15 1 C-16 -10 -8 -15 1 -15 C9 -15 15 -11 16.5 -3.5 C19 -2.5 22.5 -1.5 22.5 2.5
  C22 9 14 13.5 2 13.5 C-8 13.5 -14 9 -15 1Z`;
const FACE_PATCH = `M-8 16 C-12 6 -6 4 -4.5 -2 C-3 -12 6 -12 8.5 -6.5 C10 -12 17 -12 19 -6
  L26 0 L24 16Z`;
const BARE_BACK = 'M-4 -54 C-26 -50 -25 -22 -12 -11 L0 -20Z';
const FORELOCK = `M10 -12 Q9 -19 2 -23 L2.5 -18.5 Q-2 -21.5 -9 -21.5 L-6 -17.5 L-14 -16 L-9 -12.5
  Q-4 -13.5 -1 -11 L1 -13 L5 -9.5 L6 -12.5Z`;
const BODY = 'M-10 -32 C-20 -22 -19 -6 -2 -6 C15 -5 17 -20 9 -32Z';

function drawQuills(pen: Pen, coat: Coat, sweep: number): void {
  const { outer, inner } = COATS[coat];
  const fan = { centre: [-1, -33], width: coat === 'sparse' ? 4.8 : 6, sweep } as const;
  drawQuillFan(pen, { ...fan, from: -72, to: -226, roots: 14, length: 30, pattern: outer });
  drawQuillFan(pen, { ...fan, from: -84, to: -226, roots: 10, length: 24, pattern: inner });
  if (coat === 'patchy' || coat === 'sparse') {
    solid(pen, BARE_BACK, PINK_SKIN, { ink: 1.4, markings: () => drawStubble(pen, [-17, -36]) });
  }
}

function drawStubble(pen: Pen, [x, y]: XY): void {
  const pores = oval(x, y, 0.8) + oval(x + 3.5, y - 3, 0.8) + oval(x - 1, y - 5, 0.8);
  fill(pen, pores + oval(x + 2, y + 4, 0.8), '#b04f6c');
}

function drawBody(pen: Pen, coat: Coat, skin: Material): void {
  const markings = (): void => {
    fill(pen, oval(6, -17, 8, 10), coat === 'naked' ? '#ffe0d8' : CREAM);
    if (coat === 'naked') drawUnderpants(pen);
  };

  solid(pen, BODY, skin, { markings });
}

function drawUnderpants(pen: Pen): void {
  inked(pen, 'M-20 -17 Q0 -12 20 -17 L20 0 L-20 0Z', WHITE, 1);
  for (let spot = 0; spot < 6; spot++) {
    fill(pen, oval(-13 + spot * 4.6, spot % 2 === 0 ? -12.4 : -9, 1.6), SCARF.base);
  }
}

function drawScarfEnds(pen: Pen, bearing: number): void {
  placed(pen, { at: [-9, -28], turn: bearing - 180 }, () => {
    solid(pen, 'M0 0 Q-5 8 -15 10 L-12 5.5 L-16 3 Q-7 3 0 -2Z', SCARF, { ink: 1.3 });
    solid(
      pen,
      'M0 2 Q-8 3 -13 0.5 Q-17 -1 -23 1 L-20 -3 L-23 -7 Q-16 -8 -11 -5 Q-6 -3 0 -3Z',
      SCARF,
      { ink: 1.3 },
    );
  });
}

function drawScarf(pen: Pen): void {
  solid(pen, 'M-11 -33 L14 -32 Q16 -25 8 -22.5 Q-3 -20.5 -11 -26Z', SCARF, { ink: 1.4 });
  solid(pen, oval(-10, -27.5, 3.2), SCARF, { ink: 1.3 });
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

function drawHead(pen: Pen, coat: Coat, skin: Material, mood: Mood): void {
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
  else if (coat !== 'naked') solid(pen, FORELOCK, CHESTNUT, { ink: 1.2 });
  drawEar(pen, [-12, -7], 4.6, skin);
  drawEyes(pen, mood);
  drawMouth(pen, mood);
  drawNose(pen, [21, 0], 2.9, '#54242c');
  if (mood === 'alarmed')
    inked(pen, 'M-17 -22 C-10 -20 -12 -15 -15 -16 Q-17.5 -17 -17 -22Z', '#b4efff', 1);
}

function drawArm(pen: Pen, shoulder: XY, bearing: number, colour: string): void {
  const hand = towards(shoulder, bearing, 7);
  tube(pen, `M${shoulder} L${hand}`, 5, colour, 1.3);
  // Hides the outline where the arm joins the body.
  fill(pen, oval(...towards(shoulder, bearing, -1), 3.9), colour);
}

function frame(coat: Coat, stance: Stance): Drawing {
  const skin = coat === 'naked' ? PINK_SKIN : FUR;
  const paw = coat === 'naked' ? PINK_SKIN.base : PAW;
  const keepsMood = stance.mood === 'eager' && COATS[coat].mood !== 'cheerful';
  const mood = keepsMood ? COATS[coat].mood : (stance.mood ?? COATS[coat].mood);
  const hipY = -11 - stance.rise;
  return standing(50, BOX, (pen) => {
    const torso: Placement = { at: [-stance.lean * 0.3, -stance.rise], turn: stance.lean };
    placed(pen, torso, () => drawQuills(pen, coat, stance.quillSweep));
    drawLeg(pen, { hip: [4, hipY], foot: stance.farFoot, width: 6, colour: skin.shade, paw });
    drawLeg(pen, { hip: [-6, hipY], foot: stance.nearFoot, width: 6.5, colour: skin.base, paw });
    placed(pen, torso, () => {
      drawArm(pen, [10, -21], 95 - stance.arm * 0.7, skin.shade);
      drawBody(pen, coat, skin);
      drawArm(pen, [-5, -20], stance.arm, skin.light);
      drawScarfEnds(pen, stance.scarf);
      drawScarf(pen);
      placed(pen, { at: [4, -42], turn: -stance.lean * 0.6 }, () =>
        drawHead(pen, coat, skin, mood),
      );
    });
  });
}

const AT_EASE: Stance = {
  nearFoot: [0, 0],
  farFoot: [1, 0],
  rise: 0,
  lean: 0,
  arm: 65,
  quillSweep: 10,
  scarf: 158,
};

function running(phase: number): Stance {
  return {
    nearFoot: footfall(phase, 10, 7),
    farFoot: footfall(phase + 180, 10, 7),
    rise: 1 + sine(phase * 2 + 30) * 1.4,
    lean: 9,
    arm: 85 - cosine(phase) * 60,
    quillSweep: 22 + sine(phase * 2) * 4,
    scarf: 178 + sine(phase) * 12,
    mood: 'eager',
  };
}

function poses(coat: Coat): Record<'idle' | 'run' | 'jump' | 'fall' | 'hurt', Pose> {
  return {
    idle: [frame(coat, AT_EASE), frame(coat, { ...AT_EASE, rise: -1, quillSweep: 13, scarf: 152 })],
    run: cycle(6, (phase) => frame(coat, running(phase))),
    jump: [
      frame(coat, {
        nearFoot: [-6, 0],
        farFoot: [8, -7],
        rise: 2,
        lean: -3,
        arm: 140,
        quillSweep: 30,
        scarf: 135,
        mood: 'eager',
      }),
    ],
    fall: [
      frame(coat, {
        nearFoot: [-3, -3],
        farFoot: [6, 0],
        rise: 1,
        lean: 5,
        arm: 175,
        quillSweep: -4,
        scarf: 215,
        mood: 'eager',
      }),
    ],
    hurt: [
      frame(coat, {
        nearFoot: [7, -1],
        farFoot: [11, -6],
        rise: 1,
        lean: -14,
        arm: 10,
        quillSweep: -10,
        scarf: 205,
        mood: 'hurt',
      }),
    ],
  };
}

export const PORCUPINE_ART: Record<Coat, ReturnType<typeof poses>> = {
  full: poses('full'),
  patchy: poses('patchy'),
  sparse: poses('sparse'),
  naked: poses('naked'),
};
