/** The link that passes a challenge on: to its board if a server has one, or else with the run in it. */

import { base64urlnopad } from '@scure/base';
import { strFromU8, strToU8 } from 'fflate';
import { pause } from '../../kit/pause.ts';
import { sharedAddress } from '../../kit/shared-address.ts';
import { cleanName } from '../../protocol/name.ts';
import { findPastRun } from '../data/history.ts';
import { nameOf, secretOf } from '../data/identity.ts';
import type { PastRun } from '../data/past-run.ts';
import { type Answer, makeChallenge } from '../online/api.ts';
import { shortLink } from '../online/link-home.ts';
import { emptyOutbox } from '../online/outbox.ts';
import { findServer } from '../online/server-address.ts';
import { challengeAddress } from '../route.ts';
import { MAX_LINKED_BYTES } from '../watch/sources.ts';

export interface Invitation {
  /** Null for a run that is too long for a link, and so goes as a file. */
  readonly link: string | null;
  /** Why it has no board, if it has none. */
  readonly boardless?: string;
}

const NO_NAME = '-';
/** A server that hangs must not keep the player from a link. */
const SENDING_PATIENCE_MS = 12_000;

/** Empty unless it is one that the boards would take. */
export function nameInLink(part: string): string {
  try {
    return cleanName(strFromU8(base64urlnopad.decode(part)));
  } catch {
    return '';
  }
}

async function carrying({ file, playerId }: PastRun): Promise<string | null> {
  if (file.length > MAX_LINKED_BYTES) return null;
  const name = base64urlnopad.encode(strToU8(nameOf(playerId) ?? '')) || NO_NAME;
  return sharedAddress(challengeAddress(`data/${name}/${base64urlnopad.encode(file)}`));
}

function linkToBoard(id: string, run: PastRun): Promise<string> {
  if (run.challenge) return sharedAddress(challengeAddress(`${id}/${run.id}`));
  return shortLink(`c/${id}`, challengeAddress(id));
}

async function askForBoard(id: string): Promise<Answer<{ id: string }> | string> {
  const patience = pause(SENDING_PATIENCE_MS);
  if ((await findPastRun(id))?.delivery.state === 'waiting') {
    await Promise.race([emptyOutbox(), patience]);
  }
  const run = await findPastRun(id);
  const secret = run && secretOf(run.playerId);
  if (!secret) return 'the identity that played it is gone';
  if (run.isCustom) return 'the run is on a custom level';
  if (run.delivery.state === 'delivered') return makeChallenge(secret, id);
  if (run.delivery.state === 'erased') return run.delivery.reason;
  if (run.delivery.state !== 'unranked' && !nameOf(run.playerId)) {
    const { server } = await findServer();
    return server?.isExpected ? 'a board needs your name' : 'this site has no server';
  }
  return run.delivery.reason ?? 'the server does not have the run yet';
}

export async function invitationTo(run: PastRun): Promise<Invitation> {
  const answer = await askForBoard(run.id);
  if (typeof answer === 'string') return { link: await carrying(run), boardless: answer };
  if (answer.kind === 'ok') return { link: await linkToBoard(answer.value.id, run) };
  const boardless =
    answer.error === 'not_found' ? 'the server cannot find the run' : answer.message;
  return { link: await carrying(run), boardless };
}
