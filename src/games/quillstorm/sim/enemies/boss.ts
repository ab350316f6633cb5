/** What both bosses share: an entrance, three phases, and shots that follow the phase. */
import { at } from '../../../../engine/lists.ts';
import type { BossRow } from '../../rules/enemies.ts';
import { fireAtPlayer } from '../enemy-shots.ts';
import { isBoss } from '../scaling.ts';
import type { Enemy, State } from '../state.ts';
import { begin } from './enemy.ts';

function bossRowOf({ rules }: State, { kind }: Enemy): BossRow | undefined {
  return isBoss(kind) ? rules.enemies[kind] : undefined;
}

export function makeEntrance(state: State, boss: Enemy, row: BossRow): void {
  boss.invulnerableTicks = row.invulnerableTicks;
  boss.reloadTicks = at(row.phases, 0).shotTicks;
  begin(state, boss, 'enter');
}

/** The least health that one hit can leave: no hit is so big that it skips a phase. */
export function bossHealthFloor(state: State, enemy: Enemy): number {
  const phases = bossRowOf(state, enemy)?.phases;
  if (!phases || enemy.phase === phases.length - 1) return 0;
  const phaseAfterNext = phases[enemy.phase + 2];
  return Math.floor(enemy.maxHealth * (phaseAfterNext?.fromHealthShare ?? 0)) + 1;
}

export function advanceBossPhase(state: State, enemy: Enemy): void {
  const row = bossRowOf(state, enemy);
  const next = row?.phases[enemy.phase + 1];
  if (!row || !next || enemy.health > enemy.maxHealth * next.fromHealthShare) return;

  enemy.phase++;
  enemy.invulnerableTicks = row.invulnerableTicks;
  enemy.reloadTicks = Math.min(enemy.reloadTicks, next.shotTicks);
  state.events.push({ type: 'bossEnraged', x: enemy.x, y: enemy.y, kind: enemy.kind });
}

export function keepFiring(state: State, boss: Enemy, row: BossRow): void {
  if (--boss.reloadTicks > 0) return;
  const { shots, shotTicks } = at(row.phases, boss.phase);
  fireAtPlayer(state, boss, row.shotSpeed, shots, row.spreadAngle);
  boss.reloadTicks = shotTicks;
}
