import './cards.css';
import type { VNode } from 'preact';
import { NO_INPUT } from '../../../../engine/input.ts';
import { at } from '../../../../engine/lists.ts';
import type { ChoiceProps } from '../../../../kit/game-view.ts';
import { Menu } from '../../../../kit/ui/menu.tsx';
import { Hint, useKeysOf } from '../../../../kit/ui/prompts.tsx';
import { useShortcuts } from '../../../../kit/ui/use-shortcuts.ts';
import type { Upgrade } from '../../rules/upgrades.ts';
import { PICK } from '../../sim/buttons.ts';
import type { State } from '../../sim/state.ts';
import { stacksOf, statsWith, withUpgrade } from '../../sim/stats.ts';
import { headingOf } from './offer-text.ts';
import { describeEffects, STAT_LABELS, statNotes } from './stat-labels.ts';
import { mainStatOf, UpgradeIcon } from './upgrade-icon.tsx';

interface CardProps {
  readonly state: State;
  readonly upgrade: Upgrade;
  readonly index: number;
  readonly onPick: () => void;
}

/** An offer that follows another need only outlast a double click. */
const DOUBLE_CLICK_MS = 250;

/** A pick cannot be undone, and a late jump is likelier than a choice made with Space. */
function keepSpaceForJumping(event: KeyboardEvent): void {
  if (event.code === 'Space') event.preventDefault();
}

function Card({ state, upgrade, index, onPick }: CardProps): VNode {
  const after = statsWith(state.rules, withUpgrade(state.build, upgrade));
  const owned = stacksOf(state, upgrade);

  return (
    <button
      type="button"
      class={`card ${upgrade.rarity}`}
      style={{ '--place': index }}
      onClick={onPick}
      onKeyDown={keepSpaceForJumping}
    >
      <span class="card-rarity">{upgrade.rarity}</span>
      <UpgradeIcon upgrade={upgrade} />
      <strong class="card-name">{upgrade.name}</strong>
      <span class="card-effects">
        {describeEffects(upgrade).map(({ stat, isPenalty }) => {
          const { name, show } = STAT_LABELS[stat];
          return (
            <span key={stat} class={isPenalty ? 'card-effect penalty' : 'card-effect'}>
              <span>{name}</span>
              <span>
                {show(state.stats[stat])} → <b>{show(after[stat])}</b>
              </span>
            </span>
          );
        })}
      </span>
      <span class="card-note">{statNotes(state.rules)[mainStatOf(upgrade)]}</span>
      <span class="card-foot">
        <Hint of={`pick${index + 1}`} />
        {owned > 0 && `You have ${owned}${upgrade.maxStacks ? ` of ${upgrade.maxStacks}` : ''}`}
      </span>
    </button>
  );
}

export function Cards({ state, choose }: ChoiceProps<State>): VNode {
  const pick = (index: number) => (): void => choose([{ ...NO_INPUT, buttons: at(PICK, index) }]);
  useShortcuts(useKeysOf({ pick1: pick(0), pick2: pick(1), pick3: pick(2) }));
  const followsAPick = state.events.some(({ type }) => type === 'chose');
  const queued = state.queuedOffers.length;

  return (
    <Menu
      label="Choose an upgrade"
      class="offer"
      interrupts
      guardMs={followsAPick ? DOUBLE_CLICK_MS : undefined}
    >
      <h2>{headingOf(state)}</h2>
      <p>Choose an upgrade{queued > 0 && ` (${queued} more to come)`}</p>
      <div class="cards">
        {state.offer?.cards.map((upgrade, index) => (
          <Card
            key={upgrade.id}
            state={state}
            upgrade={upgrade}
            index={index}
            onPick={pick(index)}
          />
        ))}
      </div>
    </Menu>
  );
}
