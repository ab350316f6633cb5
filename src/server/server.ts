import compress from '@fastify/compress';
import serveStatic from '@fastify/static';
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';

export interface ServerOptions {
  /** The built site's folder. */
  readonly siteRoot: string;
}

/** The built assets have their content's hash in their names. */
const ASSET_CACHING = 'public, max-age=31536000, immutable';

function answerError(error: FastifyError, _request: FastifyRequest, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  if (status < 500) {
    reply.code(status).send({ error: 'bad_request', message: error.message });
    return;
  }
  console.error(error);
  reply.code(503).send({ error: 'unavailable', message: 'The server could not answer.' });
}

export async function createServer({ siteRoot }: ServerOptions): Promise<FastifyInstance> {
  const server = Fastify({ forceCloseConnections: true, frameworkErrors: answerError });

  server.setNotFoundHandler((_request, reply) =>
    reply.code(404).send({ error: 'not_found', message: 'There is nothing at this address.' }),
  );
  server.setErrorHandler(answerError);
  server.addHook('onSend', async (request, reply) => {
    const isAsset = request.url.startsWith('/assets/') && reply.statusCode < 400;
    reply.header('cache-control', isAsset ? ASSET_CACHING : 'no-cache');
  });

  await server.register(compress);
  await server.register(serveStatic, { root: siteRoot, cacheControl: false });
  server.get('/api/health', () => ({ status: 'ok' }));
  return server;
}
