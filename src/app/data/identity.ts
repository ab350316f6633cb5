import { bytesToHex } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { HEX_128, playerIdOf } from '../../engine/hashes.ts';
import { at } from '../../engine/lists.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from './trouble.ts';

const identity = new SmallRecord({
  key: 'tricade.identity',
  version: 1,
  schema: z.object({ secret: z.string().check(z.regex(HEX_128)) }),
  onTrouble: reportTrouble('Your player identity'),
});

/** The secret behind it is made at first need. `getRandomValues` also works on plain HTTP. */
export function ownPlayerId(): string {
  let secret = identity.read()?.secret;
  if (!secret) {
    secret = bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
    identity.write({ secret });
  }
  return playerIdOf(secret);
}

export function freshNonce(): number {
  return at(crypto.getRandomValues(new Uint32Array(1)), 0);
}
