import { type Point, sweep } from '../../../engine/collision.ts';
import type { Grid } from '../../../engine/grid.ts';
import { removeWhere } from '../../../engine/lists.ts';
import { clamp, PI } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { ascentSystems } from './ascent/link.ts';
import { isAscent } from './ascent/state.ts';
import { enemyGridOf, isSolid, isVulnerable, nearestTarget } from './enemy-search.ts';
import { emit } from './events.ts';
import { INNATE } from './ledger.ts';
import { turnTo, turnToward } from './physics.ts';
import { strike } from './quill-hits.ts';
import type { Enemy, Quill, State } from './state.ts';
import { isSwamped } from './swamped.ts';

const NONE: readonly never[] = [];

export function flyQuills(state: State): void {
  if (state.quills.length === 0) return;
  const grid = enemyGridOf(state.rules.world);
  const hasEnemies = state.enemies.length > 0;
  const targets = state.stats.homing > 0 ? state.enemies.filter(isVulnerable) : NONE;
  const lures = isAscent(state) ? ascentSystems().litLures(state) : NONE;
  const { width, floorY } = state.rules.world;

  for (const quill of state.quills) {
    quill.previousX = quill.x;
    quill.previousY = quill.y;
    quill.lifeTicks--;
    if (lures.length > 0 && ascentSystems().followsLure(state, quill, lures)) {
      if (quill.lifeTicks <= 0) continue;
    } else {
      if (targets.length > 0 && quill.owner === 'player') home(state, quill, targets);
      if (quill.missile && isAscent(state))
        ascentSystems().steerMissile(state, quill, quill.missile);
    }
    if (hasEnemies && !isSwamped(state)) hitEnemiesInPath(state, quill, grid);
    if (quill.lifeTicks <= 0) continue;

    quill.x += quill.vx * TICK_SECONDS;
    quill.y += quill.vy * TICK_SECONDS;
    if (quill.x < 0 || quill.x > width || quill.y < 0 || quill.y > floorY) meetWalls(state, quill);
  }
  if (isAscent(state)) {
    for (const quill of state.quills)
      if (quill.lifeTicks <= 0) ascentSystems().afterFlight(state, quill);
  }
  removeWhere(state.quills, (quill) => quill.lifeTicks <= 0);
}

function home(state: State, quill: Quill, targets: readonly Enemy[]): void {
  const { homingRange, homingTurnRate, onCourseAngle } = state.rules.quills;
  const target = nearestTarget(targets, quill, homingRange, quill.struckIds);
  if (!target) return;
  const limit = homingTurnRate * state.stats.homing * TICK_SECONDS;
  turnToward(quill, target, limit, onCourseAngle);
}

/** Sweeps the quill's tip over this tick's path and strikes what it meets, nearest first. */
function hitEnemiesInPath(state: State, quill: Quill, grid: Grid<Enemy>): void {
  const { length, thickness } = state.rules.quills;
  const margin = (thickness * quill.size) / 2;
  const pathLength = quill.speed * TICK_SECONDS + (length * quill.size) / 2;
  const dx = (quill.vx / quill.speed) * pathLength;
  const dy = (quill.vy / quill.speed) * pathLength;

  const near = grid.near(quill.x + dx / 2, quill.y + dy / 2, pathLength / 2 + margin);
  // Apart from the search, which is run for every quill and so is worth inlining.
  if (near.length > 0) strikeInOrder(state, quill, near, { x: dx, y: dy }, margin);
}

function strikeInOrder(
  state: State,
  quill: Quill,
  near: readonly Enemy[],
  { x: dx, y: dy }: Point,
  margin: number,
): void {
  const met: { enemy: Enemy; share: number }[] = [];
  for (const enemy of near) {
    const share = sweep(quill, dx, dy, enemy, margin);
    if (share !== Infinity && !quill.struckIds.includes(enemy.id)) met.push({ enemy, share });
  }
  if (met.length > 1) met.sort((a, b) => a.share - b.share || a.enemy.id - b.enemy.id);

  for (const { enemy, share } of met) {
    if (!isSolid(enemy)) continue;
    const goesOn = strike(state, quill, enemy, {
      x: quill.x + dx * share,
      y: quill.y + dy * share,
    });
    if (!goesOn) {
      quill.lifeTicks = 0;
      return;
    }
  }
}

function meetWalls(state: State, quill: Quill): void {
  const { width, floorY } = state.rules.world;
  const pastSide = quill.x < 0 || quill.x > width;
  const pastTopOrFloor = quill.y < 0 || quill.y > floorY;

  quill.x = clamp(quill.x, 0, width);
  quill.y = clamp(quill.y, 0, floorY);
  // What steers itself slides along the wall until it turns away.
  if (quill.missile?.homeAfterTicks !== undefined || quill.missile?.turnRate) return;
  if (quill.bounces === 0) {
    quill.lifeTicks = 0;
    emit(state, 'missed', quill);
    return;
  }

  quill.bounces--;
  if (quill.credit === INNATE) quill.credit = 'bounces';
  if (state.rules.compat.bouncesHitAgain && quill.struckIds.length > 0) quill.struckIds.length = 0;
  if (pastSide) turnTo(quill, PI - quill.angle);
  if (pastTopOrFloor) turnTo(quill, -quill.angle);
  emit(state, 'bounced', quill);
}
