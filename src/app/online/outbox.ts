/** Sends the player's name and waiting runs to the server, and keeps at it until each is settled. */

import { type Signal, signal } from '@preact/signals';
import { cleanName } from '../../protocol/name.ts';
import { noteChoices } from '../data/choices.ts';
import { changeDelivery, findPastRun, loadHistory } from '../data/history.ts';
import { ownIdentity, secretOf } from '../data/identity.ts';
import { type Delivery, isOverdue, type RunNote } from '../data/past-run.ts';
import { ownName, profile } from '../data/profile.ts';
import { type Failure, sendName, sendRun } from './api.ts';

export type Holdup = 'no-server' | 'unreachable' | 'outdated';

/** Why runs are still waiting after the latest round. There is none while a round is under way. */
export const holdup: Signal<Holdup | undefined> = signal(undefined);

const SHORTEST_RETRY_MS = 5000;
const USUAL_RETRY_MS = 60_000;

let rounds: Promise<void> = Promise.resolve();
let retryTimer: number | undefined;

function settle(run: RunNote, delivery: Delivery): Promise<void> {
  return changeDelivery(run.id, () => delivery);
}

/** Returns the failure that leaves it waiting, if any. */
async function deliver(run: RunNote, name: string): Promise<Failure | undefined> {
  const secret = secretOf(run.playerId);
  if (!secret) {
    await settle(run, { state: 'refused', reason: 'the identity that played it is gone' });
    return undefined;
  }
  const kept = await findPastRun(run.id);
  if (!kept) return undefined;
  const answer = await sendRun(secret, name, kept.file);
  if (answer.kind === 'ok') {
    await settle(run, { state: 'delivered', ranks: answer.value.ranks });
  } else if (answer.kind === 'refused' && answer.error !== 'server_outdated') {
    await settle(run, { state: 'refused', reason: answer.message });
  } else {
    return answer;
  }
  return undefined;
}

async function announceName(name: string): Promise<Failure | undefined> {
  const answer = await sendName(ownIdentity().secret, name);
  if (answer.kind === 'no-server' || answer.kind === 'unreachable') return answer;
  // The player may have changed it again meanwhile.
  if (ownName() === name) profile.write({ name, isSent: true });
  return undefined;
}

/** Returns the last failure. One that all the others would meet too ends the round. */
async function sendAll(): Promise<Failure | undefined> {
  const now = Date.now();
  const waiting = (await loadHistory()).filter(({ delivery }) => delivery.state === 'waiting');
  const overdue = waiting.filter((run) => isOverdue(run, now));
  for (const run of overdue) await settle(run, { state: 'expired' });

  const name = ownName();
  if (!name) return undefined;
  let failure: Failure | undefined;
  for (const run of waiting.filter((each) => !overdue.includes(each)).reverse()) {
    failure = (await deliver(run, name)) ?? failure;
    if (failure && failure.kind !== 'refused') return failure;
  }
  return profile.read()?.isSent ? failure : ((await announceName(name)) ?? failure);
}

async function playRound(): Promise<void> {
  clearTimeout(retryTimer);
  holdup.value = undefined;
  const failure = await sendAll();
  holdup.value = failure?.kind === 'refused' ? 'outdated' : failure?.kind;
  if (failure?.kind !== 'unreachable') return;
  const wait = Math.max(SHORTEST_RETRY_MS, failure.retryAfterMs || USUAL_RETRY_MS);
  retryTimer = window.setTimeout(emptyOutbox, wait);
}

/** Rounds take turns, so that no run is sent twice at once. */
export function emptyOutbox(): Promise<void> {
  rounds = rounds.then(playRound, playRound);
  return rounds;
}

/** Throws an `InputError` for a bad one. */
export function changeName(typed: string): void {
  profile.write({ name: cleanName(typed), isSent: false });
  noteChoices('name');
  void emptyOutbox();
}

addEventListener('online', emptyOutbox);
