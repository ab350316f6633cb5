import './fork.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../../engine/lists.ts';
import type { ChoiceProps } from '../../../../../kit/game-view.ts';
import { pressOf, usePickKeys } from '../../../../../kit/ui/choice.tsx';
import { asSentence } from '../../../../../kit/ui/format.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { Hint } from '../../../../../kit/ui/prompts.tsx';
import type { Level } from '../../../level/level.ts';
import { bossOf } from '../../../rules/bosses.ts';
import type { Rules } from '../../../rules/index.ts';
import { PICK } from '../../../sim/buttons.ts';
import type { Fork, RushState, Way } from '../../../sim/rush/state.ts';
import { BOSS_ART } from '../../art/bosses/index.ts';
import { TWIST_ICONS } from '../../art/icons.ts';
import { PALETTES } from '../../art/palettes.ts';
import { previewOf } from '../../art/preview.ts';
import { REWARD_ICONS } from '../icons/index.ts';
import { build } from './build.tsx';
import { course } from './course.tsx';
import { dailyTwistList } from './daily-twists.tsx';
import { CardButton, RushMenu } from './menu.tsx';
import { paddleBar } from './paddle-bar.tsx';
import { describePar, describeReward, describeStage, describeTwist, worldOf } from './words.ts';

const CALM_COLOUR = '#4fd8c4';
const WILD_COLOUR = '#ff7a6b';

interface ForkProps extends ChoiceProps<RushState> {
  readonly fork: Fork;
}

function TablePicture({ rules, level }: { readonly rules: Rules; readonly level: Level }): VNode {
  const drawing = useMemo(
    () => previewOf(rules, { ...level, pieces: level.pieces.filter(({ hidden }) => !hidden) }),
    [rules, level],
  );
  return <Picture drawing={drawing} class="rush-preview" isWide />;
}

function facts(rules: Rules, { level, isWild }: Way): VNode {
  const { twist } = level;
  const { id } = worldOf(rules, level);
  // "No twist" would belie a daily's.
  const namesTwist = twist !== 'none' || rules.rush?.inForce.length === 0;
  return (
    <span class="rush-facts">
      {level.goal === 'boss' && (
        <span>
          <Picture drawing={BOSS_ART[id].idle} /> {bossOf(rules.bosses, id).name}
        </span>
      )}
      {namesTwist && (
        <span>
          {twist !== 'none' && twist !== 'chaos' && <Picture drawing={TWIST_ICONS[twist]} />}
          {describeTwist(level)}
        </span>
      )}
      {level.pieces.some(({ hidden }) => hidden) && <span>Hidden parts</span>}
      {isWild && <span>Faster ball</span>}
      <span>{describePar(level)}</span>
    </span>
  );
}

function wayFace(rules: Rules, way: Way, place: number): VNode {
  const { level, isWild, reward, family } = way;
  return (
    <>
      <span class="rush-tab">{isWild ? 'Wild' : 'Calm'}</span>
      <TablePicture rules={rules} level={level} />
      <strong class="rush-name">{level.name}</strong>
      {facts(rules, way)}
      <span class="rush-prize">
        <Picture drawing={REWARD_ICONS[reward.id]} />
        <span>
          <strong>{reward.name}</strong> {describeReward(reward, family)}
        </span>
      </span>
      <Hint of={`pick${place + 1}`} />
    </>
  );
}

export function ForkMenu({ state, fork: { ways }, choose }: ForkProps): VNode {
  const { rules, number } = state;
  const world = worldOf(rules, at(ways, 0).level);
  const { deep, dusk } = PALETTES[world.id];
  const pick = (button: number): void => choose(pressOf(button));
  usePickKeys(PICK.slice(0, ways.length), pick);

  return (
    <RushMenu state={state} label="Choose a table" class="rush-fork">
      <div class="rush-head">
        <h2>{world.name}</h2>
        <p>{asSentence(describeStage(state))} Choose your way.</p>
      </div>
      {(number === 1 && dailyTwistList(state.rush)) || course(rules, number)}
      <div class="rush-cards" style={{ '--deep': deep, '--dusk': dusk }}>
        {ways.map((way, place) => (
          <CardButton
            key={place}
            place={place}
            class="is-way"
            colour={way.isWild ? WILD_COLOUR : CALM_COLOUR}
            onPick={() => pick(at(PICK, place))}
          >
            {wayFace(rules, way, place)}
          </CardButton>
        ))}
      </div>
      <div class="rush-holdings">
        {build(state)}
        {paddleBar(state)}
      </div>
    </RushMenu>
  );
}
