import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';

export const LOOPBACK = '127.0.0.1';
export const EVERYWHERE = '0.0.0.0';

/** Why the last of the ports could not be had. */
export type PortRefusal = 'busy' | 'forbidden' | 'noSuchHost';

export type Listening =
  { readonly ok: true; readonly port: number } | { readonly ok: false; readonly why: PortRefusal };

const REFUSALS: Readonly<Record<string, PortRefusal>> = {
  EADDRINUSE: 'busy',
  EACCES: 'forbidden',
  EADDRNOTAVAIL: 'noSuchHost',
  EAFNOSUPPORT: 'noSuchHost',
  EINVAL: 'noSuchHost',
  ENOTFOUND: 'noSuchHost',
  EAI_AGAIN: 'noSuchHost',
};

/** Listens on the first of the ports that is free; the port 0 is any. */
export async function listen(
  server: FastifyInstance,
  ports: readonly number[],
  host = LOOPBACK,
): Promise<Listening> {
  let why: PortRefusal = 'busy';
  for (const wanted of ports) {
    try {
      await server.listen({ host, port: wanted });
      return { ok: true, port: boundTo(server).port };
    } catch (error) {
      const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ''];
      if (refusal === undefined) throw error;
      why = refusal;
      if (why === 'noSuchHost') break;
    }
  }
  return { ok: false, why };
}

export function boundTo({ server }: FastifyInstance): AddressInfo {
  return server.address() as AddressInfo;
}

export function isLoopback(host: string): boolean {
  return /^(127\.|::1$|localhost$)/.test(host);
}

/** Home and club routers hand out these; containers and tunnels mostly take others. */
const isHomely = (address: string): number => Number(address.startsWith('192.168.'));

/** The page's address on this computer, and those that other devices can use, the likeliest first. */
export function addressesOf(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces = networkInterfaces,
): { own: string; network: string[] } {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== EVERYWHERE && address !== '::') {
    return { own: urlOf(address), network: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const network = Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address)
    .sort((a, b) => isHomely(b) - isHomely(a));
  return { own: urlOf(LOOPBACK), network: network.map(urlOf) };
}

/** Resolves once a signal has closed the server. */
export async function untilStopped(server: FastifyInstance): Promise<void> {
  await new Promise<void>((resolve) => {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  server.log.info('stopping');
  await server.close();
  server.log.info('stopped');
}
