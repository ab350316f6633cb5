import type { BuildRow } from '../../../../kit/game-view.ts';
import { Picture } from '../../../../kit/ui/picture.tsx';
import type { Upgrade } from '../../rules/upgrades.ts';
import { dealtByCard, INNATE } from '../../sim/ledger.ts';
import type { State } from '../../sim/state.ts';
import { stacksOf } from '../../sim/stats.ts';
import { ICON_ART } from '../art/icons.ts';
import { UpgradeIcon } from './upgrade-icon.tsx';

export function ownedCards({ rules, build }: State): Upgrade[] {
  return rules.upgrades.filter(({ id }) => build[id]);
}

/** Ascent's cards have levels, and the others stack. */
export function describeLevel(state: State, card: Upgrade): string {
  const stacks = stacksOf(state, card);
  if (state.ascent) return card.maxStacks === 1 ? '' : `${stacks}/${card.maxStacks}`;
  return stacks > 1 ? `×${stacks}` : '';
}

export function describeBuild(state: State): BuildRow[] {
  const dealt = dealtByCard(state);
  const cards = ownedCards(state).map((card) => ({
    id: card.id,
    icon: <UpgradeIcon upgrade={card} />,
    name: card.name,
    level: describeLevel(state, card),
    dealt: dealt[card.id] ?? 0,
  }));
  const innate = {
    id: INNATE,
    icon: <Picture drawing={ICON_ART.projectiles} />,
    name: 'Your own quills',
    level: '',
    dealt: dealt[INNATE] ?? 0,
  };
  return cards.length > 0 ? [innate, ...cards] : [];
}
