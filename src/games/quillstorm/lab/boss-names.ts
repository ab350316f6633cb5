import type { EnemyKind } from '../rules/enemies.ts';

/** The fights that the lab times. Its gauges are the same for all rule sets, to compare them by. */
export const BOSS_NAMES: Readonly<Partial<Record<EnemyKind, string>>> = {
  groundBoss: 'Bramble Boar',
  flyingBoss: 'Dusk Bat',
  leapingBoss: 'Toadstool King',
  stormBoss: 'Storm Eagle',
};
