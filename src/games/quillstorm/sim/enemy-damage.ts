import { dropLoot } from './drops.ts';
import { BEHAVIOURS } from './enemies/behaviours.ts';
import { advanceBossPhase, bossHealthFloor } from './enemies/boss.ts';
import { isVulnerable } from './enemy-search.ts';
import { healPlayer, LEAST_HEALTH } from './player-health.ts';
import type { Enemy, State } from './state.ts';

/** All damage to enemies passes through here, so every kill pays the same, whatever made it. */
export function damageEnemy(state: State, enemy: Enemy, amount: number, crit: boolean): void {
  if (!isVulnerable(enemy)) return;

  const dealt = Math.min(amount, enemy.health - bossHealthFloor(enemy));
  enemy.health -= dealt;
  enemy.lastHitAt = state.clock;
  state.tally.damageDealt += dealt;
  state.events.push({ type: 'hit', x: enemy.x, y: enemy.y, amount, crit, kind: enemy.kind });
  healPlayer(state, dealt * state.stats.lifesteal);

  if (enemy.health < LEAST_HEALTH) kill(state, enemy);
  else advanceBossPhase(state, enemy);
}

function kill(state: State, enemy: Enemy): void {
  const { points } = enemy.row;
  enemy.health = 0;
  state.score += points;
  state.tally.kills++;
  state.events.push({ type: 'killed', x: enemy.x, y: enemy.y, kind: enemy.kind, points });
  dropLoot(state, enemy);
  BEHAVIOURS[enemy.kind].die?.(state, enemy);
}
