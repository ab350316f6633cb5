/** Who a request that writes comes from. */
import type { FastifyRequest, RouteShorthandOptions } from 'fastify';
import * as z from 'zod/mini';
import { playerIdOf } from '../../engine/hashes.ts';
import { HEX_128 } from '../../engine/hex.ts';
import { InputError } from '../../engine/input-error.ts';
import { cleanName } from '../../protocol/name.ts';
import { Refusal } from '../refusal.ts';
import type { Api } from './api.ts';

export const NEEDS_SECRET = [{ secret: [] }];

/** Far more than any name with stray spaces, and little enough to be cleaned at once. */
const LONGEST_TYPED_NAME = 1000;

export const nameField: z.ZodMiniType<string, string> = z
  .string({ error: 'the body needs "name", as text' })
  .check(
    z.describe('3 to 20 letters, digits and spaces, after trimming; 2 in Han, Hangul or kana'),
  );

/** The secret goes no further than this function. */
export function playerOf(request: FastifyRequest): string {
  const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  if (HEX_128.test(secret)) return playerIdOf(secret);
  throw new Refusal('bad_secret', 'the Authorization header must be "Bearer" and 32 hex digits');
}

export function nameFrom(typed: string): string {
  if (typed.length > LONGEST_TYPED_NAME) throw new Refusal('bad_name', 'the name is far too long');
  try {
    return cleanName(typed);
  } catch (error) {
    throw error instanceof InputError ? new Refusal('bad_name', error.message) : error;
  }
}

/** Hooks that turn a sender away before the body is read. Each call counts requests afresh. */
export function admitSenders(api: Api, perMinute: number): RouteShorthandOptions['onRequest'] {
  const checkSecret = async (request: FastifyRequest): Promise<void> => void playerOf(request);
  if (perMinute === 0) return checkSecret;

  const checkRate = api.rateLimit({
    max: perMinute,
    timeWindow: '1 minute',
    errorResponseBuilder: () =>
      new Refusal('rate_limited', `one address may send ${perMinute} of these a minute`),
  });
  return [checkRate, checkSecret];
}
