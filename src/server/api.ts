import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  HTTP_STATUS,
  PROTOCOL,
  type ApiError,
  type ServerInfo,
  type TokenSeats,
} from '../protocol/messages.js';
import { readChosenToken, readTokens } from '../protocol/read-message.js';
import type { Seat } from '../protocol/seats.js';
import { Allowance } from './allowance.js';
import { readBody } from './body.js';
import type { OpenRooms } from './games/open-rooms.js';
import type { Room } from './games/room.js';
import { freshToken, hashOf } from './games/secrets.js';
import { causeOf, type Services } from './games/services.js';
import { shareGame } from './games/share.js';
import { addressesOf, boundTo } from './listen.js';
import { isOwnOrigin, type Exposure } from './origin.js';

class Rejection extends Error {
  constructor(readonly body: ApiError) {
    super(body.error);
  }
}

function reject(
  error: Exclude<ApiError, { limit: number } | { entry: number } | { path: unknown }>['error'],
): never {
  throw new Rejection({ error });
}

function bodyFor(error: FastifyError, { limits, log }: Services): ApiError {
  if (error instanceof Rejection) return error.body;
  const { statusCode = 500 } = error;
  if (statusCode === HTTP_STATUS['too-large']) return { error: 'too-large', limit: limits.gameBytes };
  if (statusCode === HTTP_STATUS['too-fast']) return { error: 'too-fast' };
  if (statusCode < 500) return { error: 'bad-request' };
  log.error(causeOf(error), 'request failed');
  return { error: 'unavailable' };
}

/** Holds part of an allowance until the reply has gone. */
function hold(allowance: Allowance, bytes: number, reply: FastifyReply): void {
  reply.raw.once('close', allowance.take(bytes) ?? reject('busy'));
}

type OfGame = { Params: { game: string; seat: string }; Body: Buffer | undefined };

/** The routes under `api/`, and the guards that the socket shares with them. */
export async function serveApi(
  api: FastifyInstance,
  rooms: OpenRooms,
  services: Services,
  exposure: Exposure,
  outgoing: Allowance,
): Promise<void> {
  const { limits, log, store } = services;
  const incoming = new Allowance(limits.transitBytes);

  api.setErrorHandler((error: FastifyError, request, reply) => {
    const body = bodyFor(error, services);
    // The route's pattern, not the address asked for, which could hold anything.
    log.warn({ route: request.routeOptions.url, error: body.error }, 'request refused');
    return reply.code(HTTP_STATUS[body.error]).send(body);
  });
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (!isOwnOrigin(request.headers, exposure)) reject('origin');
  });
  await api.register(rateLimit, { max: limits.requestsPerMinute, timeWindow: '1 minute' });
  // An upload is a file, whatever type it claims, and the file's reader says what is wrong with it.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', readBody);

  async function seated(
    { params, headers }: FastifyRequest<OfGame>,
    only?: Seat,
  ): Promise<{ room: Room; hash: string }> {
    const hash = hashOf(/^Bearer (.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '');
    const { room, seat } = (await rooms.enter(params.game, hash)) ?? reject('no-seat');
    if (only !== undefined && seat !== only) reject('not-yours');
    return { room, hash };
  }

  api.get('/server', (): ServerInfo => ({
    protocol: PROTOCOL,
    address: exposure.publicUrl?.href ?? addressesOf(boundTo(api)).network[0] ?? null,
  }));

  api.post<{ Body: Buffer | undefined; Querystring: Record<string, unknown> }>(
    '/games',
    {
      bodyLimit: limits.gameBytes,
      config: { rateLimit: { max: limits.uploadsPerHour, timeWindow: '1 hour' } },
      preParsing: async ({ headers }, reply) => {
        hold(incoming, Math.min(limits.gameBytes, Number(headers['content-length'] ?? Infinity)), reply);
      },
    },
    async ({ body = new Uint8Array(), query }, reply) => {
      const result = await shareGame(services, body, query);
      if ('error' in result) throw new Rejection(result);
      return reply.code(201).send(result);
    },
  );

  api.get<OfGame>('/games/:game/record', async (request, reply) => {
    const { room } = await seated(request);
    hold(outgoing, room.stored.bytes, reply);
    return reply.type('application/json').send(await room.stored.recordText());
  });

  api.post<OfGame>('/games/:game/check', async ({ params, body }): Promise<TokenSeats> => {
    const tokens = readTokens(String(body)) ?? reject('bad-request');
    return { seats: await rooms.seatsWith(params.game, tokens.map(hashOf)) };
  });

  api.post<OfGame>('/games/:game/seats/:seat', async (request) => {
    const { room, hash } = await seated(request, 'umpire');
    const token = readChosenToken(String(request.body), freshToken()) ?? reject('bad-request');
    if (!(await room.replaceToken(hash, request.params.seat, hashOf(token)))) reject('bad-request');
    log.info({ game: room.id, seat: request.params.seat }, 'token replaced');
    return { token };
  });

  api.delete<OfGame>('/games/:game', async (request, reply) => {
    const { room } = await seated(request, 'umpire');
    await store.remove(room.id);
    await room.close('deleted');
    log.info({ game: room.id }, 'game deleted');
    return reply.code(204).send();
  });
}
