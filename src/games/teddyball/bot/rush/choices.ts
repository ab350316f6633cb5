/** How a bot answers a fork and an offer. It weighs everything in pixels of paddle. */
import { at, cheapest } from '../../../../engine/lists.ts';
import { PICK, REROLL, SKIP } from '../../sim/buttons.ts';
import { canReroll, levelOf } from '../../sim/rush/deck.ts';
import { canAfford, ownedPerks, thinShareOf } from '../../sim/rush/queries.ts';
import type { Card, Fork, Offer, RushState, Way } from '../../sim/rush/state.ts';
import { REWARD_WORTHS, SAFETY_WORTHS, WORTHS } from './worths.ts';

/** Gives the buttons that answer the choice at hand. */
export type Chooser = (state: RushState, choice: Fork | Offer) => number;

export type CardJudge = (state: RushState, card: Card) => number;

const PAIR_WORTH = 12;
/** For each other perk of its family. */
const FAMILY_WORTH = 3;
/** A later level adds less than the first. */
const LEVEL_SHARE = 0.7;
/** What a wild table costs more than a calm one. */
const WILD_COST = 9;
/** The card that a reroll is likely to find is worth this much, less its cost. */
const USUAL_GAIN = 20;
/** Under this width a pixel is worth more than one, and at half of it four. */
const COMFORTABLE_WIDTH = 110;
const LEAST_PIXEL_WORTH = 0.6;

/** Of one pixel, to a paddle of this width. */
function pixelWorthAt(width: number): number {
  const scarcity = COMFORTABLE_WIDTH / width;
  return Math.max(LEAST_PIXEL_WORTH, scarcity * scarcity);
}

function priceOf(state: RushState, cost: number): number {
  return canAfford(state, cost) ? cost * pixelWorthAt(state.paddle.width - cost) : Infinity;
}

export function worthOfCard(state: RushState, { perk, level, pair }: Card): number {
  const { rush } = state;
  const owned = levelOf(rush, perk);
  const levels = owned === 0 ? 1 + (level - 1) * LEVEL_SHARE : (level - owned) * LEVEL_SHARE;
  const kin = ownedPerks(rush).filter((each) => each !== perk && each.family === perk.family);
  const fit = perk.family === 'thin' ? 0.6 + thinShareOf(state) : 1;
  const safety = ((SAFETY_WORTHS[perk.id] ?? 0) * state.stats.ballsLost) / state.number;
  return (
    (WORTHS[perk.id] + safety) * levels * fit + kin.length * FAMILY_WORTH + (pair ? PAIR_WORTH : 0)
  );
}

function answerOffer(state: RushState, offer: Offer, judge: CardJudge): number {
  const gainOf = (card: Card): number => judge(state, card) - priceOf(state, card.cost);
  const best = cheapest(offer.cards, (card) => -gainOf(card));
  const skipGain = state.rush.rules.draft.skipHeal * pixelWorthAt(state.paddle.width);
  const gain = Math.max(best ? gainOf(best) : 0, skipGain);
  if (canReroll(state, offer) && USUAL_GAIN - priceOf(state, offer.rerollCost) > gain)
    return REROLL;
  return best && gainOf(best) > skipGain ? at(PICK, offer.cards.indexOf(best)) : SKIP;
}

function worthOfWay(state: RushState, { reward, isWild }: Way): number {
  const width = (reward.heal ?? 0) - (isWild ? WILD_COST : 0);
  return REWARD_WORTHS[reward.id] + width * pixelWorthAt(state.paddle.width);
}

export function answerChoice(
  state: RushState,
  choice: Fork | Offer,
  judge: CardJudge = worthOfCard,
): number {
  if (choice.kind === 'offer') return answerOffer(state, choice, judge);
  const best = cheapest(choice.ways, (way) => -worthOfWay(state, way));
  return at(PICK, best ? choice.ways.indexOf(best) : 0);
}
