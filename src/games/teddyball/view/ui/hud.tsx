import './hud.css';
import type { ComponentChildren, VNode } from 'preact';
import { keysOf } from '../../../../engine/lists.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import type { StateProps } from '../../../../kit/game-view.ts';
import { formatNumber, formatTicks } from '../../../../kit/ui/format.ts';
import { Meter } from '../../../../kit/ui/meter.tsx';
import { Picture } from '../../../../kit/ui/picture.tsx';
import { bossPhaseOf, isBonus, paddleCondition, parTicksOf } from '../../sim/queries.ts';
import type { Boss, State } from '../../sim/state.ts';
import { POWER_UP_ART } from '../art/badges.ts';
import { PALETTES } from '../art/palettes.ts';
import { bannerFor } from './banner.tsx';
import { hintFor } from './hints.tsx';
import { POWER_UP_LORE } from './lore.ts';

function bossBar(boss: Boss): VNode {
  const { name, phases, isReborn } = boss.rules;
  const hitsFrom = (phase: number): number =>
    phases.slice(phase).reduce((sum, { hits }) => sum + hits, 0);
  const left = boss.hits + (isReborn ? 0 : hitsFrom(boss.phase + 1));
  const full = isReborn ? bossPhaseOf(boss).hits : hitsFrom(0);
  return (
    <Meter class="teddy-boss" label={`${name}’s health`} value={left} max={full}>
      <span>{name}</span>
      <span class="teddy-attack">{boss.windup && `${boss.windup.attack.name}!`}</span>
    </Meter>
  );
}

function title({ rules, table, number }: State): string {
  const { name } = table.level;
  return rules.isCustom ? name : `${isBonus(table) ? 'Bonus' : number} · ${name}`;
}

function powers({ rules, table }: State): VNode[] {
  return keysOf(table.powers)
    .filter((kind) => table.powers[kind] > 0)
    .map((kind) => (
      <span
        key={kind}
        class="teddy-power"
        role="img"
        aria-label={POWER_UP_LORE[kind].name}
        style={{
          '--left': (table.powers[kind] / (rules.powerUps.durations[kind] ?? 1)).toFixed(2),
        }}
      >
        <Picture drawing={POWER_UP_ART[kind]} />
      </span>
    ));
}

export function clock({ rules, table }: State): VNode {
  if (isBonus(table)) {
    const ticksLeft = rules.flow.bonusTicks - table.clock;
    return <strong class="teddy-clock">{formatTicks(ticksLeft + TICKS_PER_SECOND - 1)}</strong>;
  }
  const par = parTicksOf(table);
  return (
    <strong class={table.clock < par ? 'teddy-clock' : 'teddy-clock is-late'}>
      {formatTicks(table.clock)} <small>par {formatTicks(par)}</small>
    </strong>
  );
}

/** From the width at which the game ends to the level's starting one. */
function health(state: State): VNode {
  const { rules, paddle, table } = state;
  const { minWidth } = rules.paddle;
  return (
    <Meter
      class={`teddy-health is-${paddleCondition(state)}`}
      label="Paddle"
      value={Math.max(0, paddle.width - minWidth)}
      max={Math.max(paddle.width, table.difficulty.paddleWidth) - minWidth}
    >
      {paddle.width}
    </Meter>
  );
}

/** What a mode fills the HUD with. */
interface HudParts {
  /** A boss's bar takes its place. */
  readonly title: ComponentChildren;
  readonly clock: ComponentChildren;
  readonly hint: ComponentChildren;
  /** Laid over the table, or beside it. */
  readonly rest: ComponentChildren;
  readonly isHidden?: boolean;
}

export function hudOf(state: State, parts: HudParts): VNode {
  const { table, score } = state;
  return (
    <div
      class="teddy-hud"
      aria-hidden={parts.isHidden}
      style={{ '--accent': PALETTES[table.world.id].accent }}
    >
      <div class="teddy-bar">
        <div>
          <strong class="teddy-score" data-testid="score">
            {formatNumber(score)}
          </strong>
          {table.combo > 1 && <strong class="teddy-combo">×{table.combo}</strong>}
          <span class="teddy-powers">{powers(state)}</span>
        </div>
        {table.boss ? (
          bossBar(table.boss)
        ) : (
          <strong class="teddy-title" data-testid="progress">
            {parts.title}
          </strong>
        )}
        <div>
          {parts.clock}
          {health(state)}
        </div>
      </div>
      {parts.rest}
      {parts.hint && <p class="teddy-hint">{parts.hint}</p>}
    </div>
  );
}

export function Hud({ state }: StateProps<State>): VNode {
  return hudOf(state, {
    title: title(state),
    clock: clock(state),
    hint: hintFor(state),
    rest: bannerFor(state),
  });
}
