import { useEffect, useState } from 'preact/hooks';
import type { ServerInfo } from '../../protocol/messages.js';
import { askServer, type ServerError } from './api.js';

/** What the server says of itself, null until it has answered; and the way to ask again. */
export function useServer(): [server: ServerInfo | ServerError | null, retry: () => void] {
  const [server, setServer] = useState<ServerInfo | ServerError | null>(null);
  const ask = (): void => {
    setServer(null);
    void askServer().then(setServer);
  };
  useEffect(ask, []);
  return [server, ask];
}
