/** What shared systems ask of an enemy's row, so that none of them knows a kind by name. */
import { keysOf } from '../../../engine/lists.ts';
import type {
  Ambush,
  BossRow,
  Charge,
  Dive,
  EnemyKind,
  EnemyRow,
  EnemyRows,
  Lure,
  Mirror,
  Roll,
  Shell,
} from './enemies.ts';
import type { Rules } from './index.ts';

export function kindsOf({ enemies }: Rules): EnemyKind[] {
  return keysOf(enemies);
}

export function rowOf<Kind extends EnemyKind>({ enemies }: Rules, kind: Kind): EnemyRows[Kind] {
  const row: EnemyRows[Kind] | undefined = enemies[kind];
  if (!row) throw new RangeError(`These rules have no ${kind}`);
  return row;
}

export function bossesOf(rules: Rules): EnemyKind[] {
  return kindsOf(rules).filter((kind) => isBoss(rowOf(rules, kind)));
}

export function isBoss(row: EnemyRow): row is BossRow {
  return row.isBoss === true;
}

export function hasShell(row: EnemyRow): row is EnemyRow & Shell {
  return 'shellArc' in row;
}

export function rolls(row: EnemyRow): row is EnemyRow & Roll {
  return 'rollDamage' in row;
}

export function dives(row: EnemyRow): row is EnemyRow & Dive {
  return 'diveSpeed' in row;
}

export function charges(row: EnemyRow): row is EnemyRow & Charge {
  return 'chargeSpeed' in row;
}

export function ambushes(row: EnemyRow): row is EnemyRow & Ambush {
  return 'warningTicks' in row && 'blastRadius' in row;
}

export function hasMirror(row: EnemyRow): row is EnemyRow & Mirror {
  return 'returnSpeed' in row;
}

export function hasLure(row: EnemyRow): row is EnemyRow & Lure {
  return 'lureRange' in row;
}

export function entranceTicksOf(row: BossRow): number {
  return row.entranceTicks ?? row.invulnerableTicks;
}
