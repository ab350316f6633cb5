import { dealt, type Luck } from '../../../engine/luck.ts';
import { milliseconds } from '../../../engine/time.ts';
import { NO_PERILS, type Perils } from '../rules/ascent.ts';
import type { Rules } from '../rules/index.ts';
import { arenaForWave, changesArena } from './arena.ts';
import { announce } from './arrival-marks.ts';
import { ascentSystems } from './ascent/link.ts';
import { isAscent } from './ascent/state.ts';
import { emit } from './events.ts';
import { AIRBORNE, FLOOR, feetOf } from './physics.ts';
import { healPlayer } from './player-health.ts';
import { randomKind, roster } from './roster.ts';
import {
  arrivalWardTicks,
  isBossWave,
  isSwarm,
  swarmIntervalMs,
  swarmTier,
  waveIntervalMs,
} from './scaling.ts';
import type { State, Wave } from './state.ts';

export function planWave(
  rules: Rules,
  luck: Luck,
  number: number,
  perils: Perils = NO_PERILS,
): Wave {
  const waiting = roster(rules, dealt(luck, 'roster', number), number, perils.wavesSooner);
  return {
    number,
    size: waiting.length,
    waiting,
    stage: 'fighting',
    ticks: 0,
    nextArrivalTicks: rules.waves.introTicks,
    nextTurn: 0,
    elites: rules.ascent
      ? ascentSystems().planElites(
          rules.ascent,
          rules.waves,
          luck,
          { number, size: waiting.length },
          perils,
        )
      : [],
    elitesKilled: 0,
  };
}

export function enemiesLeft({ wave, arrivals, enemies }: State): number {
  return wave.waiting.length + arrivals.length + enemies.length;
}

/** The only place where a wave changes its stage, so two can never run together. */
export function stepWave(state: State): void {
  const { wave, rules } = state;
  wave.ticks++;

  if (isSwarm(rules, wave.number)) {
    stepSwarm(state);
  } else if (wave.stage === 'fighting') {
    sendNext(state);
    if (enemiesLeft(state) === 0) clearWave(state);
  } else if (wave.stage === 'clearing') {
    if (state.drops.length > 0 || wave.ticks < rules.waves.clearTicks) return;
    wave.stage = 'done';
    // In Ascent a boss's chest takes the place of its wave's offer.
    if (!state.ascent || !isBossWave(rules, wave.number)) state.queuedOffers.push('wave');
  }
}

function sendNext(state: State): void {
  const { wave } = state;
  if (--wave.nextArrivalTicks > 0) return;
  const kind = wave.waiting.shift();
  if (!kind) return;
  announce(state, kind, wave.nextTurn++);
  wave.nextArrivalTicks += milliseconds(waveIntervalMs(state.rules, wave));
}

function stepSwarm(state: State): void {
  const { wave, rules, player } = state;
  const tier = swarmTier(state);
  if (wave.ticks % rules.swarm.tierTicks === 0) {
    state.events.push({ type: 'tierRose', x: player.x, y: player.y, tier });
  }

  if (--wave.nextArrivalTicks > 0) return;
  const isFull = arrivalWardTicks(state) > 0 && enemiesLeft(state) >= rules.swarm.mostWardedEnemies;
  const turn = wave.nextTurn++;
  if (!isFull) announce(state, randomKind(rules, dealt(state, 'swarm', turn), wave.number), turn);
  wave.nextArrivalTicks += milliseconds(swarmIntervalMs(rules, tier));
}

function clearWave(state: State): void {
  if (isAscent(state)) ascentSystems().settleWave(state);
  state.wave.stage = 'clearing';
  state.wave.ticks = 0;
  state.shots.length = 0;
  if (isAscent(state)) ascentSystems().calmThreats(state);
  const lost = state.ascent?.perils.lostHealing ?? 0;
  healPlayer(state, state.rules.waves.clearHeal * (1 - lost / 100));
  emit(state, 'waveCleared', state.player);
}

/** Begins the next wave once the last one's cards are all picked. */
export function startNextWave(state: State): void {
  if (state.wave.stage !== 'done') return;
  const { rules, player, stats } = state;
  const number = state.wave.number + 1;

  if (changesArena(rules, number)) {
    state.arena = arenaForWave(rules, state, number);
    player.surface = feetOf(player) >= rules.world.floorY ? FLOOR : AIRBORNE;
    player.lastSurface = FLOOR;
  }
  state.wave = planWave(rules, state, number, state.ascent?.perils);
  player.quills = stats.maxQuills;
  player.shields = stats.shields;
  emit(state, 'waveStarted', player);
}
