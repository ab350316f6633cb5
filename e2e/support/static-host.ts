import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import serveStatic from '@fastify/static';
import Fastify from 'fastify';
import { filesUnder } from '../../scripts/files-under.ts';
import { test as base } from './fixtures.ts';

/** As a new build does, it gives every script another name, and leaves none of the old ones. */
function publishNextVersion(site) {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  for (const path of filesUnder(site).filter((each) => /\.(js|html)$/.test(each))) {
    const text = renamed(readFileSync(join(site, path), 'utf8'))
      .replace('<body>', '<body data-version="next">')
      .replace(/(revision:.)([0-9a-f]{32})/g, '$1next-$2');
    rmSync(join(site, path));
    writeFileSync(join(site, renamed(path)), text);
  }
}

function replaceSite(site, files) {
  rmSync(site, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), content);
  }
}

/** A plain file server, with a copy of the built site two folders down and no API. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), 'tricade-host-'));
    const site = join(root, 'my games', 'arcade');
    cpSync('dist/site', site, { recursive: true });
    const server = Fastify({ forceCloseConnections: true });
    server.setNotFoundHandler((_request, reply) => reply.code(404).send('Not found'));
    const origin = await server
      .register(serveStatic, { root })
      .listen({ host: '127.0.0.1', port: 0 });

    await use({
      origin,
      address: `${origin}/my%20games/arcade/`,
      write: (path, text) => writeFileSync(join(root, path), text),
      replaceSite: (files) => replaceSite(site, files),
      publishNextVersion: () => publishNextVersion(site),
    });
    await server.close();
    rmSync(root, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.address),
});
