import type { VNode } from 'preact';
import type { ChoiceProps } from '../../../../kit/game-view.ts';
import { pressOf, usePickKeys } from '../../../../kit/ui/choice.tsx';
import { Hint } from '../../../../kit/ui/prompts.tsx';
import type { Upgrade } from '../../rules/upgrades.ts';
import { PICK } from '../../sim/buttons.ts';
import type { State } from '../../sim/state.ts';
import { previewOf, stacksOf } from '../../sim/stats.ts';
import { CardButton, ChoiceMenu, changeList } from './card-parts.tsx';
import { headingOf, promptOf } from './offer-text.ts';
import { statChanges, statNotes } from './stat-labels.ts';
import { mainStatOf, UpgradeIcon } from './upgrade-icon.tsx';

function face(state: State, upgrade: Upgrade, place: number): VNode {
  const owned = stacksOf(state, upgrade);
  return (
    <>
      <span class="card-rarity">{upgrade.rarity}</span>
      <UpgradeIcon upgrade={upgrade} />
      <strong class="card-name">{upgrade.name}</strong>
      {changeList(statChanges(upgrade, state.stats, previewOf(state, upgrade).stats))}
      <span class="card-note">{statNotes(state.rules)[mainStatOf(upgrade)]}</span>
      <span class="card-foot">
        <Hint of={`pick${place + 1}`} />
        {owned > 0 && `You have ${owned}${upgrade.maxStacks ? ` of ${upgrade.maxStacks}` : ''}`}
      </span>
    </>
  );
}

export function Cards({ state, choose }: ChoiceProps<State>): VNode {
  const cards = state.offer?.cards ?? [];
  const pick = (button: number): void => choose(pressOf(button));
  usePickKeys(PICK.slice(0, cards.length), pick);

  return (
    <ChoiceMenu state={state} label="Choose an upgrade">
      <h2>{headingOf(state)}</h2>
      <p>{promptOf(state)}</p>
      <div class="cards">
        {cards.map((upgrade, place) => (
          <CardButton key={upgrade.id} place={place} class={upgrade.rarity} onPick={pick}>
            {face(state, upgrade, place)}
          </CardButton>
        ))}
      </div>
    </ChoiceMenu>
  );
}
