import { distance } from '../../../../engine/collision.ts';
import { chance } from '../../../../engine/random.ts';
import { isBoss } from '../../rules/roles.ts';
import type { AscentState } from '../ascent/state.ts';
import type { Enemy } from '../state.ts';
import { settleElite } from './elites.ts';
import { addMenace } from './menaces.ts';
import { ticksToCover } from './patterns.ts';
import { dismissSummoned } from './summons.ts';

/** What an enemy's death ends, and what it leaves behind. */
export function leaveThreats(state: AscentState, enemy: Enemy): void {
  const { spite } = state.ascent.perils;
  if (enemy.elite) settleElite(state, enemy, enemy.elite);
  if (enemy.elite || isBoss(enemy.row)) dismissSummoned(state, enemy);
  if (spite > 0 && chance(state.random, spite / 100)) spit(state, enemy);
}

/** At where the player is now. It gathers first, so that even a kill by touch can be dodged. */
function spit(state: AscentState, enemy: Enemy): void {
  const { player, rules, ascent } = state;
  const row = ascent.rules.threats.spite;
  const share = row.speed / Math.max(1, distance(enemy, player));
  const vx = (player.x - enemy.x) * share;
  const vy = (player.y - enemy.y) * share;
  const toFloor = vy > 0 ? ((rules.world.floorY - enemy.y) * row.speed) / vy : Infinity;
  const lifeTicks = ticksToCover(Math.min(rules.world.width, toFloor), row);
  addMenace(state, enemy, row, { x: enemy.x, y: enemy.y, vx, vy, lifeTicks });
}
