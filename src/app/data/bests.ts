import * as z from 'zod/mini';
import type { RunSetup } from '../../engine/replay/replay.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

/** Scores compete only with others of the same rule set, start level and number of players. */
export interface Contest {
  readonly game: string;
  readonly mode: string;
  readonly rules: string;
  readonly level: number;
  readonly players: number;
}

export interface Best extends Contest {
  readonly score: number;
  readonly stage: number;
}

export const bestsSchema: z.ZodMiniType<readonly Best[]> = z.array(
  z.object({
    game: z.string(),
    mode: z.string(),
    rules: z.string(),
    players: z.int(),
    level: z.int(),
    score: z.int(),
    stage: z.int(),
  }),
);

export const firstBestsSchema: z.ZodMiniType<{ mode: string }[]> = z.array(
  z.looseObject({ mode: z.string() }),
);

/** Version 1 knew only each mode's first rule set. A best with `custom` is not of its level at all. */
export function addRuleSets(older: unknown): unknown {
  return firstBestsSchema
    .parse(older)
    .filter((best) => !('custom' in best))
    .map((best) => ({ level: 1, ...best, rules: `${best.mode}-1` }));
}

/** 0.1.0 could take a custom level's score for level 1's best, and soon lost the mark of that. */
export function isFalseBest(best: Best, custom: Pick<Best, 'game' | 'score'>): boolean {
  const isOfLevel1 = best.game === custom.game && best.rules === 'campaign-1' && best.level === 1;
  return isOfLevel1 && best.score === custom.score;
}

export const bestsRecord: SmallRecord<readonly Best[]> = new SmallRecord({
  key: 'tricade.bests',
  migrations: [addRuleSets],
  schema: bestsSchema,
  onTrouble: reportTrouble('The record of your best scores'),
});

export function contestOf({ game, mode, rules, options }: RunSetup): Contest {
  return { game, mode, rules, level: options.level, players: options.players };
}

function isSameContest(a: Contest, b: Contest): boolean {
  return a.game === b.game && a.rules === b.rules && a.players === b.players && a.level === b.level;
}

export function allBests(): readonly Best[] {
  return bestsRecord.read() ?? [];
}

export function bestIn(contest: Contest): Best | undefined {
  return allBests().find((best) => isSameContest(best, contest));
}

/** The highest of one player's: a pair's sum is not the player's own. */
export function bestOfGame(game: string): Best | undefined {
  return allBests()
    .filter((best) => best.game === game && best.players === 1)
    .sort((a, b) => b.score - a.score)[0];
}

/** The same list, unless the result is the best of its contest. */
export function withBest(bests: readonly Best[], result: Best): readonly Best[] {
  const best = bests.find((each) => isSameContest(each, result));
  if (result.score <= (best?.score ?? 0)) return bests;
  return [...bests.filter((each) => each !== best), result];
}

/** Keeps a finished run's result if it is the best of its contest, and returns whether it is. */
export function recordResult(result: Best): boolean {
  const before = allBests();
  const after = withBest(before, result);
  if (after !== before) bestsRecord.write(after);
  return after !== before;
}
