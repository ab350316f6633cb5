/** What an enemy decides: which way to go, and at what height. */
import { cheapest } from '../../../../engine/lists.ts';
import { clamp } from '../../../../engine/maths.ts';
import { chance } from '../../../../engine/random.ts';
import type { EnemyRules } from '../../rules/enemies.ts';
import { isRiding } from '../queries.ts';
import type { Enemy, Player, State } from '../state.ts';
import { distanceAcross } from '../wrap.ts';
import { headFor, highestPerch, lowestPerch } from './bearings.ts';
import { TACTICS } from './index.ts';
import { wander } from './wander.ts';

export function decide(state: State, enemy: Enemy, row: EnemyRules): void {
  const { rules, random } = state;
  if (enemy.spentDecisions > 0 && --enemy.spentDecisions > 0) return;

  const prey = cheapest(state.players, (player) =>
    isRiding(player) && player.safeTicks === 0
      ? distanceAcross(rules.world, enemy, player)
      : Infinity,
  );
  if (prey && row.contestsRoof && prey.roofTicks >= rules.tactics.roofPatienceTicks) {
    contestRoof(state, enemy, prey);
    return;
  }

  if (!prey) wander(state, enemy);
  else if (!chance(random, rules.tactics.distractionChance))
    TACTICS[row.tactic].decide(state, enemy, prey);
  enemy.wantedY = clamp(enemy.wantedY, highestPerch(rules), lowestPerch(rules));
}

/** It gives up its headroom and its tactic, so that the ceiling is no refuge. */
function contestRoof(state: State, enemy: Enemy, prey: Player): void {
  enemy.wantedY = state.rules.world.ceilingY;
  headFor(state, enemy, prey);
}
