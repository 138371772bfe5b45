import { isId } from '../../protocol/read-message.js';
import type { Seat } from '../../protocol/seats.js';
import { PresenceTracker, REPORT_MS } from './presence.js';
import { GameGone, StoredGame } from './stored-game.js';
import { Room, type Member } from './room.js';
import { causeOf, type Services } from './services.js';

/** A game with no one connected leaves the memory after this long. */
const IDLE_MS = 60_000;
const RETRY_MS = 2000;

/** The games that are open in this process. */
export class OpenRooms {
  readonly presence: PresenceTracker;
  private readonly rooms = new Map<string, Room>();
  private readonly opening = new Map<string, Promise<Room | null>>();
  private timers: NodeJS.Timeout[] = [];

  constructor(private readonly services: Services) {
    this.presence = new PresenceTracker(services.store.database);
  }

  get size(): number {
    return this.rooms.size;
  }

  async start(): Promise<void> {
    const { store, log } = this.services;
    await store.database.listen({
      changed: (game, revision) => this.rooms.get(game)?.refresh(revision),
      missed: () => {
        for (const room of this.rooms.values()) {
          room.refresh();
          if (store.database.engine === 'postgres') this.presence.update(room);
        }
      },
      told: (message) => {
        try {
          this.presence.hear(message, (game) => this.rooms.get(game));
        } catch (error) {
          log.warn(causeOf(error), 'another process was not understood');
        }
      },
    });
    this.timers = [
      setInterval(() => this.sweep(), RETRY_MS),
      setInterval(() => this.rooms.forEach((room) => this.presence.renew(room)), REPORT_MS),
    ];
  }

  /** Closes the idle rooms, and has those that met a failure try again. */
  sweep(now = Date.now()): void {
    for (const room of this.rooms.values()) {
      if (room.closed || (room.members.size === 0 && now - room.lastUsed > IDLE_MS)) {
        this.rooms.delete(room.id);
        void room.close('stopping');
      } else if (room.outOfDate) room.refresh();
    }
  }

  private async open(id: string): Promise<Room | null> {
    try {
      const stored = await StoredGame.open(id, this.services);
      const room = stored && new Room(id, stored, this.services);
      if (room !== null) this.rooms.set(id, room);
      return room;
    } finally {
      this.opening.delete(id);
    }
  }

  /** The seat that each token's hash opens. A game that does not exist looks like wrong tokens. */
  async seatsWith(id: string, hashes: readonly string[]): Promise<(Seat | null)[]> {
    const none = hashes.map(() => null);
    if (!isId(id)) return none;
    if (!this.rooms.has(id) && !this.opening.has(id)) this.opening.set(id, this.open(id));
    const room = this.rooms.get(id) ?? (await this.opening.get(id));
    if (!room) return none;
    room.lastUsed = Date.now();
    try {
      return await room.seatsWith(hashes);
    } catch (error) {
      if (error instanceof GameGone) return none;
      throw error;
    }
  }

  async enter(id: string, hash: string): Promise<{ room: Room; seat: Seat } | null> {
    const [seat] = await this.seatsWith(id, [hash]);
    const room = this.rooms.get(id);
    return room && seat ? { room, seat } : null;
  }

  leave(room: Room, member: Member): void {
    room.lastUsed = Date.now();
    if (room.members.delete(member)) this.presence.update(room);
  }

  async stop(): Promise<void> {
    this.timers.forEach(clearInterval);
    await Promise.allSettled(this.opening.values());
    await Promise.all([...this.rooms.values()].map((room) => room.close('stopping')));
  }
}
