import type { Point } from '../../../../engine/collision.ts';
import { cheapest } from '../../../../engine/lists.ts';
import { WHITE } from '../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { Stamp } from '../../../../kit/picture/stamp.ts';
import { isFrozen, paddleCondition } from '../../sim/queries.ts';
import type { State } from '../../sim/state.ts';
import { GOLD } from '../art/colours.ts';
import { LIGHTS } from '../art/lights.ts';
import { ICE_CUBE, JOINTS, type Mood, PLASTER, STUFFING } from '../art/teddy.ts';
import { paddlePlace } from './draw-paddle.ts';
import type { Effects } from './effects.ts';
import { fraction, type Painting, put, putTinted } from './painting.ts';

const FLUSH = '#ffb0a8';
/** How far his arms are raised from hanging straight down, in radians. */
const ARM_ANGLES: Readonly<Record<Mood, number>> = {
  idle: 0.55,
  blinking: 0.55,
  cheering: 2.15,
  hurt: 1.6,
  frozen: -0.7,
  worried: 0.9,
  out: 0.15,
};
/** With a ball to serve, he holds it against his tummy. */
const HUG_ANGLE = -0.05;

function moodOf(state: State, effects: Effects): Mood {
  const { table, ending } = state;
  if (ending && !state.won) return 'out';
  if (table.cheerTicks !== null) return 'cheering';
  if (isFrozen(table)) return 'frozen';
  if (effects.freshness('pain', 0.8) > 0) return 'hurt';
  if (effects.freshness('joy', 0.7) > 0) return 'cheering';
  const isThreatened = table.boss?.windup || table.twist?.stage === 'warning';
  if (isThreatened || paddleCondition(state) === 'danger') return 'worried';
  return fraction(effects.time / 3.4) > 0.96 ? 'blinking' : 'idle';
}

/** Toward the lowest ball, as a vector no longer than one. */
function gazeOf({ table, paddle }: State): Point {
  const ball = cheapest(table.balls, ({ y }) => -y);
  if (!ball) return { x: 0, y: 0 };
  const x = ball.x - paddle.x;
  const y = ball.y - paddle.y - JOINTS.head[1];
  const length = Math.max(60, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}

/** Where a piece of the puppet is, and how it is turned. */
export interface Joint extends Point {
  readonly angle: number;
}

export interface TeddyPose {
  readonly mood: Mood;
  readonly body: Joint;
  readonly head: Joint;
  readonly face: Joint;
  /** The left one, then the right. */
  readonly legs: readonly Joint[];
  readonly arms: readonly Joint[];
}

/** The place that is so far across and down from a joint, as the joint is turned. */
export function jointOn(base: Joint, x: number, y: number, angle: number = base.angle): Joint {
  const [cos, sin] = [Math.cos(base.angle), Math.sin(base.angle)];
  return { x: base.x + x * cos - y * sin, y: base.y + x * sin + y * cos, angle };
}

export function teddyPose(painting: Painting, effects: Effects): TeddyPose {
  const { state, time } = painting;
  const mood = moodOf(state, effects);
  const isStill = mood === 'frozen' || mood === 'out';
  const isCheering = mood === 'cheering';
  const beat = isStill ? 0 : Math.sin(time * (isCheering ? 13 : 3));
  const gaze = isStill ? { x: 0, y: 0 } : gazeOf(state);
  const lean = mood === 'out' ? 0.4 : effects.sway * 0.3 + gaze.x * 0.08;

  const body = { ...paddlePlace(painting, effects), angle: lean };
  if (isCheering) body.y -= 4 + 4 * beat;
  if (mood === 'frozen' || mood === 'hurt') body.x += Math.sin(time * 60) * 1.3;

  const isHolding = state.table.balls.some(({ hold }) => hold?.by === 'paddle');
  const raise = isHolding && !isCheering ? HUG_ANGLE : ARM_ANGLES[mood];
  const wave = isCheering ? beat * 0.25 : effects.freshness('bounce', 0.3) * 0.9;
  const swing = effects.sway * 0.8 + beat * 0.13;
  const { hip, shoulder } = JOINTS;
  const tilt = lean * 1.6 + gaze.x * 0.06;
  const head = jointOn(body, JOINTS.head[0], JOINTS.head[1] + beat * 0.6, tilt);
  return {
    mood,
    body,
    head,
    face: { x: head.x + gaze.x * 3.5, y: head.y + gaze.y * 2 + 0.5, angle: tilt },
    legs: [-1, 1].map((side) => jointOn(body, side * hip[0], hip[1], swing - side * 0.2)),
    arms: [-1, 1].map((side) =>
      jointOn(body, side * shoulder[0], shoulder[1], lean - side * (raise + wave)),
    ),
  };
}

/** He sits behind the paddle, with his legs dangling below it. */
export function drawTeddy(painting: Painting, effects: Effects): void {
  const { state, things } = painting;
  const { teddy } = painting.attire;
  const { mood, body, head, face, legs, arms } = teddyPose(painting, effects);
  const add = (art: Drawing, joint: Joint): Stamp =>
    putTinted(things, art, joint, mood === 'hurt' ? FLUSH : WHITE).turned(joint.angle);

  for (const leg of legs) add(teddy.leg, leg);
  add(teddy.body, body);
  for (const arm of arms) add(teddy.arm, arm);
  add(teddy.head, head);
  add(teddy.faces[mood], face);

  const condition = paddleCondition(state);
  if (condition !== 'healthy') add(PLASTER, head);
  if (condition === 'danger') put(things, STUFFING, head).turned(head.angle);
  if (mood === 'frozen') put(things, ICE_CUBE, body);
  if (mood === 'out') drawDizziness(painting, head);
}

function drawDizziness({ things, time }: Painting, head: Point): void {
  for (const start of [0, 2.1, 4.2]) {
    const angle = time * 4 + start;
    const place = { x: head.x + Math.cos(angle) * 24, y: head.y - 26 + Math.sin(angle) * 6 };
    putTinted(things, LIGHTS.star, place, GOLD).scaled(0.6).turned(angle);
  }
}
