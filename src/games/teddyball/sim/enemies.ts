import { overlaps, type Point } from '../../../engine/collision.ts';
import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { keysOf } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { clamp } from '../../../engine/maths.ts';
import { between, eitherSide, pickWeighted, type Random } from '../../../engine/random.ts';
import { type EnemyKind, enemyOf } from '../rules/enemies.ts';
import { MOVEMENTS } from './enemy-movement.ts';
import { report } from './events.ts';
import { heal, paddleBox, strikePaddle } from './paddle.ts';
import { isBonus } from './queries.ts';
import { isOvertime } from './rush/queries.ts';
import { payUntilPar } from './scoring.ts';
import { type Enemy, NEVER, type State } from './state.ts';

export function pickEnemyKind({ rules, table }: State, random: Random): EnemyKind {
  return pickWeighted(random, keysOf(rules.enemies), (kind) => {
    const { firstLevel, weight } = enemyOf(rules.enemies, kind);
    return table.level.difficulty >= firstLevel ? weight : 0;
  });
}

export function addEnemy(state: State, kind: EnemyKind, { x, y }: Point, random: Random): Enemy {
  const { rules, table } = state;
  const row = enemyOf(rules.enemies, kind);
  const { health, width, height } = row;
  const enemy: Enemy = {
    id: state.nextId++,
    kind,
    rules: row,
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
    homeY: y,
    faded: false,
    hitAt: NEVER,
  };
  table.enemies.push(allowFractions(enemy, [...MOVER_FIELDS, 'homeY']));
  report(state, 'enemyArrived', enemy, { kind });
  return enemy;
}

/** Somewhere high on the table, and clear of the rails. */
export function arrivalPlace({ rules }: State, random: Random): Point {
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
  const random = dealt(state, 'arrival', state.number, table.arrivals++);
  addEnemy(state, pickEnemyKind(state, random), arrivalPlace(state, random), random);
}

export function stepEnemies(state: State): void {
  const { rules, table } = state;
  for (let index = table.enemies.length - 1; index >= 0; index--) {
    const enemy = table.enemies[index] as Enemy;
    enemy.previousX = enemy.x;
    enemy.previousY = enemy.y;
    if (++enemy.age <= 0) continue;
    move(state, enemy);

    if (enemy.y < rules.table.fairLine) continue;
    const touchesPaddle = !enemy.faded && overlaps(enemy, paddleBox(state));
    if (!touchesPaddle && enemy.y < rules.table.height) continue;
    table.enemies.splice(index, 1);
    report(state, 'enemyEscaped', enemy, { kind: enemy.kind });
    strikePaddle(state, enemy.rules.harm, enemy.kind);
  }
}

function move(state: State, enemy: Enemy): void {
  const { rules, table } = state;
  MOVEMENTS[enemy.rules.movement](state, enemy, table.difficulty.enemyPace);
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
  const { table, stats } = state;
  const { kind } = enemy;
  enemy.health -= amount;
  enemy.hitAt = table.clock;
  if (enemy.health > 0) {
    report(state, 'enemyHit', enemy, { kind });
    return;
  }
  table.enemies.splice(table.enemies.indexOf(enemy), 1);
  stats.enemies++;
  state.rush?.play.kills.push({ x: enemy.x, y: enemy.y });
  const points = payUntilPar(state, enemy.rules.points);
  report(state, 'enemyKilled', enemy, { kind, points });
  // Or a spawner's enemies could mend the paddle as fast as overtime frays it.
  if (!(state.rush && isOvertime(table))) heal(state, enemy.rules.heal);
}
