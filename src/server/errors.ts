import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { ApiError } from '../protocol/wire.ts';
import { RETRY_AFTER_SECONDS } from './limits.ts';
import { Refusal } from './refusal.ts';

function refusalFor(error: FastifyError, request: FastifyRequest): Refusal {
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const limit = request.routeOptions.bodyLimit;
    return new Refusal('too_large', `the request is larger than ${limit} bytes`);
  }
  if (status === 415) return new Refusal('bad_request', 'the body must be application/json', 415);
  if (status < 500) {
    return new Refusal('bad_request', error.validation?.[0]?.message ?? error.message, status);
  }
  // Not the whole error: a database driver hangs its connection, password and all, on some.
  request.log.error({ code: error.code, stack: error.stack }, 'request failed');
  return new Refusal('unavailable', 'the server cannot answer just now');
}

/** Every failure leaves as `{error, message}`, with a 4xx status or 503. */
export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { code, status, message } = error instanceof Refusal ? error : refusalFor(error, request);
  if (status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  if (status === 401) reply.header('www-authenticate', 'Bearer');

  // The route and not the address, in which a careless client might have put its secret.
  const { method, ip, routeOptions } = request;
  request.log.info({ method, route: routeOptions.url, ip, status, error: code }, 'refused');
  reply.code(status).send({ error: code, message } satisfies ApiError);
}
