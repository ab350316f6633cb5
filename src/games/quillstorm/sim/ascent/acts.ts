import { at } from '../../../../engine/lists.ts';
import type { Act, AscentRules } from '../../rules/ascent.ts';
import type { WaveRules } from '../../rules/waves.ts';

/** From 1. The swarm counts as part of the last. */
export function actNumber({ bossEvery, lastWave }: WaveRules, wave: number): number {
  return Math.ceil(Math.min(wave, lastWave) / bossEvery);
}

export function actAt({ acts }: AscentRules, waves: WaveRules, wave: number): Act {
  return at(acts, Math.min(acts.length, actNumber(waves, wave)) - 1);
}
