import '../../../../../kit/ui/compact.css';
import './paths.css';
import type { VNode } from 'preact';
import type { ChoiceProps } from '../../../../../kit/game-view.ts';
import { pressOf, usePickKeys } from '../../../../../kit/ui/choice.tsx';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { Hint } from '../../../../../kit/ui/prompts.tsx';
import { actAt, actNumber } from '../../../sim/ascent/acts.ts';
import type { AscentState, Path } from '../../../sim/ascent/state.ts';
import { PICK } from '../../../sim/buttons.ts';
import { HAZARD_ICONS, REWARD_ICONS } from '../../ascent/icons/index.ts';
import { CardButton, ChoiceMenu } from '../card-parts.tsx';
import { describeReward } from './course-words.ts';
import { hazardWords } from './threat-words.ts';

interface PathsProps extends Omit<ChoiceProps<AscentState>, 'ticks'> {
  readonly paths: readonly Path[];
}

function nextAct({ ascent, rules, wave }: AscentState): string {
  const next = wave.number + 1;
  return `Act ${actNumber(rules.waves, next)}: ${actAt(ascent.rules, rules.waves, next).name}`;
}

/** Health is hidden with the HUD on a small screen, and decides whether healing is worth having. */
function promptOf({ ascent, player, stats }: AscentState): string {
  const warning = ascent.perils.doublesHazards ? ' Both hazards come, whichever you take.' : '';
  return `Choose your path. You have ${Math.ceil(player.health)} of ${stats.maxHealth} health.${warning}`;
}

export function describePaths(state: AscentState, paths: readonly Path[]): string {
  const ways = paths.map(
    ({ hazard, reward }) => `${hazardWords(state.rules, hazard).name}, with ${reward.name}`,
  );
  return `${nextAct(state)}. Choose your path: ${ways.join('; or ')}.`;
}

function face({ rules }: AscentState, { hazard, reward }: Path, place: number): VNode {
  const { name, does } = hazardWords(rules, hazard);
  return (
    <>
      <span class="path-part path-hazard">
        <Picture drawing={HAZARD_ICONS[hazard]} />
        <small>Hazard</small>
        <strong>{name}</strong>
        <span>{does}</span>
      </span>
      <span class="path-part path-reward">
        <Picture drawing={REWARD_ICONS[reward.id]} />
        <small>Reward</small>
        <strong>{reward.name}</strong>
        <span>{describeReward(reward)}</span>
      </span>
      <Hint of={`pick${place + 1}`} />
    </>
  );
}

export function Paths({ state, paths, choose }: PathsProps): VNode {
  const pick = (button: number): void => choose(pressOf(button));
  usePickKeys(PICK.slice(0, paths.length), pick);
  return (
    <ChoiceMenu state={state} label="Choose a path" class="paths">
      <h2>{nextAct(state)}</h2>
      <p>{promptOf(state)}</p>
      <div class="cards">
        {paths.map((path, place) => (
          <CardButton key={path.hazard} place={place} class={`path ${path.hazard}`} onPick={pick}>
            {face(state, path, place)}
          </CardButton>
        ))}
      </div>
    </ChoiceMenu>
  );
}
