/** A win at one danger opens the next. */
import * as z from 'zod/mini';
import { lookUp } from '../../engine/lists.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

/** The highest that has been won, by `GAME/MODE`. It outlasts a change of rule set. */
export type DangersWon = Readonly<Record<string, number>>;

export const dangersSchema: z.ZodMiniType<DangersWon> = z.record(
  z.string(),
  z.int().check(z.gte(0)),
);

export const dangersRecord: SmallRecord<DangersWon> = new SmallRecord({
  key: 'tricade.dangers',
  schema: dangersSchema,
  onTrouble: reportTrouble('The record of the dangers that you have won'),
});

export function allDangersWon(): DangersWon {
  return dangersRecord.read() ?? {};
}

export function highestDangerWon(game: string, mode: string): number | undefined {
  return lookUp(allDangersWon(), `${game}/${mode}`);
}

/** Those of `wins` that are higher than any won here. */
export function newAmong(wins: DangersWon): DangersWon {
  const own = allDangersWon();
  return Object.fromEntries(
    Object.entries(wins).filter(([key, danger]) => danger > (lookUp(own, key) ?? -1)),
  );
}

export function recordWin(game: string, mode: string, danger: number): void {
  dangersRecord.write({ ...allDangersWon(), ...newAmong({ [`${game}/${mode}`]: danger }) });
}
