/** What was last chosen on each mode's set-up screen. It is a convenience of this device alone. */
import * as z from 'zod/mini';
import { lookUp } from '../../engine/lists.ts';
import type { OptionValue } from '../../engine/options.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

type Chosen = Readonly<Record<string, OptionValue>>;

/** By `GAME/MODE`. */
const setUps = new SmallRecord<Readonly<Record<string, Chosen>>>({
  key: 'tricade.set-ups',
  schema: z.record(z.string(), z.record(z.string(), z.union([z.int(), z.string()]))),
  onTrouble: reportTrouble('Your last choice of hero and danger'),
});

export function lastSetUp(game: string, mode: string): Chosen {
  return lookUp(setUps.read() ?? {}, `${game}/${mode}`) ?? {};
}

export function rememberSetUp(game: string, mode: string, chosen: Chosen): void {
  setUps.write({ ...setUps.read(), [`${game}/${mode}`]: chosen });
}
