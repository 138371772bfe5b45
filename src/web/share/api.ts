// Addresses are relative to the page, so that a proxy may serve it all from a folder.
import type { ApiError, Created, ServerInfo } from '../../protocol/messages.js';
import type { Seat } from '../../protocol/seats.js';
import { sharingWords } from '../../text/screens/sharing.js';

/** `no-server`: something answered, but not Bordada's server. A proxy may say `too-large` with no limit. */
export type ServerError = ApiError | { readonly error: 'no-server' | 'unreachable' | 'too-large' };

const TOO_LARGE = 413;
const NO_CONTENT = 204;
const GATEWAY = [502, 503, 504];

async function call<T extends object>(
  path: string,
  field: keyof T | null,
  init: RequestInit = {},
): Promise<T | ServerError> {
  const response = await fetch(`api/${path}`, { cache: 'no-store', ...init }).catch(() => null);
  if (response === null) return { error: 'unreachable' };
  if (response.status === NO_CONTENT && field === null) return {} as T;
  const body = { ...((await response.json().catch(() => null)) as object | null) };
  // A static host may answer anything, even with JSON.
  if (response.ok && field !== null && field in body) return body as T;
  if ('error' in body && Object.hasOwn(sharingWords.catalogue, `trouble.${String(body.error)}`))
    return body as ApiError;
  if (response.status === TOO_LARGE) return { error: 'too-large' };
  return { error: GATEWAY.includes(response.status) ? 'unreachable' : 'no-server' };
}

const asSeat = (method: string, token: string): RequestInit => ({
  method,
  headers: { authorization: `Bearer ${token}` },
});

export function askServer(): Promise<ServerInfo | ServerError> {
  return call<ServerInfo>('server', 'protocol');
}

export function uploadGame(
  record: string,
  captains: readonly [Seat, string][],
): Promise<Created | ServerError> {
  return call<Created>(`games?${new URLSearchParams([...captains]).toString()}`, 'tokens', {
    method: 'POST',
    body: record,
  });
}

export function replaceToken(
  game: string,
  seat: Seat,
  umpire: string,
): Promise<{ token: string } | ServerError> {
  return call<{ token: string }>(`games/${game}/seats/${seat}`, 'token', asSeat('POST', umpire));
}

export function deleteSharedGame(game: string, umpire: string): Promise<{ error?: never } | ServerError> {
  return call(`games/${game}`, null, asSeat('DELETE', umpire));
}

export function socketAddress(): string {
  return new URL('api/socket', location.href).href.replace(/^http/, 'ws');
}
