/** The face of a card in an offer. */
import './perk-card.css';
import type { ComponentChildren, VNode } from 'preact';
import { at } from '../../../../../engine/lists.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { Hint } from '../../../../../kit/ui/prompts.tsx';
import { describePerk, type Perk } from '../../../rules/perks.ts';
import { levelOf } from '../../../sim/rush/deck.ts';
import { canAfford, ownedPerks, perkOf } from '../../../sim/rush/queries.ts';
import type { Card, Rush, RushState } from '../../../sim/rush/state.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { ICONS } from '../icons/index.ts';
import { pips } from './build.tsx';
import { paddleShape } from './paddle-bar.tsx';
import { describePrice } from './words.ts';

/** Stands for the value, where a perk's text is cut in two. */
const GAP = '|';

/** A perk's text, with `value` set off in it. */
export function perkText(perk: Perk, value: ComponentChildren): VNode {
  const [before, after] = describePerk(perk, GAP).split(GAP);
  return (
    <>
      {before}
      <b class="rush-value">{value}</b>
      {after}
    </>
  );
}

function change({ perk, level }: Card, owned: number): VNode {
  return (
    <>
      {owned > 0 && <span>{at(perk.values, owned - 1)} → </span>}
      {at(perk.values, level - 1)}
    </>
  );
}

/** The pair that a new perk could begin, while there would be a slot for its other half. */
function prospect(rush: Rush, perk: Perk): ComponentChildren {
  const { pairs, draft } = rush.rules;
  const hasRoom = levelOf(rush, perk) === 0 && ownedPerks(rush).length + 2 <= draft.slots;
  const partner = pairs.find(({ of }) => of.includes(perk.id))?.of.find((id) => id !== perk.id);
  if (!hasRoom || !partner) return null;
  return (
    <span class="rush-prospect">
      <Picture drawing={ICONS[partner]} /> Pairs with {perkOf(rush.rules, partner).name}
    </span>
  );
}

function pairing(rush: Rush, { perk, pair }: Card): ComponentChildren {
  if (!pair) return prospect(rush, perk);
  return (
    <span class="rush-prize">
      <Picture drawing={ICONS[pair.id]} />
      <span>
        <strong>Makes {pair.name}</strong> <small>{pair.text}</small>
      </span>
    </span>
  );
}

function price(state: RushState, cost: number): VNode {
  const spare = state.paddle.width - state.rules.paddle.minWidth;
  return (
    <span class={cost > 0 ? 'rush-price' : 'rush-price is-free'}>
      {canAfford(state, cost) ? paddleShape(state, -cost) : <small>Only {spare} px to spare</small>}
      <strong>{describePrice(cost)}</strong>
    </span>
  );
}

export function perkFace(state: RushState, card: Card, place: number): VNode {
  const { perk, level, cost } = card;
  const owned = levelOf(state.rush, perk);
  const standing =
    owned > 0 ? `Level ${owned} → ${level}` : level > 1 ? `New, level ${level}` : 'New';
  return (
    <>
      <span class="rush-tab">{FAMILY_LOOKS[perk.family].name}</span>
      <Picture drawing={ICONS[perk.id]} class="rush-icon" />
      <strong class="rush-name">{perk.name}</strong>
      <span class="rush-level">
        {standing} {pips(perk, owned, level)}
      </span>
      <span class="rush-does">{perkText(perk, change(card, owned))}</span>
      {pairing(state.rush, card)}
      {price(state, cost)}
      <Hint of={`pick${place + 1}`} />
    </>
  );
}
