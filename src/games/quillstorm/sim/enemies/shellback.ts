import { distance } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { signOf } from '../../../../engine/maths.ts';
import type { ShellbackRow } from '../../rules/enemies.ts';
import { AIRBORNE } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin } from './enemy.ts';
import { pursue, standStill, walk, waypointX } from './walking.ts';

type Shellback = Enemy<ShellbackRow>;

function arrive(_state: State, enemy: Shellback): void {
  enemy.specialTicks = enemy.row.firstRollTicks;
}

function step(state: State, enemy: Shellback): void {
  const { row } = enemy;
  if (enemy.action === 'windUp') {
    standStill(state, enemy);
    if (enemy.actionTicks >= row.windUpTicks) begin(state, enemy, 'roll');
  } else if (enemy.action === 'roll') {
    enemy.vx = enemy.facing * row.rollSpeed * enemy.speedScale;
    walk(state, enemy);
    if (enemy.actionTicks < row.rollTicks) return;
    enemy.specialTicks = row.rollCooldownTicks;
    begin(state, enemy, 'move');
  } else {
    plod(state, enemy);
    if (wantsToRoll(state, enemy)) begin(state, enemy, 'windUp');
  }
}

/** It stops to turn, and its shell faces the old way until it has. That is the player's opening. */
function plod(state: State, enemy: Shellback): void {
  const isGoalBehind = (waypointX(state, enemy) - enemy.x) * enemy.facing < -enemy.row.turnMargin;
  if (!isGoalBehind) {
    enemy.turnTicks = 0;
    pursue(state, enemy);
    return;
  }

  standStill(state, enemy);
  if (++enemy.turnTicks < enemy.row.turnTicks) return;
  enemy.facing = signOf(-enemy.facing);
  enemy.turnTicks = 0;
}

function wantsToRoll({ arena, player }: State, enemy: Shellback): boolean {
  if (enemy.specialTicks > 0 || enemy.surface === AIRBORNE) return false;
  // Rolling at a player overhead would only take it off the platforms that it has climbed.
  if (at(arena.surfaces, player.lastSurface).y < at(arena.surfaces, enemy.surface).y) return false;

  const { min, max } = enemy.row.rollRange;
  const away = distance(enemy, player);
  return away >= min && away <= max && signOf(player.x - enemy.x) === enemy.facing;
}

export const shellback: Behaviour<ShellbackRow> = { arrive, step };
