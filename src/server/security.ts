import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { ServerSettings } from './settings.ts';
import { foreignApiOrigin } from './site.ts';

const SELF = "'self'";
const NONE = "'none'";
const PREFLIGHT_SECONDS = 7200;

export async function addSecurityHeaders(
  server: FastifyInstance,
  { siteRoot, allowedOrigins }: ServerSettings,
): Promise<void> {
  const api = foreignApiOrigin(siteRoot);
  await server.register(helmet, {
    // Helmet's own policy forbids framing, and upgrades requests to HTTPS.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        fontSrc: [SELF],
        workerSrc: [SELF],
        manifestSrc: [SELF],
        imgSrc: [SELF, 'data:', 'blob:'],
        connectSrc: api ? [SELF, api] : [SELF],
        baseUri: [NONE],
        formAction: [NONE],
      },
    },
    xFrameOptions: false,
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // These three need HTTPS, and so are for the proxy that provides it.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  if (allowedOrigins.length === 0) return;
  await server.register(cors, {
    origin: [...allowedOrigins],
    methods: ['GET', 'POST', 'PUT'],
    allowedHeaders: ['authorization', 'content-type'],
    exposedHeaders: ['retry-after'],
    maxAge: PREFLIGHT_SECONDS,
    // The strict check answers in plain text.
    strictPreflight: false,
  });
}
