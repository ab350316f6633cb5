import { at } from '../../../../engine/lists.ts';
import { chance } from '../../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import type { Enemy, State } from '../state.ts';
import { keepFiring, makeEntrance } from './boss.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { holdRange, pursue, standStill, walk } from './walking.ts';

/** It backs off when the player is within this share of its preferred distance. */
const RETREAT_SHARE = 0.7;

function arrive(state: State, boss: Enemy): void {
  const row = state.rules.enemies.groundBoss;
  makeEntrance(state, boss, row);
  boss.specialTicks = row.invulnerableTicks + row.chargeRestTicks;
}

function step(state: State, boss: Enemy): void {
  const row = state.rules.enemies.groundBoss;
  switch (boss.action) {
    case 'enter':
      standStill(state, boss);
      if (boss.actionTicks >= row.invulnerableTicks) begin(state, boss, 'move');
      break;
    case 'windUp':
      standStill(state, boss);
      if (boss.actionTicks >= row.windUpTicks) begin(state, boss, 'charge');
      break;
    case 'charge':
      charge(state, boss);
      break;
    default:
      stalk(state, boss);
      keepFiring(state, boss, row);
      considerCharge(state, boss);
  }
}

function stalk(state: State, boss: Enemy): void {
  const { phases, strafeTicks } = state.rules.enemies.groundBoss;
  const { preferredDistance, strafeSpeedShare } = at(phases, boss.phase);
  facePlayer(state, boss);

  if (preferredDistance === 0 || boss.surface !== state.player.lastSurface) {
    pursue(state, boss);
    return;
  }
  holdRange(state, boss, {
    preferred: preferredDistance,
    retreatWithin: preferredDistance * RETREAT_SHARE,
    strafeTicks,
    strafeSpeedShare,
  });
  walk(state, boss);
}

function considerCharge(state: State, boss: Enemy): void {
  // A charge from anywhere else would miss, and throw away the climb to the player.
  if (boss.specialTicks > 0 || boss.surface !== state.player.lastSurface) return;
  boss.specialTicks = TICKS_PER_SECOND;
  const { chargeChance } = at(state.rules.enemies.groundBoss.phases, boss.phase);
  if (chance(state.random, chargeChance)) begin(state, boss, 'windUp');
}

function charge(state: State, boss: Enemy): void {
  const { chargeSpeed, chargeTicks, chargeRestTicks } = state.rules.enemies.groundBoss;
  boss.vx = boss.facing * chargeSpeed * boss.speedScale;
  walk(state, boss);

  const hitWall = boss.x === boss.previousX;
  if (!hitWall && boss.actionTicks < chargeTicks) return;
  boss.vx = 0;
  boss.specialTicks = chargeRestTicks;
  begin(state, boss, 'move');
}

export const groundBoss: Behaviour = { arrive, step };
