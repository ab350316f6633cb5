import * as z from 'zod/mini';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

export interface Profile {
  /** Null once the player has been asked for one, and skipped it. */
  readonly name: string | null;
  /** Whether the server has been told of it. */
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
