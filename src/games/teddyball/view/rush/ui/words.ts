/** What Rush's screens say, and say to a screen reader. */
import { at } from '../../../../../engine/lists.ts';
import { seconds } from '../../../../../engine/time.ts';
import { formatTicks } from '../../../../../kit/ui/format.ts';
import type { Level } from '../../../level/level.ts';
import type { Rules } from '../../../rules/index.ts';
import { describePerk, type Family, type Perk } from '../../../rules/perks.ts';
import type { Reward, RushRules } from '../../../rules/rush.ts';
import type { World } from '../../../rules/worlds.ts';
import { canAfford, ownedPerks, thinnessOf } from '../../../sim/rush/queries.ts';
import type { Card, Offer, RushState, Way } from '../../../sim/rush/state.ts';
import type { Clear } from '../../../sim/state.ts';
import { twistOf } from '../../ui/features.ts';
import { FAMILY_LOOKS } from '../families.ts';

export function rushRulesOf({ rush }: Rules): RushRules {
  if (!rush) throw new RangeError('These rules are not Rush’s');
  return rush;
}

export function worldOf({ worlds }: Rules, level: Level): World {
  return at(worlds, level.world - 1);
}

export function describeStage({ rush, number }: RushState): string {
  return `table ${number} of ${rush.rules.stages.length}`;
}

export function describePerkAt(perk: Perk, level: number): string {
  return describePerk(perk, at(perk.values, level - 1));
}

export function describePrice(cost: number): string {
  return cost > 0 ? `−${cost} px` : 'Free';
}

export function describeReward({ text }: Reward, family: Way['family']): string {
  return text.replace('{family}', family ? FAMILY_LOOKS[family].name : 'One family’s');
}

export function describeTwist(level: Level): string {
  const name = twistOf(level);
  if (!name) return 'No twist';
  return level.strength === 'normal' ? name : `${name}, ${level.strength}`;
}

export function describePar(level: Level): string {
  return `Par ${formatTicks(seconds(level.parSeconds))}`;
}

/** Why a clear earns one more card, if it does. */
export function describeFineClear(clear: Clear | null): string | null {
  if (clear?.beatPar) return clear.keptBall ? 'Under par, and no ball lost' : 'Under par';
  return clear?.keptBall ? 'No ball lost' : null;
}

export function headingOf({ rush }: RushState, { pick }: Offer): string {
  const picks = 1 + (rush.way.reward.extraPicks ?? 0);
  return picks > 1 ? `Pick a perk: ${pick + 1} of ${picks}` : 'Pick a perk';
}

/** What the words of the Streak and Thin cards mean, until the player owns such a perk. */
export function explainTerms(state: RushState, { cards }: Offer): string[] {
  const { streak, thin } = state.rush.rules.gear;
  const isNew = (family: Family): boolean =>
    cards.some(({ perk }) => perk.family === family) &&
    !ownedPerks(state.rush).some((perk) => perk.family === family);
  const terms: string[] = [];
  if (isNew('streak')) {
    terms.push(
      `Returns and broken bricks build a streak: more points, and +1 damage for every ${streak.perDamage}.`,
    );
  }
  if (isNew('thin')) {
    terms.push(
      `Thin is narrower than ${thin.from} px: your paddle is ${thinnessOf(state)} px thin.`,
    );
  }
  return terms;
}

export function describeCard(state: RushState, { perk, level, cost, pair }: Card): string {
  const facts = [
    perk.name,
    `level ${level}`,
    cost > 0 ? `for ${cost} px` : 'free',
    !canAfford(state, cost) && 'which is more than you can spare',
    pair && `making ${pair.name}`,
  ];
  return facts.filter(Boolean).join(', ');
}

export function describeWay({ level, isWild, reward, family }: Way): string {
  const facts = [level.name, describeTwist(level), describePar(level)].join('. ');
  return `The ${isWild ? 'wild' : 'calm'} way: ${facts}. ${describeReward(reward, family)}`;
}
