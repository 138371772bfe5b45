import { useEffect, useState } from 'preact/hooks';
import type { ServerInfo } from '../../protocol/messages.js';
import { askServer, type ServerError } from './api.js';

/** Null until it has answered. */
export function useServer(): ServerInfo | ServerError | null {
  const [server, setServer] = useState<ServerInfo | ServerError | null>(null);
  useEffect(() => void askServer().then(setServer), []);
  return server;
}

/** Where other devices find this page; null if they cannot. An address on loopback is of no use to a phone. */
export function outsideAddress(server: ServerInfo | ServerError | null): string | null {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname))
    return location.origin + location.pathname;
  return server !== null && 'address' in server ? server.address : null;
}
