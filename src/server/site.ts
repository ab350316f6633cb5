import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import JSON5 from 'json5';
import { InputError } from '../engine/input-error.ts';

const CONFIG_FILE = 'config.json';

/** The built assets have their content's hash in their names. */
const ASSET_CACHING = 'public, max-age=31536000, immutable';

/** The origin of the API that the site's own `config.json` names, if it names another server's. */
export function foreignApiOrigin(siteRoot: string): string | undefined {
  const path = join(siteRoot, CONFIG_FILE);
  if (!existsSync(path)) return undefined;
  try {
    const { api } = JSON5.parse(new TextDecoder().decode(readFileSync(path)));
    return URL.canParse(api) ? new URL(api).origin : undefined;
  } catch (cause) {
    throw new InputError(`cannot read ${path}: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Where a link leads whose `#` a chat program has written as `%23`. The address is relative, since
 * a proxy may have the site in a folder.
 */
function unescapedLink(url: string): string | undefined {
  const fragment = /^\/(?:index\.html)?%23(.*)/.exec(url)?.[1]?.split('?')[0];
  if (fragment === undefined) return undefined;
  const up = '../'.repeat(fragment.split('/').length - 1);
  return `./${up}#${fragment.replace(/%2F/gi, '/')}`;
}

export async function serveSite(server: FastifyInstance, siteRoot: string): Promise<void> {
  server.addHook('onRequest', (request, reply, done) => {
    const link = unescapedLink(request.url);
    if (link) reply.redirect(link);
    else done();
  });
  server.addHook('onSend', (request, reply, payload, done) => {
    const isAsset = request.url.startsWith('/assets/') && reply.statusCode < 400;
    reply.header('cache-control', isAsset ? ASSET_CACHING : 'no-cache');
    // A sandboxed frame has no origin, and needs leave to load even its own scripts and fonts.
    if (isAsset) reply.header('access-control-allow-origin', '*');
    done(null, payload);
  });
  await server.register(serveStatic, { root: siteRoot, cacheControl: false });

  // The host may add the file while the server runs.
  server.get(`/${CONFIG_FILE}`, { schema: { hide: true } }, (_request, reply) =>
    existsSync(join(siteRoot, CONFIG_FILE))
      ? reply.sendFile(CONFIG_FILE)
      : reply.send({ api: './' }),
  );
}
