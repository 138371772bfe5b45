import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';

const LOOPBACK = '127.0.0.1';

/** Why the last of the ports could not be had. */
export type PortRefusal = 'busy' | 'forbidden';

export type Listening =
  | { readonly ok: true; readonly port: number; readonly url: string }
  | { readonly ok: false; readonly why: PortRefusal };

/** Listens on the first of the ports that is free; the port 0 is any. */
export async function listen(server: FastifyInstance, ports: readonly number[]): Promise<Listening> {
  let why: PortRefusal = 'busy';
  for (const wanted of ports) {
    try {
      await server.listen({ host: LOOPBACK, port: wanted });
      const { port } = server.server.address() as AddressInfo;
      return { ok: true, port, url: `http://${LOOPBACK}:${port}/` };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
      why = code === 'EACCES' ? 'forbidden' : 'busy';
    }
  }
  return { ok: false, why };
}

/** Resolves once a signal has closed the server. */
export async function untilStopped(server: FastifyInstance): Promise<void> {
  await new Promise<void>((resolve) => {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  await server.close();
}
