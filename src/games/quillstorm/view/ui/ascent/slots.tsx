import './slots.css';
import type { VNode } from 'preact';
import type { Upgrade } from '../../../rules/upgrades.ts';
import { isAtFullLevel, slotCount, slottedCards } from '../../../sim/ascent/slots.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import { stacksOf } from '../../../sim/stats.ts';
import { UpgradeIcon } from '../upgrade-icon.tsx';

/** It gives a card its colour. */
export function kindOf({ evolvesFrom, rarity }: Upgrade): string {
  return evolvesFrom ? 'evolution' : rarity;
}

function slot(state: AscentState, card: Upgrade): VNode {
  const level = stacksOf(state, card);
  const name = card.evolvesFrom ? card.name : `${card.name}, level ${level} of ${card.maxStacks}`;
  return (
    <li
      key={card.id}
      class={kindOf(card)}
      title={name}
      data-full={isAtFullLevel(state.build, card)}
      data-offered={state.offer?.cards.includes(card)}
    >
      <UpgradeIcon upgrade={card} />
      {!card.evolvesFrom && <b aria-hidden="true">{level}</b>}
      <span class="spoken">{name}</span>
    </li>
  );
}

export function slots(state: AscentState): VNode {
  const cards = slottedCards(state.rules, state.build);
  const count = slotCount(state.ascent);
  return (
    <ul class="slots" aria-label={`${cards.length} of ${count} slots filled`}>
      {cards.map((card) => slot(state, card))}
      {Array.from({ length: count - cards.length }, (_, place) => (
        <li key={place} class="is-empty" aria-hidden="true" />
      ))}
    </ul>
  );
}
