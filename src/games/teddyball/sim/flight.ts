/** A ball's path through one tick: on to the first thing in its way, and again with what is left. */

import { sweep } from '../../../engine/collision.ts';
import { signOf } from '../../../engine/maths.ts';
import { isSolid } from '../level/level.ts';
import { meetBoss, meetEnemy, meetSolid } from './contacts.ts';
import { canBeHit } from './enemies.ts';
import { emit } from './events.ts';
import { meetFloor } from './floor.ts';
import { head } from './heading.ts';
import { enterMouth, isOpenTo } from './mouths.ts';
import { paddleShape, restingY } from './paddle.ts';
import { rushSystems } from './rush/link.ts';
import { isRush } from './rush/state.ts';
import { meetPaddle } from './serving.ts';
import type { Ball, Boss, Enemy, Part, State } from './state.ts';
import { normalAt, timeToLine, timeToTouch } from './sweep.ts';

type Obstacle =
  | { readonly type: 'nothing' | 'rail' | 'ceiling' | 'floor' | 'paddle' }
  | { readonly type: 'part'; readonly part: Part }
  | { readonly type: 'enemy'; readonly enemy: Enemy }
  | { readonly type: 'boss'; readonly boss: Boss };

interface Contact {
  /** The share of the step that is free. */
  time: number;
  obstacle: Obstacle;
}

const NOTHING: Obstacle = { type: 'nothing' };
const RAIL: Obstacle = { type: 'rail' };
const CEILING: Obstacle = { type: 'ceiling' };
const FLOOR: Obstacle = { type: 'floor' };
const PADDLE: Obstacle = { type: 'paddle' };

function keepEarlier(first: Contact, time: number, obstacle: Obstacle): void {
  if (time >= first.time) return;
  first.time = time;
  first.obstacle = obstacle;
}

function findEdges(state: State, ball: Ball, dx: number, dy: number, first: Contact): void {
  const { left, right, ceiling, floor } = state.rules.table;
  const { radius } = state.rules.ball;
  keepEarlier(first, timeToLine(ball.x, dx, left + radius, -1), RAIL);
  keepEarlier(first, timeToLine(ball.x, dx, right - radius, 1), RAIL);
  keepEarlier(first, timeToLine(ball.y, dy, ceiling + radius, -1), CEILING);
  if (dy <= 0 || ball.y + dy < restingY(state)) return;

  if (ball.y < floor - radius) keepEarlier(first, timeToLine(ball.y, dy, floor - radius, 1), FLOOR);
  keepEarlier(first, timeToTouch(ball, dx, dy, paddleShape(state), radius), PADDLE);
}

/** A table has few enough parts that passing over each by its height is quicker than a grid. */
function findParts(state: State, ball: Ball, dx: number, dy: number, first: Contact): void {
  const { radius } = state.rules.ball;
  const { mouthMargin } = state.rules.table;
  const { x, y } = ball;
  // The pixel to spare leaves every close call to `timeToTouch`.
  const spanX = Math.max(radius, mouthMargin) + Math.abs(dx) + 1;
  const span = radius + Math.abs(dy);
  for (const part of state.table.parts) {
    if (Math.abs(part.y - y) > span + part.halfHeight + part.radius) continue;
    if (Math.abs(part.x - x) > spanX + part.halfWidth + part.radius) continue;
    const solid = isSolid(part.kind);
    if (!solid && !isOpenTo(part, ball)) continue;
    const time = timeToTouch(ball, dx, dy, part, solid ? radius : mouthMargin);
    if (time < first.time) keepEarlier(first, time, { type: 'part', part });
  }
}

function findFoes(state: State, ball: Ball, dx: number, dy: number, first: Contact): void {
  const { radius } = state.rules.ball;
  const { enemies, boss } = state.table;
  for (const enemy of enemies) {
    if (Math.abs(enemy.y - ball.y) > radius + Math.abs(dy) + enemy.height) continue;
    if (!canBeHit(state, enemy)) continue;
    keepEarlier(first, sweep(ball, dx, dy, enemy, radius), { type: 'enemy', enemy });
  }
  if (boss) keepEarlier(first, timeToTouch(ball, dx, dy, boss, radius), { type: 'boss', boss });
}

function firstContact(state: State, ball: Ball, distance: number): Contact {
  const dx = ball.headingX * distance;
  const dy = ball.headingY * distance;
  const first: Contact = { time: Infinity, obstacle: NOTHING };
  findEdges(state, ball, dx, dy, first);
  findParts(state, ball, dx, dy, first);
  findFoes(state, ball, dx, dy, first);
  return first;
}

function meet(state: State, ball: Ball, obstacle: Obstacle): void {
  switch (obstacle.type) {
    case 'rail':
      ball.headingX = -ball.headingX;
      emit(state, 'wallBounced', ball);
      if (isRush(state)) rushSystems().afterRail(state, ball);
      break;
    case 'ceiling':
      ball.headingY = -ball.headingY;
      emit(state, 'wallBounced', ball);
      break;
    case 'floor': {
      const kickback = meetFloor(state, ball);
      if (isRush(state)) rushSystems().afterFloor(state, ball, kickback);
      break;
    }
    case 'paddle':
      meetPaddle(state, ball);
      if (isRush(state)) rushSystems().returnBall(state, ball, state.paddle);
      break;
    case 'part':
      if (isSolid(obstacle.part.kind)) meetSolid(state, ball, obstacle.part);
      else enterMouth(state, ball, obstacle.part);
      if (isRush(state)) rushSystems().afterPart(state, ball, obstacle.part);
      break;
    case 'enemy':
      meetEnemy(state, ball, obstacle.enemy);
      break;
    case 'boss':
      meetBoss(state, ball, obstacle.boss);
      break;
  }
}

/**
 * The gap between a bumper and its neighbour narrows to a point, in which a ball would rattle, and
 * score, for seconds. So it leaves along the rim, by whichever way has more room.
 */
function slipRound(state: State, ball: Ball, bumper: Part): void {
  const surface = normalAt(ball, bumper);
  const onward = signOf(ball.headingY * surface.x - ball.headingX * surface.y);

  /** Turns the ball one way along the rim, and returns how freely it could go. */
  function face(way: number): number {
    head(state.rules.ball, ball, -way * surface.y, way * surface.x, surface);
    return firstContact(state, ball, bumper.radius).time;
  }

  const roomBehind = face(-onward);
  if (face(onward) < roomBehind) face(-onward);
}

export function fly(state: State, ball: Ball): void {
  const { maxContactCount } = state.rules.ball;
  let distance = ball.speed;
  let lastBumper: Part | undefined;
  for (let count = 0; count < maxContactCount && distance > 0 && !ball.hold; count++) {
    const { time, obstacle } = firstContact(state, ball, distance);
    const share = Math.min(time, 1);
    ball.x += ball.headingX * distance * share;
    ball.y += ball.headingY * distance * share;
    distance *= 1 - share;
    meet(state, ball, obstacle);

    if (obstacle.type !== 'part' || obstacle.part.kind !== 'bumper') continue;
    if (obstacle.part === lastBumper) slipRound(state, ball, lastBumper);
    lastBumper = obstacle.part;
  }
}
