// Addresses are relative to the page, so that a proxy may serve it all from a folder.
import { parseJson } from '../../files/json.js';
import {
  isApiError,
  type ApiError,
  type Created,
  type ServerInfo,
  type TokenSeats,
} from '../../protocol/messages.js';
import type { Seat } from '../../protocol/seats.js';

/** `no-server`: something answered, but not Bordada's server. A proxy may say `too-large` with no limit. */
export type ServerError = ApiError | { readonly error: 'no-server' | 'unreachable' | 'too-large' };

const TOO_LARGE = 413;
const NO_CONTENT = 204;
const GATEWAY = [502, 503, 504];
/** A stalled connection never fails by itself. An upload is given more time, as on weak Wi-Fi. */
const TIMEOUT_MS = 10_000;
const LEAST_BYTES_PER_MS = 20;

async function call<T extends object>(
  path: string,
  field: keyof T | null,
  init: RequestInit = {},
  cancel?: AbortSignal,
): Promise<T | ServerError> {
  const ending = new AbortController();
  const bytes = typeof init.body === 'string' ? init.body.length : 0;
  const timer = setTimeout(() => ending.abort(), TIMEOUT_MS + bytes / LEAST_BYTES_PER_MS);
  cancel?.addEventListener('abort', () => ending.abort());
  const { response, text } = await fetch(`api/${path}`, { cache: 'no-store', signal: ending.signal, ...init })
    .then(async (answer) => ({ response: answer, text: await answer.text() }))
    .catch(() => ({ response: null, text: '' }))
    .finally(() => clearTimeout(timer));
  if (response === null) return { error: 'unreachable' };
  if (response.status === NO_CONTENT && field === null) return {} as T;
  const body = { ...(parseJson(text) as object | undefined) };
  // A static host may answer anything, even with JSON.
  if (response.ok && field !== null && field in body) return body as T;
  if (isApiError(body)) return body;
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
  cancel: AbortSignal,
): Promise<Created | ServerError> {
  const query = new URLSearchParams([...captains]).toString();
  return call<Created>(`games?${query}`, 'tokens', { method: 'POST', body: record }, cancel);
}

export function checkTokens(game: string, tokens: readonly string[]): Promise<TokenSeats | ServerError> {
  return call<TokenSeats>(`games/${game}/check`, 'seats', {
    method: 'POST',
    body: JSON.stringify({ tokens }),
  });
}

export function replaceToken(
  game: string,
  seat: Seat,
  umpire: string,
  token: string,
): Promise<{ token: string } | ServerError> {
  const init = { ...asSeat('POST', umpire), body: JSON.stringify({ token }) };
  return call<{ token: string }>(`games/${game}/seats/${seat}`, 'token', init);
}

export function deleteSharedGame(game: string, umpire: string): Promise<{ error?: never } | ServerError> {
  return call(`games/${game}`, null, asSeat('DELETE', umpire));
}

export function socketAddress(): string {
  return new URL('api/socket', location.href).href.replace(/^http/, 'ws');
}
