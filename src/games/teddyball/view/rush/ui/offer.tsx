import './offer.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../../engine/lists.ts';
import type { ChoiceProps } from '../../../../../kit/game-view.ts';
import { Button } from '../../../../../kit/ui/button.tsx';
import { pressOf, usePickKeys } from '../../../../../kit/ui/choice.tsx';
import { PICK, REROLL, SKIP } from '../../../sim/buttons.ts';
import { canReroll } from '../../../sim/rush/deck.ts';
import { canAfford } from '../../../sim/rush/queries.ts';
import type { Offer, RushState } from '../../../sim/rush/state.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { build } from './build.tsx';
import { CardButton, RushMenu } from './menu.tsx';
import { mendOf, paddleBar } from './paddle-bar.tsx';
import { perkFace } from './perk-card.tsx';
import {
  describeFineClear,
  describePrice,
  describeReward,
  explainTerms,
  headingOf,
} from './words.ts';

interface OfferProps extends ChoiceProps<RushState> {
  readonly offer: Offer;
}

/** Why the offer is better than usual, or else how it is paid for. */
function prompt({ rush, clear }: RushState, { cards }: Offer): VNode {
  const { reward, family } = rush.way;
  const isRewarded = reward.isFree || reward.isOfFamily || reward.extraLevels;
  const boons = [
    cards.length > rush.rules.draft.cards && `${describeFineClear(clear)}: one more card.`,
    isRewarded && `${reward.name}: ${describeReward(reward, family)}`,
  ].filter(Boolean);
  return <p>{boons.length > 0 ? <b>{boons.join(' ')}</b> : 'You pay with the paddle’s width.'}</p>;
}

export function OfferMenu({ state, offer, choose }: OfferProps): VNode {
  const { cards, rerollCost } = offer;
  const [change, setChange] = useState(-at(cards, 0).cost);
  const mend = mendOf(state, state.rush.rules.draft.skipHeal);
  const terms = explainTerms(state, offer);
  const hasMore = canReroll(state, offer);
  const mayReroll = hasMore && canAfford(state, rerollCost);

  function pick(button: number): void {
    const { cost } = at(cards, PICK.indexOf(button));
    if (canAfford(state, cost)) choose(pressOf(button));
    else setChange(-cost);
  }
  function reroll(): void {
    if (mayReroll) choose(pressOf(REROLL));
  }
  const skip = (): void => choose(pressOf(SKIP));
  usePickKeys(PICK.slice(0, cards.length), pick, { reroll, skip });

  return (
    <RushMenu state={state} label="Pick a perk" class="rush-offer">
      <div class="rush-head">
        <h2>{headingOf(state, offer)}</h2>
        {prompt(state, offer)}
      </div>
      <div class="rush-cards">
        {cards.map((card, place) => (
          <CardButton
            key={card.perk.id}
            place={place}
            class="is-perk"
            colour={FAMILY_LOOKS[card.perk.family].colour}
            isOff={!canAfford(state, card.cost)}
            onPick={() => pick(at(PICK, place))}
            onConsider={() => setChange(-card.cost)}
          >
            {perkFace(state, card, place)}
          </CardButton>
        ))}
      </div>
      {terms.length > 0 && <p class="rush-terms">{terms.join(' ')}</p>}
      <div class="rush-foot">
        {build(state)}
        {paddleBar(state, change)}
        <div class="button-row">
          <Button
            hint="reroll"
            disabled={!mayReroll}
            onPress={reroll}
            onConsider={() => setChange(hasMore ? -rerollCost : 0)}
          >
            Reroll <small>{hasMore ? describePrice(rerollCost) : 'no others'}</small>
          </Button>
          <Button hint="skip" onPress={skip} onConsider={() => setChange(mend)}>
            Skip <small>{mend > 0 ? `+${mend} px` : 'paddle is full'}</small>
          </Button>
        </div>
      </div>
    </RushMenu>
  );
}
