import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';

export interface ServerOptions {
  /** The folder of the built page, ending in a slash. */
  readonly page: URL;
}

const SELF = "'self'";
const NONE = "'none'";

export async function createServer({ page }: ServerOptions): Promise<FastifyInstance> {
  const root = fileURLToPath(page);
  const assets = fileURLToPath(new URL('assets/', page));
  const server = fastify({ forceCloseConnections: true });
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
