import type { FastifyInstance } from 'fastify';
import { Allowance } from './allowance.js';
import { Connection } from './connection.js';
import type { OpenRooms } from './games/open-rooms.js';
import type { Services } from './games/services.js';

const PING_MS = 20_000;
/** Connections are pinged in this many turns, since thousands at once would delay an order. */
const TURNS = 100;

/** Serves `socket`, and gives the way to dismiss everyone. */
export function serveSockets(
  api: FastifyInstance,
  rooms: OpenRooms,
  services: Services,
  outgoing: Allowance,
): () => void {
  const { limits } = services;
  const groups = Array.from({ length: TURNS }, () => new Set<Connection>());
  const all = new Allowance(limits.connections);
  const byAddress = new Map<string, Allowance>();
  let [arrivals, turn] = [0, 0];

  api.get('/socket', { websocket: true }, (socket, { ip }) => {
    const connection = new Connection(socket, rooms, services, outgoing);
    const group = groups[arrivals++ % TURNS]?.add(connection);
    const address = byAddress.get(ip) ?? new Allowance(limits.connectionsPerAddress);
    byAddress.set(ip, address);
    const taken = [all.take(), address.take()];
    socket.on('close', () => {
      group?.delete(connection);
      for (const giveBack of taken) giveBack?.();
      if (byAddress.get(ip)?.idle) byAddress.delete(ip);
    });
    if (taken.includes(null)) connection.dismiss('busy');
  });

  const pinging = setInterval(() => {
    groups[turn++ % TURNS]?.forEach((connection) => connection.check(Date.now()));
  }, PING_MS / TURNS).unref();

  return () => {
    clearInterval(pinging);
    for (const group of groups) for (const connection of group) connection.dismiss('stopping');
  };
}
