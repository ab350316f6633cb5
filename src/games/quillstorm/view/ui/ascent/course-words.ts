/** What is said of rewards and dangers. The figures come from their rows. */

import { keysOf } from '../../../../../engine/lists.ts';
import { asSentence, counted, formatNumber } from '../../../../../kit/ui/format.ts';
import type { AscentRules, Danger, Perils, Reward } from '../../../rules/ascent.ts';
import { dangerFactor } from '../../../sim/score.ts';

const PERIL_WORDS: Readonly<Record<keyof Perils, (amount: number) => string>> = {
  enemyHealth: (amount) => `Foes have ${amount}% more health.`,
  enemyDamage: (amount) => `Foes deal ${amount}% more damage.`,
  pairsElites: () => 'Elites come in pairs, and share one chest.',
  wavesSooner: (amount) => `Every kind of foe comes ${counted(amount, 'wave')} sooner.`,
  teachesBosses: () => 'Each boss has one more attack.',
  doublesHazards: () => 'The hazard of the path not taken comes too.',
  lostHealing: (amount) => `A cleared wave heals ${amount}% less.`,
  escortsBosses: () => 'Bosses call in escorts.',
  spite: (amount) => `${amount}% of foes spit a last shot as they die.`,
  lostSlots: (amount) => `You have ${counted(amount, 'slot')} fewer.`,
};

export function describeDanger({ perils }: Danger): string {
  return keysOf(perils)
    .map((peril) => PERIL_WORDS[peril](Number(perils[peril])))
    .join(' ');
}

/** Such as "×1.45". */
export function describeFactor(rules: AscentRules, danger: number): string {
  return `×${formatNumber(dangerFactor(rules, danger))}`;
}

export function describeReward({ heal, chests, rerolls, banishes, points }: Reward): string {
  const gifts = [
    heal && `heals ${heal}`,
    chests && `${counted(chests, 'chest')} to open now`,
    rerolls && `+${counted(rerolls, 'reroll')}`,
    banishes && `+${banishes} ${banishes === 1 ? 'banish' : 'banishes'}`,
    points && `${points}% more points in this act`,
  ];
  return asSentence(gifts.filter(Boolean).join(', '));
}
