/** The service worker. It keeps one whole version of the site, and answers from that. */
import { clientsClaim } from 'workbox-core';
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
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

// Pages of every earlier version send this, so its wording is fixed.
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
});
