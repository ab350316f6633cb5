import { at } from '../../../../engine/lists.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import { damageEnemy } from '../enemy-damage.ts';
import type { Enemy, State } from '../state.ts';
import { addEnemy } from './scene.ts';
import { playUntil } from './script.ts';

const HEALTH_SHARE_IN_PHASE = [1, 0.4, 0.2];

/** A boss that has made its entrance and been worn down, where it stands, to phase 1, 2 or 3. */
export function addBoss(state: State, kind: EnemyKind, phase: number, x: number): Enemy {
  const boss = addEnemy(state, kind, x, kind === 'flyingBoss' ? 545 : undefined);
  playUntil(state, () => boss.action === 'move');
  for (let reached = 1; reached < phase; reached++) {
    const health = boss.maxHealth * at(HEALTH_SHARE_IN_PHASE, reached);
    damageEnemy(state, boss, boss.health - health, false);
    boss.invulnerableTicks = 0;
  }
  return boss;
}
