import type { WebSocket } from '@fastify/websocket';
import {
  PROTOCOL,
  type Dismissal,
  type Join,
  type Request,
  type ServerMessage,
} from '../protocol/messages.js';
import { readMessage } from '../protocol/read-message.js';
import type { Seat } from '../protocol/seats.js';
import type { Allowance } from './allowance.js';
import type { OpenRooms } from './games/open-rooms.js';
import type { Member, Room } from './games/room.js';
import { hashOf } from './games/secrets.js';
import { causeOf, type Services } from './games/services.js';

/** A connection is dropped when it has not joined, or has not answered a ping, for this long. */
const JOIN_MS = 15_000;
const SILENCE_MS = 70_000;
const CLOSE_MS = 1000;
const NORMAL_CLOSURE = 1000;

/** One socket, from its first message to its last. */
export class Connection implements Member {
  hash = '';
  private place: { room: Room; seat: Seat } | null = null;
  private readonly opened = Date.now();
  private heard = this.opened;
  private credit: number;
  private unanswered = 0;
  /** The part of the socket's backlog that is its welcome. */
  private welcomeBytes = 0;
  private welcomed: (() => void) | null = null;
  private ended = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly rooms: OpenRooms,
    private readonly services: Services,
    private readonly outgoing: Allowance,
  ) {
    this.credit = services.limits.messageBurst;
    socket.on('message', (data: Buffer) => this.receive(data.toString()));
    socket.on('pong', () => this.spend());
    socket.on('ping', () => this.spend());
    socket.on('close', () => this.end());
  }

  /** Counts a message against the rate; false if it is one too many. */
  private spend(): boolean {
    const { messageBurst, messagesPerSecond } = this.services.limits;
    const now = Date.now();
    const earned = (Math.max(0, now - this.heard) / 1000) * messagesPerSecond;
    this.credit = Math.min(messageBurst, this.credit + earned) - 1;
    this.heard = now;
    if (this.credit < 0) this.dismiss('too-fast');
    return !this.ended;
  }

  private receive(text: string): void {
    if (!this.spend()) return;
    const message = readMessage(text);
    if (message === null) this.dismiss('bad-message');
    else if (message.type === 'ping') this.say({ type: 'pong' });
    else if (message.type === 'join') this.join(message).catch((error: unknown) => this.unavailable(error));
    else void this.submit(message);
  }

  private unavailable(error: unknown): void {
    this.services.log.error(causeOf(error), 'game not opened');
    this.dismiss('unavailable');
  }

  private async join({ protocol, game, token, after }: Join): Promise<void> {
    if (this.hash !== '') return this.dismiss('bad-message');
    if (protocol !== PROTOCOL) return this.dismiss('protocol');
    this.hash = hashOf(token);
    const place = await this.rooms.enter(game, this.hash);
    if (place === null) return this.dismiss('no-seat');
    if (this.ended) return;
    const { room, seat } = place;
    this.welcomed = this.outgoing.take(room.stored.bytes);
    if (this.welcomed === null) return this.dismiss('busy');
    this.place = place;
    await room.join(this, seat, after);
    if (this.ended) return this.rooms.leave(room, this);
    this.rooms.presence.update(room);
    this.services.log.info({ game, seat }, 'joined');
  }

  private async submit(request: Request): Promise<void> {
    if (this.place === null) return this.dismiss('bad-message');
    if (++this.unanswered > this.services.limits.unanswered) return this.dismiss('too-fast');
    const outcome = await this.place.room.submit(this.hash, this.place.seat, request);
    this.unanswered--;
    this.say({ type: 'answer', id: request.id, ...outcome });
  }

  welcome(text: string): void {
    if (this.ended) return;
    this.welcomeBytes = Buffer.byteLength(text);
    this.socket.send(text, () => {
      this.welcomeBytes = 0;
      this.welcomed?.();
    });
  }

  /** Never waits for the client. One that falls far behind is dropped, and catches up when it comes back. */
  send(text: string): void {
    if (this.ended) return;
    if (this.socket.bufferedAmount - this.welcomeBytes > this.services.limits.backlogBytes) this.drop('slow');
    else this.socket.send(text);
  }

  private say(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  dismiss(why: Dismissal): void {
    this.say({ type: 'dismissed', why });
    if (this.ended) return;
    if (why !== 'stopping')
      this.services.log.warn({ game: this.place?.room.id, why }, 'connection dismissed');
    this.end();
    this.socket.close(NORMAL_CLOSURE);
    setTimeout(() => this.socket.terminate(), CLOSE_MS).unref();
  }

  private drop(why: 'slow' | 'silent'): void {
    this.services.log.info({ game: this.place?.room.id, why }, 'connection dropped');
    this.end();
    this.socket.terminate();
  }

  private end(): void {
    this.ended = true;
    this.welcomed?.();
    if (this.place !== null) this.rooms.leave(this.place.room, this);
  }

  /** Pings also keep a proxy from closing a quiet connection. */
  check(now: number): void {
    if (this.ended) return;
    if (this.hash === '' ? now - this.opened > JOIN_MS : now - this.heard > SILENCE_MS) this.drop('silent');
    else this.socket.ping();
  }
}
