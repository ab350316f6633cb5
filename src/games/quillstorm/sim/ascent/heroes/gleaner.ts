import { between } from '../../../../../engine/random.ts';
import type { Gleaning } from '../../../rules/heroes.ts';
import { tossDrop } from '../../drops.ts';
import type { AscentState } from '../state.ts';

/** Some quills are lost for good, to a blow or a full coat. So that no fight runs dry, more fall. */
export function replaceLostQuills(state: AscentState, { leastShare, drop }: Gleaning): void {
  const { player, stats, rules } = state;
  if (state.wave.stage !== 'fighting' || player.quills >= stats.maxQuills * leastShare) return;

  let left = player.quills;
  for (const { refund } of state.quills) left += refund;
  for (const { kind, amount } of state.drops) if (kind === 'quills') left += amount;
  if (left >= stats.maxQuills * leastShare) return;

  const place = { x: between(state.random, 0, rules.world.width), y: rules.waves.skyTop };
  tossDrop(state, 'quills', place, stats.maxQuills - left, drop);
}
