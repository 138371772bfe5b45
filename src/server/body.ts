import type { Readable } from 'node:stream';
import { errorCodes, type FastifyRequest } from 'fastify';

/** A request's body. Fastify's own reader keeps every chunk and then joins them, which takes twice the memory. */
export async function readBody({ headers, routeOptions }: FastifyRequest, stream: Readable): Promise<Buffer> {
  const size = Number(headers['content-length'] ?? routeOptions.bodyLimit);
  if (size > routeOptions.bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
  // The system gives it memory only as it is filled.
  const body = Buffer.alloc(size);
  let filled = 0;
  return new Promise((resolve, reject) => {
    const take = (chunk: Buffer): void => {
      if (filled + chunk.length <= size) return void (filled += chunk.copy(body, filled));
      stream.off('data', take);
      reject(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    };
    stream.on('data', take).on('end', () => resolve(body.subarray(0, filled)));
    stream.on('error', (error) => reject(Object.assign(error, { statusCode: 400 })));
  });
}
