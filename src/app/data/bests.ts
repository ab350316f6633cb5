import * as z from 'zod/mini';
import type { StartOptions } from '../../engine/options.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from './trouble.ts';

/** Scores compete only with others of the same game, mode and start options. */
export interface Contest extends StartOptions {
  readonly game: string;
  readonly mode: string;
}

export interface Best extends Contest {
  readonly score: number;
  readonly stage: number;
}

export const bestsSchema: z.ZodMiniType<readonly Best[]> = z.array(
  z.object({
    game: z.string(),
    mode: z.string(),
    players: z.int(),
    level: z._default(z.int(), 1),
    score: z.int(),
    stage: z.int(),
  }),
);

const bests = new SmallRecord<readonly Best[]>({
  key: 'tricade.bests',
  version: 1,
  schema: bestsSchema,
  onTrouble: reportTrouble('The record of your best scores'),
});

function isSameContest(a: Contest, b: Contest): boolean {
  return a.game === b.game && a.mode === b.mode && a.players === b.players && a.level === b.level;
}

export function allBests(): readonly Best[] {
  return bests.read() ?? [];
}

export function bestIn(contest: Contest): Best | undefined {
  return allBests().find((best) => isSameContest(best, contest));
}

export function bestOfGame(game: string): Best | undefined {
  return allBests()
    .filter((best) => best.game === game)
    .sort((a, b) => b.score - a.score)[0];
}

/** Keeps a finished run's result if it is the best of its contest, and returns whether it is. */
export function recordResult(result: Best): boolean {
  if (result.score <= (bestIn(result)?.score ?? 0)) return false;
  const others = allBests().filter((best) => !isSameContest(best, result));
  bests.write([...others, result]);
  return true;
}
