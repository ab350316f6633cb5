import * as z from 'zod/mini';
import { lookUp } from '../../engine/lists.ts';
import { type LevelResult, type Progress, withResult } from '../../kit/campaign.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

type ProgressByGame = Readonly<Record<string, Progress>>;

export const progressSchema: z.ZodMiniType<ProgressByGame> = z.record(
  z.string(),
  z.array(z.object({ level: z.int(), ticks: z.int(), stars: z.array(z.boolean()) })),
);

export const progressRecord: SmallRecord<ProgressByGame> = new SmallRecord({
  key: 'tricade.progress',
  schema: progressSchema,
  onTrouble: reportTrouble('The record of your cleared levels'),
});

export function allProgress(): ProgressByGame {
  return progressRecord.read() ?? {};
}

export function progressIn(game: string): Progress {
  return lookUp(allProgress(), game) ?? [];
}

export function recordClear(game: string, result: LevelResult): void {
  progressRecord.write({ ...allProgress(), [game]: withResult(progressIn(game), result) });
}
