import * as z from 'zod/mini';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

export interface Profile {
  /** Null once the player has been asked for one and skipped it, or has withdrawn it. */
  readonly name: string | null;
  /** Whether the server has been told of it, or of its withdrawal. */
  readonly isSent: boolean;
}

/** There is none until the player has been asked for a name. */
export const profile: SmallRecord<Profile> = new SmallRecord({
  key: 'tricade.profile',
  schema: z.object({ name: z.nullable(z.string()), isSent: z.boolean() }),
  onTrouble: reportTrouble('Your player name'),
});

export function ownName(): string | undefined {
  return profile.read()?.name ?? undefined;
}

/** By player id: the names of those whose secrets are among the identity's former ones. */
export type FormerNames = Readonly<Record<string, string>>;

export const formerNamesSchema: z.ZodMiniType<FormerNames> = z.record(z.string(), z.string());

export const formerNames: SmallRecord<FormerNames> = new SmallRecord({
  key: 'tricade.former-names',
  schema: formerNamesSchema,
  onTrouble: reportTrouble('The names of the players who were here before'),
});
