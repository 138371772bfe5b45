import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { readRecord } from '../../src/files/record/record.js';
import { follow, INITIAL_STATE, migrateChange, type SharedGame } from '../../src/protocol/changes.js';
import {
  PROTOCOL,
  type Created,
  type Mark,
  type RequestResult,
  type Presence,
} from '../../src/protocol/messages.js';
import type { ServerMessage, RequestBody } from '../../src/protocol/messages.js';

export function upload(url: string, body: string, query = '', headers = {}) {
  return fetch(`${url}api/games${query}`, { method: 'POST', body, headers });
}

export async function share(url: string, record: string, query = '') {
  const response = await upload(url, record, query);
  if (response.status !== 201) throw new Error(`${response.status} ${await response.text()}`);
  return (await response.json()) as Created;
}

/** A client of the socket, for tests and the bench. It tells of each message, once applied, as a `message` event. */
export class Player extends EventEmitter {
  shared!: SharedGame;
  mark?: Mark;
  presence: Presence = {};
  /** Why the last connection ended: a dismissal, or `closed`. */
  ended: string | null = null;
  socket!: WebSocket;

  constructor(
    readonly game: string,
    readonly token: string,
  ) {
    super();
  }

  private receive(message: ServerMessage) {
    if (message.type === 'welcome' && message.record)
      this.shared = { ...INITIAL_STATE, game: readRecord(message.record) };
    if (message.type === 'welcome' || message.type === 'changes') {
      this.shared = follow(this.shared, message.changes.map(migrateChange));
      if (this.shared.revision !== message.revision) throw new Error('a change was missed, or came twice');
      this.mark = { revision: message.revision, stamp: message.stamp };
    }
    if (message.type === 'presence') this.presence = message.seats;
    if (message.type === 'dismissed') this.ended = message.why;
    this.emit('message', message);
  }

  /** The next message that fits; null if the connection ends first. */
  next(fits: (message: ServerMessage) => boolean) {
    return new Promise<ServerMessage | null>((resolve) => {
      const hear = (message: ServerMessage | null) => {
        if (message !== null && !fits(message)) return;
        this.off('message', hear).off('closed', hear);
        resolve(message);
      };
      if (this.socket.readyState === WebSocket.CLOSED) resolve(null);
      else this.on('message', hear).on('closed', hear);
    });
  }

  async open(url: string, options: ClientOptions = {}) {
    this.ended = null;
    this.socket = new WebSocket(`${url.replace('http', 'ws')}api/socket`, options);
    this.socket.on('message', (data) => this.receive(JSON.parse(String(data)) as ServerMessage));
    this.socket.on('error', () => undefined);
    this.socket.on('close', () => {
      this.ended ??= 'closed';
      this.emit('closed', null);
    });
    await once(this.socket, 'open');
    return this;
  }

  /** Gives the welcome, or null if it was turned away. */
  async join(url: string, options: ClientOptions = {}) {
    await this.open(url, options);
    const { game, token, mark: after } = this;
    this.socket.send(JSON.stringify({ type: 'join', protocol: PROTOCOL, game, token, after }));
    return this.next(({ type }) => type === 'welcome');
  }

  /** Null if the connection ends with no answer. */
  async ask(wish: RequestBody, { id = String(randomUUID()), revision = this.shared.revision } = {}) {
    this.socket.send(JSON.stringify({ ...wish, id, revision }));
    return (await this.next(
      (message) => message.type === 'answer' && message.id === id,
    )) as RequestResult | null;
  }

  async reach(revision: number) {
    if (this.shared.revision < revision) await this.next(() => this.shared.revision >= revision);
  }

  async leave() {
    this.socket.terminate();
    await this.next(() => false);
  }
}
