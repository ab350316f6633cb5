import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';
import { filesUnder } from './files-under.ts';

const WORKER = 'sw.js';

/** A host edits `config.json`, and no page loads the licences. */
const NOT_KEPT = [WORKER, 'config.json', 'licenses.md'];

/** Every browser with service workers takes WOFF2 over WOFF. */
function isKept(path: string): boolean {
  return !NOT_KEPT.includes(path) && !path.endsWith('.woff');
}

function entryFor(folder: string, url: string): PrecacheEntry {
  // An asset has its hash in its name, and so can come from the browser's cache.
  if (url.startsWith('assets/')) return { url, revision: null };
  const content = readFileSync(join(folder, url));
  return { url, revision: createHash('sha256').update(content).digest('hex').slice(0, 32) };
}

/** Once the site is written, builds the service worker with the list of the site's files. */
export function serviceWorker(entry: string): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir = '' }): Promise<void> {
      const entries = filesUnder(dir)
        .filter(isKept)
        .map((path) => entryFor(dir, path));
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        define: { SITE_FILES: JSON.stringify(entries), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          target: 'es2022',
          lib: { entry, name: 'worker', formats: ['iife'], fileName: () => WORKER },
        },
      });
    },
  };
}
