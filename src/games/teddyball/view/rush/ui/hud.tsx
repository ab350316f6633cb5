import './hud.css';
import type { VNode } from 'preact';
import type { StateProps } from '../../../../../kit/game-view.ts';
import { formatNumber, formatPercent } from '../../../../../kit/ui/format.ts';
import { Meter } from '../../../../../kit/ui/meter.tsx';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { parTicksOf } from '../../../sim/queries.ts';
import {
  isOvertime,
  scoreFactorOf,
  streakDamageOf,
  streakPerkOf,
} from '../../../sim/rush/queries.ts';
import type { Rush, RushState } from '../../../sim/rush/state.ts';
import { clock, hudOf } from '../../ui/hud.tsx';
import { REWARD_ICONS } from '../icons/index.ts';
import { build } from './build.tsx';
import { dailyTwistsShown } from './daily-twists.tsx';
import { isNearPar, rushBanner, rushHint } from './prompts.tsx';
import { describeReward } from './words.ts';

function streakGauge(rush: Rush): VNode {
  const { streak } = rush.play;
  const { most, scoreShare } = rush.rules.gear.streak;
  return (
    <div class="rush-gauge is-streak">
      <small>Streak</small>
      <Meter label="Streak" value={streak} max={most}>
        {streak}
      </Meter>
      <span>+{streakDamageOf(rush)} damage</span>
      <span class="rush-detail">+{formatPercent(streak * scoreShare)} points</span>
    </div>
  );
}

function placeGauge({ rush, table, number }: RushState): VNode {
  const par = parTicksOf(table);
  return (
    <div class="rush-gauge is-place">
      <small>Table</small>
      <strong>
        {number}/{rush.rules.stages.length}
      </strong>
      <Meter
        class={isNearPar(table) ? 'is-low' : undefined}
        label="Time to par"
        value={Math.max(0, par - table.clock)}
        max={par}
      />
      {rush.danger > 0 && <span>Danger {rush.danger}</span>}
      {dailyTwistsShown(rush).map(({ id, name }) => (
        <span key={id}>{name}</span>
      ))}
    </div>
  );
}

function gauges(state: RushState): VNode {
  const { rush } = state;
  const { reward, family } = rush.way;
  return (
    <>
      {placeGauge(state)}
      <div class="rush-gauge is-factor">
        <small>Points</small>
        <strong>×{formatNumber(scoreFactorOf(state))}</strong>
      </div>
      {streakPerkOf(rush) && streakGauge(rush)}
      <div class="rush-gauge is-reward">
        <Picture drawing={REWARD_ICONS[reward.id]} />
        <small>{reward.name}</small>
        <span class="rush-detail">{describeReward(reward, family)}</span>
      </div>
    </>
  );
}

export function Hud({ state }: StateProps<RushState>): VNode {
  const { rush, table, number } = state;
  const isFraying = isOvertime(table) && table.cheerTicks === null;
  return hudOf(state, {
    title: `${number}/${rush.rules.stages.length} · ${table.level.name}`,
    isHidden: rush.choice !== null,
    clock: isFraying ? <strong class="teddy-clock rush-overtime">Overtime</strong> : clock(state),
    hint: rushHint(state),
    rest: (
      <>
        {isFraying && <div class="rush-alarm" />}
        <div class="rush-sides">
          <div class="rush-band is-left">{build(state)}</div>
          <div class="rush-band is-right">{gauges(state)}</div>
        </div>
        {rushBanner(state)}
      </>
    ),
  });
}
