import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import { fastify, LogController, type FastifyInstance } from 'fastify';
import type { Services } from './games/services.js';
import type { Exposure } from './origin.js';
import { refuseSharing, serveSharing } from './sharing.js';

export interface ServerOptions extends Omit<Services, 'log' | 'store'>, Exposure {
  /** Without one, only the page is served. */
  readonly store: Services['store'] | null;
  /** The folder of the built page, ending in a slash. */
  readonly page: URL;
  /** Takes a line of JSON for each thing that happens, once `server.log.level` is set to "info". */
  readonly logTo: { write(line: string): void };
}

const SELF = "'self'";
const NONE = "'none'";
/** For the whole of a request to arrive. */
const REQUEST_MS = 120_000;

export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { page, logTo, open, publicUrl, store, ...services } = options;
  const root = fileURLToPath(page);
  const assets = fileURLToPath(new URL('assets/', page));
  const server = fastify({
    forceCloseConnections: true,
    requestTimeout: REQUEST_MS,
    // Only the proxy next to us is believed about whom it speaks for.
    trustProxy: (_address, hop) => publicUrl !== null && hop === 0,
    logger: { level: 'silent', stream: logTo },
    logController: new LogController({ disableRequestLogging: true }),
  });
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        imgSrc: [SELF, 'data:', 'blob:'],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [NONE],
      },
    },
    // Clubs serve over plain http, where the first would lock them out and the others only log warnings.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  if (store === null) refuseSharing(server, services.workers);
  else await serveSharing(server, { ...services, store, log: server.log }, { open, publicUrl });
  await server.register(files, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      // The name of a file in assets/ changes with its content; any other file must be asked after.
      reply.header(
        'cache-control',
        path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return server;
}
