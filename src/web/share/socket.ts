import {
  FINAL_DISMISSALS,
  type ClientMessage,
  type Dismissal,
  type FinalDismissal,
} from '../../protocol/messages.js';
import type { Join, ServerMessage } from '../../protocol/messages.js';

/** How long the server may be silent, in milliseconds. A socket does not know that a phone has lost its signal. */
const TIMEOUT_MS = { opening: 10_000, welcome: 90_000, answer: 10_000, waking: 3000 };
const PING_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

export interface SocketEvents {
  /** The first message of each connection. */
  greeting(): Join;
  hear(message: ServerMessage): void;
  /** It tries again by itself, unless the reason is final. */
  lost(why: Dismissal | null): void;
}

export function isFinal(why: string | null): why is FinalDismissal {
  return FINAL_DISMISSALS.some((each) => each === why);
}

/** A socket to the server that comes back by itself. */
export function openSocket(address: string, events: SocketEvents): Socket {
  const listening = new AbortController();
  let socket: WebSocket | null = null;
  let state: 'joining' | 'quiet' | 'asked' = 'joining';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(delay: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, delay);
  }

  function disconnect(): void {
    clearTimeout(timer);
    const old = socket;
    socket = null;
    state = 'joining';
    old?.close();
  }

  function close(): void {
    disconnect();
    listening.abort();
  }

  function lose(why: Dismissal | null = null): void {
    disconnect();
    if (isFinal(why)) close();
    // At random, so that a whole club does not come back in the same instant.
    else
      after(
        Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random() / 2),
        connect,
      );
    events.lost(why);
  }

  function send(message: ClientMessage, timeout = TIMEOUT_MS.answer): void {
    if (state === 'joining') return;
    socket?.send(JSON.stringify(message));
    if (state === 'quiet' || timeout < TIMEOUT_MS.answer) after(timeout, lose);
    state = 'asked';
  }

  function hear(message: ServerMessage): void {
    if (message.type === 'dismissed') return lose(message.why);
    failures = 0;
    state = 'quiet';
    after(PING_MS, () => send({ type: 'ping' }));
    events.hear(message);
  }

  function connect(): void {
    const own = (socket = new WebSocket(address));
    after(TIMEOUT_MS.opening, lose);
    own.onopen = () => {
      own.send(JSON.stringify(events.greeting()));
      after(TIMEOUT_MS.welcome, lose);
    };
    own.onmessage = ({ data }: MessageEvent<string>) =>
      socket === own && hear(JSON.parse(data) as ServerMessage);
    own.onclose = () => socket === own && lose();
  }

  function wake(): void {
    if (socket === null) connect();
    else send({ type: 'ping' }, TIMEOUT_MS.waking);
  }

  const { signal } = listening;
  addEventListener('offline', () => lose(), { signal });
  addEventListener('online', wake, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
  connect();
  return { send, close };
}
