import * as z from 'zod/mini';
import type { RunSummary } from '../../engine/run.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from './trouble.ts';

export interface Best {
  readonly game: string;
  readonly mode: string;
  readonly score: number;
  readonly stage: number;
}

const bests = new SmallRecord<readonly Best[]>({
  key: 'tricade.bests',
  version: 1,
  schema: z.array(z.object({ game: z.string(), mode: z.string(), score: z.int(), stage: z.int() })),
  onTrouble: reportTrouble('The record of your best scores'),
});

/** In one mode, or in any. */
export function bestOf(game: string, mode?: string): Best | undefined {
  return bests
    .read()
    ?.filter((best) => best.game === game && (mode === undefined || best.mode === mode))
    .sort((a, b) => b.score - a.score)[0];
}

/** Keeps a finished run's result if it is the mode's best, and returns whether it is. */
export function recordResult({ game, mode, score, stage }: RunSummary): boolean {
  if (score <= (bestOf(game, mode)?.score ?? 0)) return false;
  const others = (bests.read() ?? []).filter((best) => best.game !== game || best.mode !== mode);
  bests.write([...others, { game, mode, score, stage }]);
  return true;
}
