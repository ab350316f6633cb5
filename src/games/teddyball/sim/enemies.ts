import { overlaps, type Point, rememberPlace } from '../../../engine/collision.ts';
import { allowFractions } from '../../../engine/fractions.ts';
import { keysOf } from '../../../engine/lists.ts';
import { clamp } from '../../../engine/maths.ts';
import { between, eitherSide, pickWeighted } from '../../../engine/random.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import { MOVEMENTS } from './enemy-movement.ts';
import { report } from './events.ts';
import { heal, paddleBox, strikePaddle } from './paddle.ts';
import { isBonus } from './queries.ts';
import { payUntilPar } from './scoring.ts';
import { type Enemy, NEVER, type State } from './state.ts';

export function pickEnemyKind({ rules, random, table }: State): EnemyKind {
  return pickWeighted(random, keysOf(rules.enemies), (kind) => {
    const { firstLevel, weight } = rules.enemies[kind];
    return table.level.difficulty >= firstLevel ? weight : 0;
  });
}

export function addEnemy(state: State, kind: EnemyKind, { x, y }: Point): Enemy {
  const { rules, random, table } = state;
  const { health, width, height } = rules.enemies[kind];
  const margin = rules.habits.batWaveHeight + height / 2;
  const enemy: Enemy = allowFractions({
    id: state.nextId++,
    kind,
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width,
    height,
    health,
    facing: eitherSide(random),
    age: -rules.habits.arrivalTicks,
    cruiseY: clamp(y, rules.table.ceiling + margin, rules.table.height / 2 - margin),
    faded: false,
    hitAt: NEVER,
  });
  table.enemies.push(enemy);
  report(state, 'enemyArrived', enemy, { kind });
  return enemy;
}

/** Somewhere high on the table, and clear of the rails. */
export function arrivalPlace({ rules, random }: State): Point {
  const { left, right, brickWidth } = rules.table;
  return {
    x: between(random, left + brickWidth, right - brickWidth),
    y: between(random, ...rules.habits.arrivalHeights),
  };
}

export function stepArrivals(state: State): void {
  const { table } = state;
  if (isBonus(table) || --table.enemyTicks > 0) return;
  table.enemyTicks = table.difficulty.enemyTicks;
  if (table.enemies.length >= table.difficulty.maxEnemies) return;
  addEnemy(state, pickEnemyKind(state), arrivalPlace(state));
}

export function stepEnemies(state: State): void {
  const { rules, table } = state;
  for (let index = table.enemies.length - 1; index >= 0; index--) {
    const enemy = table.enemies[index] as Enemy;
    rememberPlace(enemy);
    if (++enemy.age <= 0) continue;
    move(state, enemy);

    if (enemy.y < rules.table.fairLine) continue;
    const touchesPaddle = !enemy.faded && overlaps(enemy, paddleBox(state));
    if (!touchesPaddle && enemy.y < rules.table.height) continue;
    table.enemies.splice(index, 1);
    report(state, 'enemyEscaped', enemy, { kind: enemy.kind });
    strikePaddle(state, rules.enemies[enemy.kind].harm, enemy.kind);
  }
}

function move(state: State, enemy: Enemy): void {
  const { rules, table } = state;
  MOVEMENTS[enemy.kind](state, enemy, rules.enemies[enemy.kind], table.difficulty.enemyPace);
  enemy.x += enemy.vx;
  enemy.y += enemy.vy;
  const half = enemy.width / 2;
  const inside = clamp(enemy.x, rules.table.left + half, rules.table.right - half);
  if (inside !== enemy.x) enemy.facing = inside > enemy.x ? 1 : -1;
  enemy.x = inside;
}

export function isPresent(enemy: Enemy): boolean {
  return enemy.age >= 0 && !enemy.faded;
}

export function canBeHit({ rules, table }: State, enemy: Enemy): boolean {
  return isPresent(enemy) && table.clock - enemy.hitAt >= rules.habits.immuneTicks;
}

/** All harm to enemies passes through here. */
export function damageEnemy(state: State, enemy: Enemy, amount: number): void {
  const { rules, table, stats } = state;
  const { kind } = enemy;
  enemy.health -= amount;
  enemy.hitAt = table.clock;
  if (enemy.health > 0) {
    report(state, 'enemyHit', enemy, { kind });
    return;
  }
  table.enemies.splice(table.enemies.indexOf(enemy), 1);
  stats.enemies++;
  const points = payUntilPar(state, rules.enemies[kind].points);
  report(state, 'enemyKilled', enemy, { kind, points });
  heal(state, rules.enemies[kind].heal);
}
