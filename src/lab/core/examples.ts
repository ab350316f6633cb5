/** Chooses the runs that are worth watching. */

import { at } from '../../engine/lists.ts';
import type { Curve } from '../../engine/subject/curve.ts';
import type { RunRecord } from '../../engine/subject/records.ts';
import { clearsOf } from './curve.ts';
import { totalOf } from './statistics.ts';

export interface Example {
  readonly kind: 'typical' | 'worst';
  readonly run: RunRecord;
}

function worstFirst(one: RunRecord, other: RunRecord): number {
  const harmOf = ({ attempts }: RunRecord): number => totalOf(attempts, ({ harm }) => harm);
  const byHarm = one.attempts.at(-1)?.cause === null ? harmOf(other) - harmOf(one) : 0;
  return clearsOf(one) - clearsOf(other) || byHarm || one.score - other.score;
}

/** Of stages that were played alone, the runs of the hardest are taken. */
export function examplesOf(
  curve: Curve,
  runs: readonly RunRecord[],
  isPlayedAlone: boolean,
): Example[] {
  const hardest = curve.stages.reduce((one, other) =>
    other.difficulty.value > one.difficulty.value ? other : one,
  );
  const ranked = runs
    .filter(({ attempts }) => !isPlayedAlone || at(attempts, 0).stage === hardest.stage)
    .sort(worstFirst);
  return [
    { kind: 'typical', run: at(ranked, Math.floor(ranked.length / 2)) },
    { kind: 'worst', run: at(ranked, 0) },
  ];
}
