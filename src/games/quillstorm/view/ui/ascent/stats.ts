import type { Figure } from '../../../../../kit/game-view.ts';
import { formatNumber } from '../../../../../kit/ui/format.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import { volleyCost } from '../../../sim/stats.ts';
import { powersOf } from './card-words.ts';
import { POWER_WORDS } from './power-words.ts';

/** A power goes by the name of the card that is about it, even when another has brought it. */
function powerFigures({ rules, powers }: AscentState): Figure[] {
  return rules.upgrades.flatMap((card) => {
    const [power] = powersOf(card);
    if (!power || powers[power] === 0) return [];
    return { label: card.name, value: POWER_WORDS[power].show(powers[power]) };
  });
}

export function moreStats(state: AscentState): Figure[] {
  const { rules, stats, ascent } = state;
  return [
    { label: 'Volley cost', value: formatNumber(volleyCost(rules, stats)) },
    ...powerFigures(state),
    { label: 'Rerolls', value: String(ascent.rerolls) },
    { label: 'Banishes', value: String(ascent.banishes) },
  ];
}
