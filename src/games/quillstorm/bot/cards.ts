import { cheapest } from '../../../engine/lists.ts';
import type { Rules } from '../rules/index.ts';
import type { Upgrade } from '../rules/upgrades.ts';
import type { State, Stats } from '../sim/state.ts';
import { statsWith, withUpgrade } from '../sim/stats.ts';

/** A rough sense of how strong a build is in the next fight: what it deals times what it can take. */
function strengthOf({ quills }: Rules, stats: Stats): number {
  const critFactor = 1 + stats.critChance * (stats.critDamage - 1);
  const fanShare = Math.min(0.9, 0.4 + stats.homing * 0.6);
  const volley =
    stats.damage *
    critFactor *
    (1 + (stats.projectiles - 1) * fanShare) *
    (1 + Math.sqrt(stats.pierce) * 0.3 + Math.sqrt(stats.bounces) * 0.1) *
    (1 + stats.blast / 130) *
    (1 + Math.min(1, stats.homing) * 0.35) *
    (1 +
      Math.sqrt(stats.projectileSpeed / quills.speed) * 0.15 +
      Math.sqrt(stats.projectileSize) * 0.1);
  // Ammo, more than the fire rate, bounds how many volleys a fight gets.
  const volleys = Math.sqrt(stats.fireRate * (stats.regen * 0.6 + stats.maxQuills / 25));
  const offence = volley * volleys + stats.companions * 8;

  const defence = (stats.maxHealth + stats.shields * 35) * (1 + Math.sqrt(stats.lifesteal) * 3);
  return offence * defence * (1 + Math.min(stats.moveSpeed, 420) / 1000);
}

/** The place of the card that strengthens the build most. */
export function chooseCard({ rules, build }: State, cards: readonly Upgrade[]): number {
  const best = cheapest(
    cards,
    (card) => -strengthOf(rules, statsWith(rules, withUpgrade(build, card))),
  );
  return best ? cards.indexOf(best) : 0;
}
