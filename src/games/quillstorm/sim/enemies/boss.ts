/** What all bosses share: an entrance, phases, and shots that follow the phase. */

import { at } from '../../../../engine/lists.ts';
import type { BossRow } from '../../rules/enemies.ts';
import { entranceTicksOf, isBoss } from '../../rules/roles.ts';
import { fireAtPlayer } from '../enemy-shots.ts';
import type { Enemy, State } from '../state.ts';
import { begin } from './enemy.ts';

export function makeEntrance(state: State, boss: Enemy<BossRow>): void {
  const { row } = boss;
  boss.invulnerableTicks = entranceTicksOf(row);
  boss.reloadTicks = at(row.phases, 0).shotTicks;
  begin(state, boss, 'enter');
}

/** The least health that one hit can leave: no hit is so big that it skips a phase. */
export function bossHealthFloor(enemy: Enemy): number {
  if (!isBoss(enemy.row)) return 0;
  const { phases } = enemy.row;
  if (enemy.phase === phases.length - 1) return 0;
  const phaseAfterNext = phases[enemy.phase + 2];
  return Math.floor(enemy.maxHealth * (phaseAfterNext?.fromHealthShare ?? 0)) + 1;
}

export function advanceBossPhase(state: State, enemy: Enemy): void {
  const { row } = enemy;
  if (!isBoss(row)) return;
  const next = row.phases[enemy.phase + 1];
  if (!next || enemy.health > enemy.maxHealth * next.fromHealthShare) return;

  enemy.phase++;
  enemy.invulnerableTicks = row.invulnerableTicks;
  enemy.reloadTicks = Math.min(enemy.reloadTicks, next.shotTicks);
  state.events.push({ type: 'bossEnraged', x: enemy.x, y: enemy.y, kind: enemy.kind });
}

/** Call before its step. Where it holds fire through its attacks, this does nothing. */
export function fireThroughAttack(state: State, boss: Enemy<BossRow>): void {
  const isAttacking = boss.action !== 'enter' && boss.action !== 'move';
  if (isAttacking && state.rules.compat.bossesNeverHoldFire) keepFiring(state, boss);
}

export function keepFiring(state: State, boss: Enemy<BossRow>): void {
  if (--boss.reloadTicks > 0) return;
  const { row } = boss;
  const { shots, shotTicks } = at(row.phases, boss.phase);
  fireAtPlayer(state, boss, row.shotSpeed, shots, row.spreadAngle);
  boss.reloadTicks = shotTicks;
}
