/** The leaderboard server, as the page sees it. No call rejects. */

import { base64 } from '@scure/base';
import * as z from 'zod/mini';
import type { RunSetup } from '../../engine/replay/replay.ts';
import {
  apiErrorSchema,
  type BoardEntry,
  boardSchema,
  type Period,
  type Receipt,
  receiptSchema,
} from '../../protocol/wire.ts';

export type Failure =
  /** Whatever answers at the API's address is not a Tricade server: the site stands alone. */
  | { readonly kind: 'no-server' }
  /** There was no answer, or it was to come back later. */
  | { readonly kind: 'unreachable'; readonly retryAfterMs?: number }
  | { readonly kind: 'refused'; readonly error: string; readonly message: string };

export type Answer<Value> = { readonly kind: 'ok'; readonly value: Value } | Failure;

const TOO_MANY_REQUESTS = 429;
const NOT_IMPLEMENTED = 501;
/** Time for a long run to be sent over a slow line, and verified. */
const PATIENCE_MS = 120_000;

const configSchema = z.object({ api: z.string() });
let knownAddress: URL | undefined;

function jsonOf(response: Response): Promise<unknown> {
  return response.json().catch(() => undefined);
}

/** The server that `config.json` names, or else the page's own. */
async function apiAddress(): Promise<URL> {
  if (knownAddress) return knownAddress;
  const response = await fetch('config.json');
  const server = configSchema.safeParse(await jsonOf(response)).data?.api ?? '.';
  const address = new URL(`${server.replace(/(\/api)?\/*$/, '')}/api/`, document.baseURI);
  if (response.status < 500) knownAddress = address;
  return address;
}

async function failureOf(response: Response): Promise<Failure> {
  const { status, headers } = response;
  // A static host may answer a POST with "not implemented".
  if (status === TOO_MANY_REQUESTS || (status >= 500 && status !== NOT_IMPLEMENTED)) {
    return { kind: 'unreachable', retryAfterMs: Number(headers.get('retry-after')) * 1000 };
  }
  const refusal = apiErrorSchema.safeParse(await jsonOf(response));
  return refusal.success ? { kind: 'refused', ...refusal.data } : { kind: 'no-server' };
}

/** `read` gives nothing for an answer that is not the API's, such as a host's own front page. */
async function call<Value>(
  path: string,
  read: (response: Response) => Promise<Value | undefined>,
  request: RequestInit = {},
): Promise<Answer<Value>> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(new URL(path, await apiAddress()), { ...request, signal });
    if (!response.ok) return await failureOf(response);
    const value = await read(response);
    return value === undefined ? { kind: 'no-server' } : { kind: 'ok', value };
  } catch {
    return { kind: 'unreachable' };
  }
}

function signed(method: string, secret: string, body: object): RequestInit {
  const headers = { authorization: `Bearer ${secret}`, 'content-type': 'application/json' };
  return { method, headers, body: JSON.stringify(body) };
}

function isPage(response: Response): boolean {
  return Boolean(response.headers.get('content-type')?.includes('html'));
}

export function sendRun(secret: string, name: string, file: Uint8Array): Promise<Answer<Receipt>> {
  return call(
    'runs',
    async (response) => receiptSchema.safeParse(await jsonOf(response)).data,
    signed('POST', secret, { name, replay: base64.encode(file) }),
  );
}

export function sendName(secret: string, name: string): Promise<Answer<true>> {
  return call(
    'player',
    async (response) => (isPage(response) ? undefined : true),
    signed('PUT', secret, { name }),
  );
}

export function fetchBoard(
  { game, mode, rules }: Pick<RunSetup, 'game' | 'mode' | 'rules'>,
  period: Period,
): Promise<Answer<readonly BoardEntry[]>> {
  return call(
    `boards/${game}/${mode}?period=${period}&rules=${rules}`,
    async (response) => boardSchema.safeParse(await jsonOf(response)).data?.entries,
  );
}

export function fetchReplay(id: string): Promise<Answer<Uint8Array<ArrayBuffer>>> {
  return call(`runs/${id}/replay`, async (response) =>
    isPage(response) ? undefined : new Uint8Array(await response.arrayBuffer()),
  );
}
