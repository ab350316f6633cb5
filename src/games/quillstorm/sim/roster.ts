/** Who comes in a wave. */
import { pickWeighted, type Random } from '../../../engine/random.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import { bossesOf, kindsOf, rowOf } from '../rules/roles.ts';
import { actAt } from './ascent/acts.ts';
import { enemyCount, isBossWave, isSwarm } from './scaling.ts';

/** Every kind but a boss comes `wavesSooner` before its first wave. */
export function roster(rules: Rules, random: Random, wave: number, wavesSooner = 0): EnemyKind[] {
  const regulars = (count: number): EnemyKind[] =>
    Array.from({ length: count }, () => randomKind(rules, random, wave + wavesSooner));

  if (isSwarm(rules, wave)) return [];
  if (!isBossWave(rules, wave)) return regulars(enemyCount(rules, wave));

  const hasMinions = !rules.ascent && wave >= rules.waves.bothBossesFrom;
  const minions = hasMinions ? regulars(wave / rules.waves.bossEvery) : [];
  return [...bossesOfWave(rules, wave), ...minions];
}

/** For a boss's wave. */
export function bossesOfWave(rules: Rules, wave: number): EnemyKind[] {
  if (rules.ascent) return [actAt(rules.ascent, rules.waves, wave).boss];

  const bosses = bossesOf(rules);
  if (wave >= rules.waves.bothBossesFrom) return bosses;
  // The latest whose time has come fights alone, and before any has, the first.
  const due = bosses.filter((kind, place) => place === 0 || wave >= rowOf(rules, kind).firstWave);
  return due.slice(-1);
}

export function randomKind(rules: Rules, random: Random, wave: number): EnemyKind {
  return pickWeighted(random, kindsOf(rules), (kind) => {
    const { firstWave, weight } = rowOf(rules, kind);
    return wave >= firstWave ? weight : 0;
  });
}
