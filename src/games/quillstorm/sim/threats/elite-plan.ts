/** Which of a wave's arrivals are elites. The deal alone decides it. */
import { keysOf } from '../../../../engine/lists.ts';
import { dealt, type Luck } from '../../../../engine/luck.ts';
import { between, shuffled } from '../../../../engine/random.ts';
import type { AscentRules, Perils } from '../../rules/ascent.ts';
import type { WaveRules } from '../../rules/waves.ts';
import { actNumber } from '../ascent/acts.ts';
import type { Wave } from '../state.ts';
import type { ElitePlan } from './state.ts';

export function planElites(
  { threats: { elites } }: AscentRules,
  waves: WaveRules,
  luck: Luck,
  { number, size }: Pick<Wave, 'number' | 'size'>,
  { pairsElites }: Perils,
): ElitePlan[] {
  const act = actNumber(waves, number);
  const quota = elites.acts[act - 1];
  if (!quota) return [];

  const actsFirst = (act - 1) * waves.bossEvery + 1;
  const bossless = Array.from({ length: waves.bossEvery - 1 }, (_, index) => actsFirst + index);
  const open = bossless.filter((wave) => wave >= elites.firstWave);
  const chosen = shuffled(dealt(luck, 'elite waves', act), open).slice(0, quota.count);
  if (!chosen.includes(number)) return [];

  const random = dealt(luck, 'elites', number);
  const turn = Math.floor(size * between(random, elites.earliestShare, elites.latestShare));
  const order = shuffled(random, keysOf(elites.modifiers));
  const pair = [
    { turn, modifiers: order.slice(0, quota.modifiers) },
    { turn: turn + 1, modifiers: order.slice(-quota.modifiers) },
  ];
  return pair.slice(0, pairsElites ? 2 : 1).filter((plan) => plan.turn < size);
}
