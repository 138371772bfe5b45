import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';

export interface ServerOptions {
  /** The folder of the built page. */
  readonly page: URL;
}

const SELF = "'self'";
const NONE = "'none'";

export async function createServer({ page }: ServerOptions): Promise<FastifyInstance> {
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
  await server.register(files, { root: fileURLToPath(page) });
  return server;
}
