import { distance } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { cos, signOf } from '../../../../engine/maths.ts';
import { AIRBORNE } from '../physics.ts';
import type { Enemy, Quill, State } from '../state.ts';
import { type Behaviour, begin } from './enemy.ts';
import { pursue, standStill, walk, waypointX } from './walking.ts';

/** It does not turn round for something this near its own middle. */
const TURN_MARGIN = 4;

/** Whether the quill comes at a shellback from within the arc that it faces. */
export function shellBlocks({ rules }: State, enemy: Enemy, quill: Quill): boolean {
  if (enemy.kind !== 'shellback') return false;
  const headOn = (-quill.vx * enemy.facing) / quill.speed;
  return headOn >= cos(rules.enemies.shellback.shellArc / 2);
}

function arrive({ rules }: State, enemy: Enemy): void {
  enemy.specialTicks = rules.enemies.shellback.firstRollTicks;
}

function step(state: State, enemy: Enemy): void {
  const row = state.rules.enemies.shellback;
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
function plod(state: State, enemy: Enemy): void {
  const isGoalBehind = (waypointX(state, enemy) - enemy.x) * enemy.facing < -TURN_MARGIN;
  if (!isGoalBehind) {
    enemy.turnTicks = 0;
    pursue(state, enemy);
    return;
  }

  standStill(state, enemy);
  if (++enemy.turnTicks < state.rules.enemies.shellback.turnTicks) return;
  enemy.facing = signOf(-enemy.facing);
  enemy.turnTicks = 0;
}

function wantsToRoll({ arena, player, rules }: State, enemy: Enemy): boolean {
  if (enemy.specialTicks > 0 || enemy.surface === AIRBORNE) return false;
  // Rolling at a player overhead would only take it off the platforms that it has climbed.
  if (at(arena.surfaces, player.lastSurface).y < at(arena.surfaces, enemy.surface).y) return false;

  const { min, max } = rules.enemies.shellback.rollRange;
  const away = distance(enemy, player);
  return away >= min && away <= max && signOf(player.x - enemy.x) === enemy.facing;
}

export const shellback: Behaviour = { arrive, step };
