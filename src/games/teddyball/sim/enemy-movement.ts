/** How each kind of enemy moves. Each sets the velocity for this tick. */
import { clamp, signOf, sin, TAU } from '../../../engine/maths.ts';
import type { EnemyKind, EnemyRules } from '../rules/enemies.ts';
import type { Enemy, State } from './state.ts';

type Movement = (state: State, enemy: Enemy, kind: EnemyRules, pace: number) => void;

/** How far through its present beat it is, from 0 to 1. */
function beatOf(enemy: Enemy, kind: EnemyRules): number {
  return (enemy.age % kind.beatTicks) / kind.beatTicks;
}

function bounceAndSink(_state: State, enemy: Enemy, kind: EnemyRules, pace: number): void {
  enemy.vx = enemy.facing * kind.speed * pace;
  enemy.vy = kind.sink * pace;
}

function flyInWaves({ rules }: State, enemy: Enemy, kind: EnemyRules, pace: number): void {
  const speed = kind.speed * pace;
  const wave = sin((TAU * enemy.age * pace) / kind.beatTicks);
  enemy.vx = enemy.facing * speed;
  // A bat from a low spawner has to climb to its wave first.
  const rise = enemy.cruiseY + wave * rules.habits.batWaveHeight - enemy.y;
  enemy.vy = clamp(rise, -2 * speed, 2 * speed);
}

function haunt(state: State, enemy: Enemy, kind: EnemyRules, pace: number): void {
  enemy.faded = beatOf(enemy, kind) >= 1 - state.rules.habits.ghostFadedShare;
  if (enemy.age % kind.beatTicks === 0) enemy.facing = signOf(state.paddle.x - enemy.x);
  bounceAndSink(state, enemy, kind, pace);
}

/** A stride toward the paddle, and then a pause to choose the next. */
function stalk({ paddle }: State, enemy: Enemy, kind: EnemyRules, pace: number): void {
  const isStriding = beatOf(enemy, kind) < 0.5;
  if (!isStriding) enemy.facing = signOf(paddle.x - enemy.x);
  enemy.vx = isStriding ? enemy.facing * kind.speed * pace : 0;
  enemy.vy = isStriding ? 2 * kind.sink * pace : 0;
}

export const MOVEMENTS: Readonly<Record<EnemyKind, Movement>> = {
  slime: bounceAndSink,
  bat: flyInWaves,
  ghost: haunt,
  miniBoss: stalk,
};
