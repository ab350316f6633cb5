/** How an enemy carries out its decisions. */
import type { Point } from '../../../engine/collision.ts';
import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { approach, type Sign, signOf } from '../../../engine/maths.ts';
import { type EnemyRules, ofKind } from '../rules/enemies.ts';
import { fly } from './flight.ts';
import { isInLava, isOverLava } from './physics.ts';
import type { Breed, Enemy, State } from './state.ts';
import { decide } from './tactics/decide.ts';

export function addEnemy(state: State, breed: Breed, { x, y }: Point, facing: Sign): Enemy {
  const { flight, tactics } = state.rules;
  const enemy: Enemy = {
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width: flight.width,
    height: flight.height,
    grounded: true,
    id: state.nextId++,
    facing,
    pose: 'stand',
    ticksSinceFlap: flight.wingbeatTicks,
    held: false,
    kind: breed.kind,
    speedScale: breed.speedScale,
    defeats: breed.defeats,
    wantedY: y - flight.height,
    ticksToDecision: tactics.firstDecisionTicks,
    flapsLeft: 0,
    spentDecisions: 0,
  };
  state.enemies.push(allowFractions(enemy, MOVER_FIELDS));
  return enemy;
}

export function stepEnemies(state: State): void {
  const { enemies } = state;
  for (let index = enemies.length - 1; index >= 0; index--) {
    const enemy = enemies[index] as Enemy;
    stepEnemy(state, enemy);
    if (isInLava(state, enemy)) {
      const { x, y, id, kind } = enemy;
      state.events.push({ type: 'enemyBurned', x, y, id, kind });
      enemies.splice(index, 1);
    }
  }
}

function stepEnemy(state: State, enemy: Enemy): void {
  const { tactics, enemies } = state.rules;
  const row = ofKind(enemies, enemy.kind);
  const interval = flapInterval(state, row);
  enemy.previousX = enemy.x;
  enemy.previousY = enemy.y;
  if (--enemy.ticksToDecision <= 0) {
    decide(state, enemy, row);
    enemy.ticksToDecision = interval;
    enemy.flapsLeft = tactics.flapsPerBurst;
  }

  // A burst is spread over its interval, so a kind that decides more often also climbs faster.
  const isRested = (enemy.ticksSinceFlap + 1) * tactics.flapsPerBurst >= interval;
  const climbs = isRested && enemy.flapsLeft > 0 && (enemy.held || enemy.y > enemy.wantedY);
  if (climbs) enemy.flapsLeft--;

  const speed = row.speed * enemy.speedScale;
  enemy.vx = approach(enemy.vx, enemy.facing * speed, tactics.accel);
  const intendedVx = enemy.vx;
  fly(state, enemy, enemy.facing, climbs || shiesFromLava(state, enemy));
  const hitAWall = enemy.vx * intendedVx < 0;
  if (hitAWall) enemy.facing = signOf(enemy.vx);
}

function flapInterval({ rules, wave }: State, row: EnemyRules): number {
  const eased = rules.waves.easedBuzzardFlaps;
  if (row.hasEasedFlaps && eased && wave.number <= eased.lastWave) return eased.ticks;
  return row.flapInterval;
}

function shiesFromLava(state: State, enemy: Enemy): boolean {
  const { world, tactics } = state.rules;
  if (enemy.held || enemy.vy < 0) return false;
  return enemy.y + enemy.height / 2 > world.lavaY - tactics.lavaMargin && isOverLava(state, enemy);
}
