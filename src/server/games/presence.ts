import type { Presence } from '../../protocol/messages.js';
import type { Seat } from '../../protocol/seats.js';
import type { Database } from '../store/database.js';
import type { Room } from './room.js';
import { freshId } from './secrets.js';

/** A process tells the others who is with it this often; one that has died is forgotten after missing two reports. */
export const REPORT_MS = 15_000;
const FORGET_MS = 2.5 * REPORT_MS;

interface PresenceReport {
  readonly from: string;
  readonly game: string;
  readonly seats: readonly Seat[];
  /** The sender wants to hear from the others at once. */
  readonly asking: boolean;
}

/** Who is connected to each game, through any process. None of it is stored. */
export class PresenceTracker {
  private readonly name = freshId();
  private readonly elsewhere = new WeakMap<Room, Map<string, { seats: readonly Seat[]; heard: number }>>();

  constructor(private readonly database: Database) {}

  private report(room: Room, asking: boolean): void {
    const report: PresenceReport = {
      from: this.name,
      game: room.id,
      seats: [...room.members.values()],
      asking,
    };
    this.database.tell(JSON.stringify(report));
  }

  private show(room: Room): void {
    const others = [...(this.elsewhere.get(room)?.values() ?? [])].flatMap(({ seats }) => seats);
    const seats: { -readonly [S in keyof Presence]: number } = {};
    for (const seat of [...room.members.values(), ...others]) seats[seat] = (seats[seat] ?? 0) + 1;
    const text = JSON.stringify({ type: 'presence', seats });
    for (const member of room.members.keys()) member.send(text);
  }

  /** After a member has come or gone, or when reports may have been missed. */
  update(room: Room): void {
    this.report(room, true);
    this.show(room);
  }

  hear(message: string, roomOf: (game: string) => Room | undefined): void {
    const { from, game, seats, asking } = JSON.parse(message) as PresenceReport;
    const room = roomOf(game);
    if (from === this.name || room === undefined) return;
    const others = this.elsewhere.get(room) ?? new Map<string, { seats: readonly Seat[]; heard: number }>();
    const before = others.get(from)?.seats ?? [];
    this.elsewhere.set(room, others.set(from, { seats, heard: Date.now() }));
    if (asking && room.members.size > 0) this.report(room, false);
    if (before.join() !== seats.join()) this.show(room);
  }

  /** Every `REPORT_MS`. */
  renew(room: Room): void {
    if (room.members.size > 0) this.report(room, false);
    const others = this.elsewhere.get(room);
    for (const [from, { heard }] of others ?? []) {
      if (Date.now() - heard < FORGET_MS) continue;
      others?.delete(from);
      this.show(room);
    }
  }
}
