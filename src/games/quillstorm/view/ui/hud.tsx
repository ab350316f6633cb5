import './hud.css';
import type { ComponentChildren, VNode } from 'preact';
import { seconds } from '../../../../engine/time.ts';
import type { StateProps } from '../../../../kit/game-view.ts';
import { formatNumber, formatTicks } from '../../../../kit/ui/format.ts';
import { Meter } from '../../../../kit/ui/meter.tsx';
import { Picture } from '../../../../kit/ui/picture.tsx';
import type { QuillStateId } from '../../rules/player.ts';
import { changesArena } from '../../sim/arena.ts';
import { isBossWave, isSwarm, levelCost, swarmBonus, swarmTier } from '../../sim/scaling.ts';
import type { State } from '../../sim/state.ts';
import { canShoot, quillStateOf, wholeQuills } from '../../sim/stats.ts';
import { enemiesLeft } from '../../sim/waves.ts';
import { HEART_ICON, ICON_ART } from '../art/icons.ts';
import { hintFor } from './hints.tsx';
import { news } from './news.tsx';
import { isInPeril } from './peril.ts';

const BANNER_TICKS = seconds(1.7);

const COAT_NAMES: Readonly<Record<QuillStateId, string>> = {
  full: 'Full',
  patchy: 'Patchy',
  sparse: 'Sparse',
  naked: 'Naked!',
};

// Preact passes over an element that it is given again.
const HEART = <Picture drawing={HEART_ICON} />;
const SHIELD = <Picture drawing={ICON_ART.shields} />;
const QUILLS = <Picture drawing={ICON_ART.projectiles} />;

function vitals(state: State): VNode {
  const { player, stats } = state;
  const coat = quillStateOf(state).id;
  return (
    <div class="hud-vitals">
      {HEART}
      <Meter class="health" label="Health" value={player.health} max={stats.maxHealth}>
        <span>
          {Math.ceil(player.health)} / {stats.maxHealth}
        </span>
        {stats.shields > 0 && (
          <span class="hud-shields">
            {SHIELD}
            {player.shields}
          </span>
        )}
      </Meter>
      {QUILLS}
      <Meter
        class={`quills ${canShoot(state) ? coat : 'empty'}`}
        label="Quills"
        value={player.quills}
        max={stats.maxQuills}
      >
        <span>
          {wholeQuills(state)} / {stats.maxQuills}
        </span>
        <span>{COAT_NAMES[coat]}</span>
      </Meter>
    </div>
  );
}

export function progressOf(state: State): string {
  const { rules, wave } = state;
  if (!isSwarm(rules, wave.number))
    return `Wave ${wave.number} of ${rules.waves.lastWave} · ${enemiesLeft(state)} left`;
  return `Swarm ${formatTicks(wave.ticks)} · foes ${formatNumber(1 + swarmBonus(rules, swarmTier(state)))}× as strong`;
}

export function isWaveOpening({ wave }: State): boolean {
  return wave.stage === 'fighting' && wave.ticks <= BANNER_TICKS;
}

export function bannerOf(state: State): ComponentChildren {
  const { rules, wave, arena } = state;
  if (!isWaveOpening(state)) return null;
  const swarm = isSwarm(rules, wave.number);
  const boss = isBossWave(rules, wave.number);
  const arenaName = rules.arenas.layouts.find(({ id }) => id === arena.id)?.name;
  return (
    <div key={wave.number} class={swarm || boss ? 'hud-banner dire' : 'hud-banner'}>
      <strong>{swarm ? 'The Swarm' : `Wave ${wave.number}`}</strong>
      {swarm && <p>Last as long as you can</p>}
      {boss && <p>Something big is coming</p>}
      {!swarm && changesArena(rules, wave.number) && <p>{arenaName} arena</p>}
    </div>
  );
}

function bossBars({ enemies }: State): VNode[] {
  return enemies
    .filter(({ isBoss }) => isBoss)
    .map(({ id, kind, row, health, maxHealth, phase, invulnerableTicks }) => (
      <Meter
        key={id}
        class={invulnerableTicks > 0 ? 'boss warded' : `boss ${kind}`}
        label={row.name}
        value={health}
        max={maxHealth}
      >
        <span>{row.name}</span>
        <span>Phase {phase + 1}</span>
      </Meter>
    ));
}

/** What differs from mode to mode. */
interface HudParts {
  readonly progress: string;
  readonly hint: ComponentChildren;
  /** A line beneath the progress. */
  readonly conditions?: string;
  readonly children: ComponentChildren;
}

export function HudFrame({
  state,
  progress,
  conditions,
  hint,
  children,
}: StateProps<State> & HudParts): VNode {
  return (
    <div class="hud">
      {isInPeril(state) && <div class="hud-peril" />}
      {vitals(state)}
      <div class="hud-bosses">{bossBars(state)}</div>
      <div class="hud-score">
        <strong data-testid="score">{formatNumber(state.score)}</strong>
        <p data-testid="progress">{progress}</p>
        {conditions && <p class="hud-conditions">{conditions}</p>}
      </div>
      {children}
      {!state.offer && news(state)}
      <Meter
        class="xp"
        label="Experience"
        value={state.xp}
        max={levelCost(state.rules, state.level)}
      >
        <span>Level {state.level}</span>
        {!state.offer && state.queuedOffers.length > 0 && (
          <span>+{state.queuedOffers.length} to pick</span>
        )}
      </Meter>
      {hint && <p class="hud-hint">{hint}</p>}
    </div>
  );
}

export function Hud({ state, ticks }: StateProps<State>): VNode {
  return (
    <HudFrame state={state} ticks={ticks} progress={progressOf(state)} hint={hintFor(state)}>
      {bannerOf(state)}
    </HudFrame>
  );
}
