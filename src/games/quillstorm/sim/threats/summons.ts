/** What another enemy calls in pays nothing, drops nothing, and dies with it. */
import { removeWhere } from '../../../../engine/lists.ts';
import type { BossRow, EnemyKind } from '../../rules/enemies.ts';
import { announce } from '../arrival-marks.ts';
import type { Enemy, State } from '../state.ts';

export function bindTo(enemy: Enemy, summonerId: number): void {
  enemy.summonerId = summonerId;
  enemy.points = 0;
  enemy.loot = 'none';
}

/** Those that are only announced count too. */
export function countSummoned({ enemies, arrivals }: State, { id }: Enemy): number {
  return [...enemies, ...arrivals].filter(({ summonerId }) => summonerId === id).length;
}

export function summon(state: State, boss: Enemy<BossRow>, kind: EnemyKind, count: number): void {
  const room = (boss.row.mostSummoned ?? Infinity) - countSummoned(state, boss);
  for (let called = 0; called < Math.min(count, room); called++) {
    announce(state, kind, state.wave.nextTurn++, 0, boss.id);
  }
}

export function dismissSummoned(state: State, { id }: Enemy): void {
  removeWhere(state.arrivals, ({ summonerId }) => summonerId === id);
  for (const enemy of state.enemies) {
    if (enemy.summonerId !== id || enemy.health === 0) continue;
    enemy.health = 0;
    state.events.push({ type: 'dismissed', x: enemy.x, y: enemy.y, kind: enemy.kind });
  }
}
