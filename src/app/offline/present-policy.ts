/**
 * A page is kept with the headers that it came with, and its content security policy names the
 * server in `config.json`. A host may change that without changing the page.
 */
import type { WorkboxPlugin } from 'workbox-core';

const POLICY = 'content-security-policy';
/** The page waits no longer than this. A later answer serves the next visit. */
const PATIENCE_MS = 500;

interface Lookup {
  readonly cacheName: string;
  readonly request: Request;
  readonly cachedResponse?: Response;
  readonly event?: ExtendableEvent;
}

async function renewPolicy({ cacheName, request }: Lookup, kept: Response): Promise<Response> {
  const present = await fetch(request.url, { method: 'HEAD', cache: 'no-store' });
  const policy = present.headers.get(POLICY);
  if (!present.ok || !policy || policy === kept.headers.get(POLICY)) return kept;

  const headers = new Headers(kept.headers);
  headers.set(POLICY, policy);
  const renewed = new Response(await kept.clone().blob(), { headers });
  await (await caches.open(cacheName)).put(request, renewed.clone());
  return renewed;
}

export const presentPolicy: WorkboxPlugin = {
  async cachedResponseWillBeUsed(lookup: Lookup): Promise<Response | undefined> {
    const { cachedResponse: kept, event } = lookup;
    const isVisit = event instanceof FetchEvent && event.request.mode === 'navigate';
    if (!isVisit || !kept?.headers.has(POLICY)) return kept;

    const renewed = renewPolicy(lookup, kept.clone()).catch(() => kept);
    event.waitUntil(renewed);
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([renewed, late]);
  },
};
