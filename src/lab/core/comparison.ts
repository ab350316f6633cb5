/** Compares two sets of runs that were played on the same seeds, pair by pair. */

import { mean } from 'simple-statistics';
import { at } from '../../engine/lists.ts';
import type { Estimate } from '../../engine/subject/curve.ts';
import type { RunRecord } from '../../engine/subject/records.ts';
import type { Subject, Unit } from '../../engine/subject/subject.ts';
import { clearsOf, difficultySamples } from './curve.ts';
import { meanOf, totalOf } from './statistics.ts';

export interface Difference {
  readonly id: string;
  readonly title: string;
  readonly unit: Unit;
  readonly before: number;
  readonly after: number;
  readonly change: Estimate;
}

interface Measure extends Pick<Difference, 'id' | 'title' | 'unit'> {
  /** One for each run. */
  samplesOf(runs: readonly RunRecord[]): number[];
}

/** The start of a game is its stages up to this one. */
const OPENING_STAGES = 5;

function measuresOfSingleStages(subject: Subject): Measure[] {
  return [
    { id: 'cleared', title: 'Cleared', unit: 'share', samplesOf: (runs) => runs.map(clearsOf) },
    {
      id: 'difficulty',
      title: subject.difficulty.title,
      unit: 'count',
      samplesOf: (runs) =>
        difficultySamples(
          subject,
          runs.flatMap(({ attempts }) => attempts),
        ),
    },
  ];
}

function measuresOfWholeRuns({ stageNoun, harmTitle }: Subject): Measure[] {
  const openingHarm = ({ attempts }: RunRecord): number =>
    totalOf(attempts.slice(0, OPENING_STAGES), ({ harm }) => harm);
  return [
    {
      id: 'stagesCleared',
      title: `Mean ${stageNoun}s cleared`,
      unit: 'count',
      samplesOf: (runs) => runs.map(clearsOf),
    },
    {
      id: 'openingCleared',
      title: `Cleared ${stageNoun} ${OPENING_STAGES}`,
      unit: 'share',
      samplesOf: (runs) => runs.map((run) => (clearsOf(run) >= OPENING_STAGES ? 1 : 0)),
    },
    {
      id: 'openingHarm',
      title: `${harmTitle} in ${stageNoun}s 1–${OPENING_STAGES}`,
      unit: 'count',
      samplesOf: (runs) => runs.map(openingHarm),
    },
  ];
}

/** The two lists must be in the same order. */
export function compareRuns(
  subject: Subject,
  baseline: readonly RunRecord[],
  variant: readonly RunRecord[],
  isPlayedAlone: boolean,
): Difference[] {
  const measures = isPlayedAlone ? measuresOfSingleStages(subject) : measuresOfWholeRuns(subject);
  return measures.map(({ samplesOf, ...measure }) => {
    const before = samplesOf(baseline);
    const after = samplesOf(variant);
    const change = meanOf(after.map((value, index) => value - at(before, index)));
    return { ...measure, before: mean(before), after: mean(after), change };
  });
}
