import type { EnemyTable } from '../../enemies.ts';
import { rowOf } from '../../roles.ts';
import { STANDARD_RULES } from '../index.ts';

export const ENEMIES: EnemyTable = {
  ...STANDARD_RULES.enemies,
  groundBoss: { ...rowOf(STANDARD_RULES, 'groundBoss'), health: 1400 },
  flyingBoss: { ...rowOf(STANDARD_RULES, 'flyingBoss'), health: 1200 },
};
