/** The design's two modes, in which every card has a limit and the swarm wins by its stats alone. */
import type { Rules } from '../index.ts';
import { rowOf } from '../roles.ts';
import type { Rarity, Upgrade } from '../upgrades.ts';
import * as first from '../v1/index.ts';

const STACK_LIMITS: Readonly<Record<Rarity, number>> = {
  common: 3,
  uncommon: 2,
  rare: 1,
  epic: 1,
  legendary: 1,
};

/** One more quill in each volley multiplies all else, and would hold the swarm off for too long. */
const SINGLE_CARDS: readonly string[] = ['doubleShot'];

function limited(card: Upgrade): Upgrade {
  return { ...card, maxStacks: SINGLE_CARDS.includes(card.id) ? 1 : STACK_LIMITS[card.rarity] };
}

function secondVersionOf(rules: Rules): Rules {
  return {
    ...rules,
    enemies: {
      ...rules.enemies,
      burrower: { ...rowOf(rules, 'burrower'), arrivesBurrowedChance: 0.6 },
    },
    swarm: { ...rules.swarm, wardTicksPerTier: 0, offerRestTicks: 0 },
    loot: { ...rules.loot, emptyOfferPoints: 20 },
    upgrades: rules.upgrades.map(limited),
    compat: {
      dealsEveryRun: true,
      blastsHurtStruck: true,
      bouncesHitAgain: true,
      bossesNeverHoldFire: true,
      healersArriveReady: true,
    },
  };
}

export const STANDARD_RULES: Rules = secondVersionOf(first.STANDARD_RULES);
export const ENDLESS_RULES: Rules = secondVersionOf(first.ENDLESS_RULES);
