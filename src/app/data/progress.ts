import * as z from 'zod/mini';
import { type LevelResult, type Progress, withResult } from '../../kit/campaign.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from './trouble.ts';

const progressByGame = new SmallRecord<Readonly<Record<string, Progress>>>({
  key: 'tricade.progress',
  version: 1,
  schema: z.record(
    z.string(),
    z.array(z.object({ level: z.int(), ticks: z.int(), stars: z.array(z.boolean()) })),
  ),
  onTrouble: reportTrouble('The record of your cleared levels'),
});

export function progressIn(game: string): Progress {
  return progressByGame.read()?.[game] ?? [];
}

export function recordClear(game: string, result: LevelResult): void {
  progressByGame.write({ ...progressByGame.read(), [game]: withResult(progressIn(game), result) });
}
