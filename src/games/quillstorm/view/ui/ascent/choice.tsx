import type { ComponentChildren } from 'preact';
import type { ChoiceProps } from '../../../../../kit/game-view.ts';
import type { Upgrade } from '../../../rules/upgrades.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import { stacksOf } from '../../../sim/stats.ts';
import { headingOf } from '../offer-text.ts';
import { Draft } from './offer.tsx';
import { describePaths, Paths } from './paths.tsx';
import { describeSummit, Summit } from './summit.tsx';

export function Choice({ state, ticks, choose }: ChoiceProps<AscentState>): ComponentChildren {
  const { offer } = state;
  const { fork } = state.ascent;
  if (offer) return <Draft state={state} offer={offer} choose={choose} />;
  if (fork?.kind === 'paths') return <Paths state={state} paths={fork.paths} choose={choose} />;
  return <Summit state={state} ticks={ticks} choose={choose} />;
}

function describeCard(state: AscentState, card: Upgrade): string {
  if (card.evolvesFrom) return `${card.name}, an evolution`;
  const owned = stacksOf(state, card);
  return `${card.name}, ${owned === 0 ? 'new' : `level ${owned + 1}`}`;
}

/** Each card reads out the rest when it takes the focus. */
export function describeChoice(state: AscentState): string {
  const { offer } = state;
  const { fork } = state.ascent;
  if (offer)
    return `${headingOf(state)} On offer: ${offer.cards.map((card) => describeCard(state, card)).join('; ')}.`;
  return fork?.kind === 'paths' ? describePaths(state, fork.paths) : describeSummit(state);
}
