/** One Teddyball level measured by itself. It needs no Node, so a page's worker can call it. */
import { type HumanSkill, SKILLS } from '../../../engine/bots/limits.ts';
import { at } from '../../../engine/lists.ts';
import type { StartOptions } from '../../../engine/options.ts';
import type { RuleSet } from '../../../engine/rule-set.ts';
import { isCleared } from '../../../engine/subject/records.ts';
import { minutes, TICKS_PER_SECOND } from '../../../engine/time.ts';
import { measureRun } from '../../../lab/core/measure.ts';
import { medianOf, totalOf } from '../../../lab/core/statistics.ts';
import type { Rules } from '../rules/index.ts';
import type { State } from '../sim/state.ts';
import { TEDDYBALL } from '../subject.ts';

export interface LevelResult {
  readonly cleared: boolean;
  /** From the first serve to the clear or the loss. */
  readonly seconds: number;
  readonly widthLost: number;
  readonly widthLostPerMinute: number;
}

export interface LevelSummary {
  readonly clearShare: number;
  /** Of the clears; null if there was none. */
  readonly medianSeconds: number | null;
  /** All the width lost, over all the time played. */
  readonly widthLostPerMinute: number;
}

function perMinute(amount: number, seconds: number): number {
  return seconds > 0 ? (amount * minutes(1)) / (seconds * TICKS_PER_SECOND) : 0;
}

/** With a mouse, by a rule set of `campaign`. The options reach the game as they are. */
export function playLevel(
  ruleSet: RuleSet<Rules, State>,
  options: StartOptions,
  skill: HumanSkill,
  seed: number,
): LevelResult {
  const request = { options, limits: SKILLS[skill], nonce: seed, lastStage: 0 };
  const attempt = at(measureRun(TEDDYBALL, ruleSet, request).record.attempts, 0);
  const seconds = attempt.ticks / TICKS_PER_SECOND;
  return {
    cleared: isCleared(attempt),
    seconds,
    widthLost: attempt.harm,
    widthLostPerMinute: perMinute(attempt.harm, seconds),
  };
}

/** Of one result or more. */
export function summariseLevel(results: readonly LevelResult[]): LevelSummary {
  const clears = results.filter(({ cleared }) => cleared);
  return {
    clearShare: clears.length / results.length,
    medianSeconds: medianOf(clears.map(({ seconds }) => seconds)),
    widthLostPerMinute: perMinute(
      totalOf(results, ({ widthLost }) => widthLost),
      totalOf(results, ({ seconds }) => seconds),
    ),
  };
}
