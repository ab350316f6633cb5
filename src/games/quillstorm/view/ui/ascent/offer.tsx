import '../../../../../kit/ui/compact.css';
import './families.css';
import './offer.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChoiceProps } from '../../../../../kit/game-view.ts';
import { Button } from '../../../../../kit/ui/button.tsx';
import { pressOf, usePickKeys } from '../../../../../kit/ui/choice.tsx';
import { Hint } from '../../../../../kit/ui/prompts.tsx';
import type { Upgrade } from '../../../rules/upgrades.ts';
import { canBanish, canReroll } from '../../../sim/ascent/draft.ts';
import {
  cardOf,
  isAtFullLevel,
  pairingOf,
  slotCount,
  slottedCards,
} from '../../../sim/ascent/slots.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import { BANISH, PICK, REROLL, SKIP } from '../../../sim/buttons.ts';
import type { Offer } from '../../../sim/state.ts';
import { stacksOf, withUpgrade } from '../../../sim/stats.ts';
import { CardButton, ChoiceMenu, changeList } from '../card-parts.tsx';
import { news } from '../news.tsx';
import { headingOf, promptOf } from '../offer-text.ts';
import { UpgradeIcon } from '../upgrade-icon.tsx';
import { changesOf, nextBossChest, whatItWouldDo } from './card-words.ts';
import { FAMILY_WORDS } from './power-words.ts';
import { kindOf, slots } from './slots.tsx';

function level(state: AscentState, card: Upgrade): VNode {
  const owned = stacksOf(state, card);
  const pipClass = (pip: number): string | undefined =>
    pip < owned ? 'is-owned' : pip === owned ? 'is-next' : undefined;
  return (
    <span class="card-level">
      {owned === 0 ? 'New' : `Level ${owned + 1}`}
      <span class="spoken">, of {card.maxStacks} levels</span>
      {Array.from({ length: card.maxStacks ?? 0 }, (_, pip) => (
        <i key={pip} class={pipClass(pip)} />
      ))}
    </span>
  );
}

/** Whether the other half could still reach its full level, if this card were taken. */
function canComplete(state: AscentState, card: Upgrade, partner: Upgrade): boolean {
  const { rules, build, ascent } = state;
  if (isAtFullLevel(build, partner)) return true;
  const withBoth = withUpgrade(withUpgrade(build, card), partner);
  const fits = slottedCards(rules, withBoth).length <= slotCount(ascent);
  return fits && !ascent.banishedIds.includes(partner.id);
}

function pairing(state: AscentState, card: Upgrade): ComponentChildren {
  if (card.evolvesFrom) {
    const halves = card.evolvesFrom.map((id) => cardOf(state.rules, id).name).join(' and ');
    return <span class="card-pairing is-begun">{halves} go on working, in one slot</span>;
  }
  const found = pairingOf(state.rules, card);
  const chest = nextBossChest(state);
  if (!found || chest === 'never' || !canComplete(state, card, found.partner)) return null;
  const { partner, evolution } = found;
  const owned = stacksOf(state, partner);
  return (
    <span class={owned > 0 ? 'card-pairing is-begun' : 'card-pairing'}>
      <UpgradeIcon upgrade={partner} />
      <span>
        Evolves with {partner.name}
        {owned > 0 && ` (${owned}/${partner.maxStacks})`} into <b>{evolution.name}</b>
        {chest === 'afterSummit' && ', but only after the summit'}
      </span>
    </span>
  );
}

function face(state: AscentState, card: Upgrade, place: number): VNode {
  const { family } = card;
  return (
    <>
      <span class="card-rarity">{kindOf(card)}</span>
      <UpgradeIcon upgrade={card} />
      <strong class="card-name">{card.name}</strong>
      <span class="card-tags">
        {family && <span class={`family ${family}`}>{FAMILY_WORDS[family].name}</span>}
        {!card.evolvesFrom && level(state, card)}
      </span>
      <span class="card-does">{whatItWouldDo(state, card)}</span>
      {changeList(changesOf(state, card))}
      <span class="card-foot">
        <Hint of={`pick${place + 1}`} />
        {pairing(state, card)}
      </span>
    </>
  );
}

/** On a small screen the HUD is hidden, and with it how much there is to heal. */
function describeSkip({ ascent, player, stats }: AscentState): string {
  const health = Math.ceil(player.health);
  const healed = Math.min(stats.maxHealth, health + ascent.rules.draft.skipHeal);
  return healed > health ? `health ${health} → ${healed}` : 'health is full';
}

export function Draft({
  state,
  offer,
  choose,
}: Omit<ChoiceProps<AscentState>, 'ticks'> & { readonly offer: Offer }): VNode {
  const { rerolls, banishes } = state.ascent;
  const { cards } = offer;
  const [isBanishing, setBanishing] = useState(false);
  const mayReroll = canReroll(state, offer);
  const mayBanish = cards.some((card) => canBanish(state, offer, card));
  const isOff = (card: Upgrade | undefined): boolean =>
    !card || (isBanishing && !canBanish(state, offer, card));

  function pick(button: number): void {
    if (!isOff(cards[PICK.indexOf(button)]))
      choose(pressOf(isBanishing ? BANISH | button : button));
  }
  function reroll(): void {
    if (mayReroll) choose(pressOf(REROLL));
  }
  const banish = (): void => setBanishing(mayBanish && !isBanishing);
  const skip = (): void => choose(pressOf(SKIP));
  usePickKeys(PICK.slice(0, cards.length), pick, { reroll, banish, skip });

  return (
    <ChoiceMenu
      state={state}
      label="Choose an upgrade"
      class={isBanishing ? 'draft is-banishing' : 'draft'}
    >
      <div class="draft-head">
        <h2>{headingOf(state)}</h2>
        <p aria-live="polite">
          {isBanishing ? 'Choose a card to banish from this run' : promptOf(state)}
        </p>
        {news(state)}
      </div>
      <div class="cards">
        {cards.map((card, place) => (
          <CardButton
            key={card.id}
            place={place}
            class={kindOf(card)}
            disabled={isOff(card)}
            onPick={pick}
          >
            {face(state, card, place)}
          </CardButton>
        ))}
      </div>
      {slots(state)}
      <div class="button-row draft-answers">
        <Button hint="reroll" disabled={!mayReroll} onPress={reroll}>
          Reroll <small>{rerolls} left</small>
        </Button>
        <Button hint="banish" disabled={!mayBanish} onPress={banish}>
          {isBanishing ? 'Cancel' : 'Banish'} <small>{banishes} left</small>
        </Button>
        <Button hint="skip" onPress={skip}>
          Skip <small>{describeSkip(state)}</small>
        </Button>
      </div>
    </ChoiceMenu>
  );
}
