/** How the numbers grow from wave to wave. */

import { lerp, power, roundHalfUp } from '../../../engine/maths.ts';
import type { EnemyRow } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import { isBoss } from '../rules/roles.ts';
import type { Curve } from '../rules/waves.ts';
import type { State, Wave } from './state.ts';

export interface Scale {
  readonly health: number;
  readonly damage: number;
  readonly speed: number;
}

export function isSwarm(rules: Rules, wave: number): boolean {
  return wave > rules.waves.lastWave;
}

export function isBossWave(rules: Rules, wave: number): boolean {
  return wave % rules.waves.bossEvery === 0 && !isSwarm(rules, wave);
}

/** A kind that is unlocked in a wave where a boss comes alone has to wait for the next. */
export function firstAppearance(rules: Rules, row: EnemyRow, wavesSooner = 0): number {
  if (isBoss(row)) return row.firstWave;
  const firstWave = Math.max(1, row.firstWave - wavesSooner);
  const hasMinions = !rules.ascent && firstWave >= rules.waves.bothBossesFrom;
  return isBossWave(rules, firstWave) && !hasMinions ? firstWave + 1 : firstWave;
}

function stepsAt(rules: Rules, wave: number): number {
  return Math.floor((wave - 1) / rules.waves.wavesPerStep);
}

function along({ linear, quadratic, cap }: Curve, steps: number): number {
  return Math.min(cap, 1 + steps * linear + steps * steps * quadratic);
}

function waveScale(rules: Rules, wave: number): Scale {
  const steps = stepsAt(rules, wave);
  const { health, damage, speed } = rules.waves;
  return { health: along(health, steps), damage: along(damage, steps), speed: along(speed, steps) };
}

export function swarmTier({ rules, wave }: State): number {
  return Math.floor(wave.ticks / rules.swarm.tierTicks);
}

export function swarmBonus({ swarm }: Rules, tier: number): number {
  return tier * swarm.linearBonus + tier * (tier - 1) * swarm.quadraticBonus;
}

/** How long an enemy that arrives now cannot be hurt. */
export function arrivalWardTicks(state: State): number {
  const { rules, wave } = state;
  if (!isSwarm(rules, wave.number)) return 0;
  return (
    Math.max(0, swarmTier(state) - rules.swarm.lastUnwardedTier) * rules.swarm.wardTicksPerTier
  );
}

/** The multipliers for an enemy that appears now. */
export function scaleFor(state: State, row: EnemyRow): Scale {
  const scale = scaleByWave(state, row);
  if (!state.ascent) return scale;
  const { enemyHealth, enemyDamage } = state.ascent.perils;
  return {
    health: scale.health * (1 + enemyHealth / 100),
    damage: scale.damage * (1 + enemyDamage / 100),
    speed: scale.speed,
  };
}

/** For harm that is no enemy's. */
export function hazardDamageScale({ rules, wave }: State): number {
  return waveScale(rules, wave.number).damage;
}

function scaleByWave(state: State, row: EnemyRow): Scale {
  const { rules, wave } = state;
  if (isSwarm(rules, wave.number)) {
    const last = waveScale(rules, rules.waves.lastWave);
    const factor = 1 + swarmBonus(rules, swarmTier(state));
    return {
      health: last.health * factor,
      damage: last.damage * factor,
      speed: Math.min(rules.waves.speed.cap, last.speed * factor),
    };
  }

  const scale = waveScale(rules, wave.number);
  if (!isBoss(row)) return scale;
  const tier = Math.max(0, Math.floor(wave.number / rules.waves.bossEvery) - 1);
  return { ...scale, health: scale.health * (1 + tier * rules.waves.bossHealthPerTier) };
}

/** The size of a wave without bosses. */
export function enemyCount({ waves }: Rules, wave: number): number {
  return Math.min(
    waves.maxCount,
    roundHalfUp(waves.firstCount * power(waves.countGrowth, wave - 1)),
  );
}

/** The gap after the arrival that was just announced: slow at first, and fastest at the last. */
export function waveIntervalMs(rules: Rules, wave: Wave): number {
  const { startIntervalMs, startIntervalStepMs, lowestStartIntervalMs, endIntervalMs } =
    rules.waves;
  const start = Math.max(
    lowestStartIntervalMs,
    startIntervalMs - stepsAt(rules, wave.number) * startIntervalStepMs,
  );
  const gapsBefore = wave.size - wave.waiting.length - 1;
  return lerp(start, endIntervalMs, gapsBefore / Math.max(1, wave.size - 2));
}

export function swarmIntervalMs({ swarm }: Rules, tier: number): number {
  return Math.max(swarm.lowestIntervalMs, swarm.firstIntervalMs - tier * swarm.intervalStepMs);
}

export function xpDropped({ loot }: Rules, wave: number, row: EnemyRow): number {
  const base = isBoss(row) ? loot.xp * loot.bossXpFactor : loot.xp;
  return roundHalfUp(base * (1 + loot.xpGrowthPerWave * (wave - 1)));
}

/** The XP that it takes to leave a level. */
export function levelCost({ loot }: Rules, level: number): number {
  return roundHalfUp(loot.firstLevelCost * power(loot.levelCostGrowth, level - 1));
}
