import type { State } from '../../sim/state.ts';

const PERIL_SHARE = 0.3;

/** So low on health that the screen's edges redden and a heart is heard. */
export function isInPeril({ player, stats, death }: State): boolean {
  return !death && player.health <= stats.maxHealth * PERIL_SHARE;
}
