/** The service worker. It keeps one whole version of the site, and answers from that. */
import { cacheNames, clientsClaim, copyResponse } from 'workbox-core';
import {
  addPlugins,
  getCacheKeyForURL,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching';
import { presentPolicy } from './present-policy.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/service-worker-plugin.ts. */
declare const SITE_FILES: PrecacheEntry[];

addPlugins([presentPolicy]);
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// So that the first visit's page, too, can open any game once the network has gone.
clientsClaim();

/** Taking over deletes the old version's files, which another open page may yet need. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length <= 1) await self.skipWaiting();
}

/** Any app on the origin can clear its caches. This fetches again whatever has gone. */
async function restock(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const keyOf = (url: string): string => getCacheKeyForURL(url) ?? url;
  const missing = SITE_FILES.filter(({ url }) => !kept.has(keyOf(url)));
  if (missing.length === 0) return;

  // A newer version's files must not be mixed with these, and it stores its own.
  const { registration } = self;
  await registration.update();
  if (registration.installing || registration.waiting) return;
  for (const { url, revision } of missing) {
    const response = await fetch(url, { cache: revision ? 'reload' : 'default' });
    // A copy, since a page cannot be opened from an answer that was redirected.
    if (response.ok) await cache.put(keyOf(url), await copyResponse(response));
  }
}

/** With no network, the next visit tries again. */
function leaveForLater(): void {}

// Pages of every earlier version send these, so their wording is fixed.
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
  if (event.data === 'restock') event.waitUntil(restock().catch(leaveForLater));
});
