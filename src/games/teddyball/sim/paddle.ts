import type { Box } from '../../../engine/collision.ts';
import { clamp } from '../../../engine/maths.ts';
import type { Shape } from '../level/layout.ts';
import { emit, report } from './events.ts';
import { isBonus, isFrozen } from './queries.ts';
import type { HarmCause, State } from './state.ts';

export function stepPaddle(state: State, moveX: number): void {
  const { rules, paddle, table } = state;
  paddle.previousX = paddle.x;
  if (paddle.immuneTicks > 0) paddle.immuneTicks--;
  if (!isFrozen(table)) paddle.x += clamp(moveX, -1, 1) * rules.paddle.topSpeed;
  keepOnTable(state);
  paddle.vx = paddle.x - paddle.previousX;
}

function keepOnTable({ rules, paddle }: State): void {
  const half = paddle.width / 2;
  paddle.x = clamp(paddle.x, rules.table.left + half, rules.table.right - half);
}

/** A capsule. */
export function paddleShape({ rules, paddle }: State): Shape {
  const radius = rules.paddle.thickness / 2;
  return { x: paddle.x, y: paddle.y, halfWidth: paddle.width / 2 - radius, halfHeight: 0, radius };
}

export function paddleBox({ rules, paddle }: State): Box {
  return { x: paddle.x, y: paddle.y, width: paddle.width, height: rules.paddle.thickness };
}

/** The height of a ball that rests on the paddle. */
export function restingY({ rules }: State): number {
  return rules.paddle.y - rules.paddle.thickness / 2 - rules.ball.radius;
}

export function heal(state: State, amount: number): void {
  const { rules, paddle } = state;
  const gained = Math.min(amount, rules.paddle.maxWidth - paddle.width);
  if (gained <= 0) return;
  paddle.width += gained;
  keepOnTable(state);
  report(state, 'healed', paddle, { amount: gained });
}

/** All loss of width passes through here. */
export function narrow(state: State, amount: number, cause: HarmCause | 'shrink'): void {
  const { rules, paddle, table, stats } = state;
  const spare = paddle.width - rules.paddle.minWidth;
  const lost = cause === 'shrink' ? Math.min(amount, spare) : amount;
  if (isBonus(table) || state.ending || lost <= 0) return;

  paddle.width -= lost;
  stats.widthLost += lost;
  report(state, 'hurt', paddle, { amount: lost, cause });
  if (cause !== 'shrink' && lost > spare) lose(state, cause);
}

export function lose(state: State, cause: HarmCause | 'one-ball'): void {
  state.ending = cause;
  emit(state, 'lost', state.paddle);
}

/** A blow from an enemy or a boss. Returns whether it landed. */
export function strikePaddle(state: State, amount: number, cause: HarmCause): boolean {
  const { rules, paddle, table } = state;
  // A freeze that could not be dodged must not be the cause of a blow.
  const isSpared = isFrozen(table) && !rules.twists.frost;
  if (paddle.immuneTicks > 0 || isSpared || isBonus(table)) return false;
  paddle.immuneTicks = rules.paddle.immuneTicks;
  narrow(state, amount, cause);
  return true;
}
