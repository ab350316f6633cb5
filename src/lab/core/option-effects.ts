/**
 * What each option is worth, from trials in which the choice was left to chance. Of the times that
 * an option was on offer, chance alone parts those when it was taken from the rest, so a difference
 * in how far the runs then got is the option's doing.
 */

import { mean } from 'simple-statistics';
import type { Estimate } from '../../engine/subject/curve.ts';
import type { Trial } from '../../engine/subject/records.ts';
import type { Option } from '../../engine/subject/subject.ts';
import { totalOf, Z_95 } from './statistics.ts';

export type Verdict = 'strong' | 'weak' | 'ordinary' | 'unknown';

export interface OptionEffect extends Option {
  readonly offered: number;
  readonly taken: number;
  /** Further stages reached by taking it and not another on offer; null if too seldom tried. */
  readonly effect: Estimate | null;
  /** The effect of its whole group, which the verdict is relative to. */
  readonly groupEffect: number | null;
  readonly verdict: Verdict;
}

/** An option must be taken in this many trials, and left in as many. */
const FEWEST_TRIALS = 5;
/** 99%: among dozens of options, a few would pass 95% by luck. */
const VERDICT_Z = 2.58;

/** One time that an option was on offer. */
interface Showing {
  readonly id: string;
  readonly isTaken: boolean;
  readonly chance: number;
  /** How much further the run got than is usual after a choice at that stage. */
  readonly lead: number;
}

function showingsOf(trials: readonly Trial[]): Showing[][] {
  const reachedFrom = new Map<number, number[]>();
  for (const { choices, stageReached } of trials) {
    for (const { stage } of choices) {
      const reached = reachedFrom.get(stage) ?? [];
      reached.push(stageReached);
      reachedFrom.set(stage, reached);
    }
  }
  const usual = new Map([...reachedFrom].map(([stage, reached]) => [stage, mean(reached)]));

  return trials.map(({ choices, stageReached }) =>
    choices.flatMap(({ stage, offered, taken }) =>
      offered.map((id) => ({
        id,
        isTaken: id === taken,
        chance: 1 / offered.length,
        lead: stageReached - (usual.get(stage) ?? 0),
      })),
    ),
  );
}

/** The slope of the lead on being taken. One run's showings share its fate, and so count as one. */
function slopeOf(byTrial: readonly Showing[][]): { value: number; error: number } | null {
  const countTrials = (isTaken: boolean): number =>
    byTrial.filter((showings) => showings.some((each) => each.isTaken === isTaken)).length;
  if (Math.min(countTrials(true), countTrials(false)) < FEWEST_TRIALS) return null;

  const all = byTrial.flat();
  const luckOf = ({ isTaken, chance }: Showing): number => (isTaken ? 1 : 0) - chance;
  const weight = totalOf(all, (each) => luckOf(each) * luckOf(each));
  const value = totalOf(all, (each) => luckOf(each) * each.lead) / weight;
  const squares = totalOf(byTrial, (showings) => {
    const misfit = totalOf(showings, (each) => luckOf(each) * (each.lead - value * luckOf(each)));
    return misfit * misfit;
  });
  return { value, error: Math.sqrt(squares) / weight };
}

function verdictOf(gap: number, error: number): Verdict {
  if (Math.abs(gap) <= VERDICT_Z * error) return 'ordinary';
  return gap > 0 ? 'strong' : 'weak';
}

export function effectsOf(options: readonly Option[], trials: readonly Trial[]): OptionEffect[] {
  const showings = showingsOf(trials);
  const showingsOfAny = (some: readonly Option[]): Showing[][] => {
    const ids = new Set(some.map(({ id }) => id));
    return showings.map((ofTrial) => ofTrial.filter(({ id }) => ids.has(id)));
  };

  return options.map((option): OptionEffect => {
    const own = showingsOfAny([option]);
    const slope = slopeOf(own);
    const peers = slopeOf(showingsOfAny(options.filter(({ group }) => group === option.group)));
    const reach = Z_95 * (slope?.error ?? 0);
    return {
      ...option,
      offered: own.flat().length,
      taken: own.flat().filter(({ isTaken }) => isTaken).length,
      effect: slope && { value: slope.value, low: slope.value - reach, high: slope.value + reach },
      groupEffect: peers?.value ?? null,
      verdict: slope && peers ? verdictOf(slope.value - peers.value, slope.error) : 'unknown',
    };
  });
}
