/** The offer of perks after each table, which is paid for in paddle. */
import { at } from '../../../../engine/lists.ts';
import { dealt } from '../../../../engine/luck.ts';
import { shuffled } from '../../../../engine/random.ts';
import type { Perk } from '../../rules/perks.ts';
import { report } from '../events.ts';
import { canBeOffered, isKin, levelOf, pairFor } from './deck.ts';
import { dangersOf } from './queries.ts';
import type { Card, Offer, Rush, RushState } from './state.ts';

function surchargeOf(rush: Rush): number {
  return dangersOf(rush).reduce((sum, { extraCost = 0 }) => sum + extraCost, 0);
}

function cardOf(rush: Rush, perk: Perk): Card {
  const { isFree, extraLevels = 0 } = rush.way.reward;
  return {
    perk,
    level: Math.min(levelOf(rush, perk) + 1 + extraLevels, perk.values.length),
    cost: isFree ? 0 : perk.cost + surchargeOf(rush),
    pair: pairFor(rush, perk),
  };
}

/**
 * The deal gives an order of all the perks. One card is kept for the first that builds on what is
 * owned, or nine picks would seldom make a pair. Those that were just refused come last.
 */
function deckOf(state: RushState, pick: number, refused: Offer | null): Perk[] {
  const { rush, number } = state;
  const random = dealt(state, 'offer', number, pick, refused ? refused.rerolls + 1 : 0);
  const open = shuffled(random, rush.rules.perks).filter((perk) => canBeOffered(rush, perk));
  const fresh = open.filter((perk) => !refused?.cards.some((card) => card.perk === perk));
  const promised = fresh.filter(({ family }) => family === rush.way.family);
  const kin = fresh.filter((perk) => isKin(rush, perk)).slice(0, 1);
  return [...new Set([...promised, ...kin, ...fresh, ...open])];
}

export function dealOffer(state: RushState, pick: number, refused: Offer | null = null): Offer {
  const { rush, clear } = state;
  const { cards, cardsForFineClear, reroll } = rush.rules.draft;
  const count = clear?.beatPar || clear?.keptBall ? cardsForFineClear : cards;
  const rerolls = refused ? refused.rerolls + 1 : 0;
  return {
    kind: 'offer',
    cards: deckOf(state, pick, refused)
      .slice(0, count)
      .map((perk) => cardOf(rush, perk)),
    pick,
    rerolls,
    rerollCost: reroll.cost + rerolls * reroll.step + surchargeOf(rush),
  };
}

export function spend({ rush, paddle }: RushState, cost: number): void {
  paddle.width -= cost;
  rush.spent += cost;
}

export function takeCard(state: RushState, { perk, level, cost, pair }: Card): void {
  const { rush, paddle } = state;
  spend(state, cost);
  rush.build[perk.id] = level;
  rush.power[perk.id] = at(perk.values, level - 1);
  report(state, 'perkTaken', paddle, { perk, level, cost });
  if (!pair) return;
  rush.pairs.push(pair.id);
  report(state, 'pairFormed', paddle, { pair });
}

/** For a run that begins at a later table: the first card of each offer that it missed, free. */
export function dealMissedPerks(state: RushState): void {
  const { rush, number } = state;
  const picks = Math.floor((number - 1) * rush.rules.draft.picksPerMissedTable);
  for (let pick = 0; pick < picks; pick++) {
    // These picks count down from −1, so no offer that is still to come shares their streams.
    const [perk] = deckOf(state, -1 - pick, null);
    if (!perk) break;
    const level = levelOf(rush, perk) + 1;
    takeCard(state, { perk, level, cost: 0, pair: pairFor(rush, perk) });
  }
}
