/** When the player last chose each setting, and their name, so that an import can keep the newer. */
import * as z from 'zod/mini';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

/** By what was chosen, such as `name` or `volumes.music`. 0.1.0 noted no times. */
export type ChoiceTimes = Readonly<Record<string, number>>;

export const choiceTimesSchema: z.ZodMiniType<ChoiceTimes> = z.record(z.string(), z.number());

export const choiceTimes: SmallRecord<ChoiceTimes> = new SmallRecord({
  key: 'tricade.chosen',
  schema: choiceTimesSchema,
  onTrouble: reportTrouble('The record of when you chose your settings'),
});

export function noteChoices(...paths: readonly string[]): void {
  if (paths.length === 0) return;
  const times = { ...choiceTimes.read() };
  // A later choice counts as later even if the clock has been set back.
  for (const path of paths) times[path] = Math.max(Date.now(), (times[path] ?? 0) + 1);
  choiceTimes.write(times);
}
