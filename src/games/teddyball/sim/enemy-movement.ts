/** The ways in which an enemy can move. Each sets the velocity for this tick. */
import { clamp, signOf, sin, TAU } from '../../../engine/maths.ts';
import type { MovementId } from '../rules/enemies.ts';
import type { Enemy, State } from './state.ts';

type Movement = (state: State, enemy: Enemy, pace: number) => void;

/** How far through its present beat it is, from 0 to 1. */
function beatOf({ age, rules: { beatTicks } }: Enemy): number {
  return (age % beatTicks) / beatTicks;
}

function bounce(_state: State, enemy: Enemy, pace: number): void {
  enemy.vx = enemy.facing * enemy.rules.speed * pace;
  enemy.vy = enemy.rules.sink * pace;
}

function wave({ rules: { table, habits } }: State, enemy: Enemy, pace: number): void {
  const speed = enemy.rules.speed * pace;
  const swell = sin((TAU * enemy.age * pace) / enemy.rules.beatTicks);
  const margin = habits.batWaveHeight + enemy.height / 2;
  const lowest = table.height * habits.waveRoomShare - margin;
  const middle = clamp(enemy.homeY, table.ceiling + margin, lowest);
  enemy.vx = enemy.facing * speed;
  // One from a low spawner has to climb to its wave first.
  const rise = middle + swell * habits.batWaveHeight - enemy.y;
  const fastest = habits.waveClimbPace * speed;
  enemy.vy = clamp(rise, -fastest, fastest);
}

function haunt(state: State, enemy: Enemy, pace: number): void {
  enemy.faded = beatOf(enemy) >= 1 - state.rules.habits.ghostFadedShare;
  if (enemy.age % enemy.rules.beatTicks === 0) enemy.facing = signOf(state.paddle.x - enemy.x);
  bounce(state, enemy, pace);
}

/** A stride toward the paddle, and then a pause to choose the next. */
function stalk({ rules: { habits }, paddle }: State, enemy: Enemy, pace: number): void {
  const isStriding = beatOf(enemy) < habits.strideShare;
  if (!isStriding) enemy.facing = signOf(paddle.x - enemy.x);
  enemy.vx = isStriding ? enemy.facing * enemy.rules.speed * pace : 0;
  enemy.vy = isStriding ? habits.strideSinkPace * enemy.rules.sink * pace : 0;
}

export const MOVEMENTS: Readonly<Record<MovementId, Movement>> = { bounce, wave, haunt, stalk };
