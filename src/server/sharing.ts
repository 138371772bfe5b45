import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { ApiError } from '../protocol/messages.js';
import { Allowance } from './allowance.js';
import { serveApi } from './api.js';
import { OpenRooms } from './games/open-rooms.js';
import { causeOf, type Services } from './games/services.js';
import type { Exposure } from './origin.js';
import { serveSockets } from './sockets.js';

/** Answers in the place of shared games on a server that has no database. */
export function refuseSharing(server: FastifyInstance, workers: Services['workers']): void {
  const answers = {
    '/api/*': { error: 'sharing-off' } satisfies ApiError,
    '/healthz': { status: 'unavailable', database: 'none' },
  };
  for (const [route, body] of Object.entries(answers))
    server.all(route, (_request, reply) => reply.code(503).header('cache-control', 'no-store').send(body));
  server.addHook('onClose', () => workers.close());
}

/** Adds shared games to a server. Closing the server finishes the orders under way, then closes the database. */
export async function serveSharing(
  server: FastifyInstance,
  services: Services,
  exposure: Exposure,
): Promise<void> {
  const { store, workers, limits, log } = services;
  const rooms = new OpenRooms(services);
  const outgoing = new Allowance(limits.transitBytes);
  let dismissAll = (): void => undefined;

  await server.register(websocket, {
    options: { maxPayload: limits.messageBytes },
    errorHandler(error, socket) {
      log.warn(causeOf(error), 'connection broken');
      socket.terminate();
    },
    preClose(done) {
      dismissAll();
      this.websocketServer.close();
      done();
    },
  });
  await server.register(
    async (api) => {
      await serveApi(api, rooms, services, exposure, outgoing);
      dismissAll = serveSockets(api, rooms, services, outgoing);
    },
    { prefix: '/api' },
  );

  server.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    try {
      await store.check();
      return { status: 'ok', database: store.database.engine, openGames: rooms.size };
    } catch (error) {
      log.error(causeOf(error), 'database not taking orders');
      return reply.code(503).send({ status: 'unavailable', database: store.database.engine });
    }
  });

  server.addHook('onClose', async () => {
    await rooms.stop();
    await Promise.all([workers.close(), store.database.close()]);
  });
  await rooms.start();
}
