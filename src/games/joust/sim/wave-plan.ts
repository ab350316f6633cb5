import { at } from '../../../engine/lists.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import { specialOfWave } from './extras/special-waves.ts';
import type { Wave } from './state.ts';

/** `players` counts those who still have a life. */
export function planWave(rules: Rules, number: number, players: number): Wave {
  return {
    number,
    special: specialOfWave(rules, number, players),
    showsHint: number <= rules.waves.lastHintWave,
    stage: 'fighting',
    stageTicks: 0,
    queue: mixOfWave(rules, number),
    ticksToArrival: rules.waves.introTicks,
    ticksToPterodactyl: rules.extras?.pterodactyl.stallTicks ?? 0,
    pterodactylsSlain: 0,
    bonusOpen: true,
  };
}

/** The strongest first, which makes them the last to arrive. */
function mixOfWave({ waves }: Rules, number: number): EnemyKind[] {
  const { knights, shadowLords } = at(waves.table, Math.min(number, waves.table.length) - 1);
  const count = Math.min(waves.baseCount + number, waves.maxCount);
  return Array.from({ length: count }, (_, rank): EnemyKind => {
    if (rank < shadowLords && number >= waves.unlocks.shadowLord) return 'shadowLord';
    if (rank < shadowLords + knights && number >= waves.unlocks.knight) return 'knight';
    return 'buzzard';
  });
}
