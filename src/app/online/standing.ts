/** Keeps the player's name the same here and on the server, and knows their present ranks. */
import { type Signal, signal } from '@preact/signals';
import type { Standing } from '../../protocol/wire.ts';
import { choiceTimes, noteChoices } from '../data/choices.ts';
import { identityRecord, ownIdentity } from '../data/identity.ts';
import { type Profile, profile } from '../data/profile.ts';
import { type Failure, fetchStanding, sendName } from './api.ts';

/** What the server said in the latest round. It is never stored, since it does not stay true. */
export const standing: Signal<Standing | undefined> = signal(undefined);

/** Why the server does not have the name that was last chosen. */
export const nameTrouble: Signal<Failure | undefined> = signal(undefined);

/** The stored profile, for a screen that follows it. */
export const shownProfile: Signal<Profile | undefined> = signal(profile.read());

profile.onChange(() => {
  shownProfile.value = profile.read();
});

export function writeProfile(next: Profile): void {
  const isRenamed = next.name !== (profile.read()?.name ?? null);
  profile.write(next);
  if (isRenamed) noteChoices('name');
  shownProfile.value = next;
}

function isStill(secret: string): boolean {
  return identityRecord.read()?.secret === secret;
}

/** Tells the server of a name that was chosen or withdrawn here. */
export async function announceName(): Promise<Failure | undefined> {
  const chosen = profile.read();
  if (!chosen || chosen.isSent) return undefined;
  const { secret } = ownIdentity();
  const answer = await sendName(secret, chosen.name);
  if (!isStill(secret)) return undefined;

  const { name } = profile.read() ?? chosen;
  if (name !== chosen.name) {
    // Another tab may have sent the newer name while this one was on its way.
    writeProfile({ name, isSent: false });
    return announceName();
  }
  nameTrouble.value = answer.kind === 'ok' ? undefined : answer;
  if (answer.kind === 'ok') writeProfile({ name, isSent: true });
  return nameTrouble.value;
}

function choiceMark(): string {
  return JSON.stringify([profile.read(), choiceTimes.read()?.name]);
}

/** Also takes over a name that was chosen or withdrawn on another of the player's devices. */
export async function learnStanding(): Promise<Failure | undefined> {
  const secret = identityRecord.read()?.secret;
  if (!secret || !profile.read()) return undefined;
  const before = choiceMark();
  const answer = await fetchStanding(secret);
  standing.value = answer.kind === 'ok' && isStill(secret) ? answer.value : undefined;
  // A server of 0.1.0 has no such route.
  if (answer.kind !== 'ok') return answer.kind === 'refused' ? undefined : answer;
  if (!isStill(secret)) return undefined;

  const { known, name } = answer.value;
  const here = profile.read();
  if (known && here?.isSent && here.name !== name && choiceMark() === before) {
    writeProfile({ name, isSent: true });
  }
  return undefined;
}
