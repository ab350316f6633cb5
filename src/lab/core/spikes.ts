/** Finds the stages that stand out from those on both sides, by more than luck would explain. */
import { max, mean, probit, sampleVariance } from 'simple-statistics';

/** One number for each attempt at a stage, such as 1 for a failure and 0 for a clear. */
export interface StageSamples {
  readonly stage: number;
  readonly samples: readonly number[];
}

/** A stage is held against this many on each side. */
const REACH = 2;
const FEWEST_SAMPLES = 10;
/** However sure, a rise by less than this factor is no spike. */
const LEAST_RATIO = 1.5;
/** The chance of finding any spike in a whole curve that has none. */
const FALSE_ALARM_CHANCE = 0.01;

/**
 * A one-sided test of two means, with their variance pooled. Half of the worst sample is left out
 * of the rise, which for failures is the usual correction for small counts.
 */
function isWellAbove(own: readonly number[], others: readonly number[], bar: number): boolean {
  const spread = sampleVariance([...own, ...others]) * (1 / own.length + 1 / others.length);
  const rise = mean(own) - mean(others) - max([...own]) / (2 * own.length);
  return mean(own) > LEAST_RATIO * mean(others) && rise > bar * Math.sqrt(spread);
}

/** Both sides must be lower, so that neither a step nor a steady climb counts. */
export function findSpikes(stages: readonly StageSamples[]): number[] {
  const bar = probit(1 - FALSE_ALARM_CHANCE / Math.max(1, stages.length));
  const between = (first: number, last: number): number[] =>
    stages.filter(({ stage }) => stage >= first && stage <= last).flatMap(({ samples }) => samples);

  return stages
    .filter(({ stage, samples }) => {
      const sides = [between(stage - REACH, stage - 1), between(stage + 1, stage + REACH)].filter(
        (side) => side.length > 0,
      );
      const isJudged = samples.length >= FEWEST_SAMPLES && sides.length > 0;
      return isJudged && sides.every((side) => isWellAbove(samples, side, bar));
    })
    .map(({ stage }) => stage);
}
