import { distanceToBox, type Point } from '../../../engine/collision.ts';
import { cos } from '../../../engine/maths.ts';
import { chance } from '../../../engine/random.ts';
import { hasShell } from '../rules/roles.ts';
import { damageEnemy } from './enemy-damage.ts';
import { enemyGridOf, isVulnerable } from './enemy-search.ts';
import { emit } from './events.ts';
import type { Enemy, Quill, State } from './state.ts';

/** A quill meets an enemy at `place`. Returns whether it flies on. */
export function strike(state: State, quill: Quill, enemy: Enemy, place: Point): boolean {
  const { stats } = state;
  const isPlayers = quill.owner === 'player';
  const blocked = !isVulnerable(enemy) || shellBlocks(enemy, quill);
  const crit = isPlayers && !blocked && chance(state.random, stats.critChance);
  const damage = crit ? quill.damage * stats.critDamage : quill.damage;

  if (blocked) emit(state, 'blocked', place);
  else damageEnemy(state, enemy, damage, crit);
  if (isPlayers && stats.blast > 0) explode(state, place, damage, enemy);

  if (blocked || quill.pierces === 0) return false;
  quill.pierces--;
  quill.struckIds.push(enemy.id);
  return true;
}

/** Whether the quill comes at a shell from within the arc that it faces. */
function shellBlocks({ row, facing }: Enemy, quill: Quill): boolean {
  if (!hasShell(row)) return false;
  const headOn = (-quill.vx * facing) / quill.speed;
  return headOn >= cos(row.shellArc / 2);
}

function explode(state: State, centre: Point, directDamage: number, spared: Enemy): void {
  const radius = state.stats.blast;
  const damage = directDamage * state.rules.quills.blastDamageShare;
  state.events.push({ type: 'blast', x: centre.x, y: centre.y, radius });
  for (const enemy of enemyGridOf(state.rules.world).near(centre.x, centre.y, radius)) {
    if (enemy !== spared && isVulnerable(enemy) && distanceToBox(centre, enemy) <= radius) {
      damageEnemy(state, enemy, damage, false);
    }
  }
}
