import type { Point } from '../geometry/point.js';
import { damageTo } from '../gunnery/roll.js';
import type { BattleEvent, Cause } from './events.js';
import type { BattleRecord } from './record.js';

export interface ShipReport {
  readonly ship: string;
  readonly track: readonly Point[];
  readonly shots: number;
  /** What her shots did to their targets, and what the odds gave them. Both are uncapped, so they compare. */
  readonly dealt: number;
  readonly expected: number;
  /** From any cause. */
  readonly taken: number;
  /** `cause` is that of the last damage that she took. */
  readonly lost: {
    readonly how: 'sunk' | 'struck' | 'blewUp' | 'withdrew';
    readonly turn: number;
    readonly cause: Cause | null;
  } | null;
}

type Tally = { -readonly [K in keyof ShipReport]: ShipReport[K] } & { track: Point[]; cause: Cause | null };

function count(tally: Tally, event: BattleEvent, turn: number): void {
  if (event.type === 'sailed' || event.type === 'backed') tally.track.push({ x: event.x, y: event.y });
  else if (event.type === 'shot') {
    tally.shots++;
    tally.dealt += damageTo(event.outcome, event.plan.target);
    tally.expected += event.expected;
  } else if (event.type === 'damaged') {
    tally.taken += event.points;
    tally.cause = event.cause;
  } else if (
    event.type === 'sunk' ||
    event.type === 'struck' ||
    event.type === 'blewUp' ||
    event.type === 'withdrew'
  ) {
    tally.lost = { how: event.type, turn, cause: tally.cause };
  } else if (event.type === 'corrected') {
    const { x, y, status } = event.changes;
    const last = tally.track.at(-1);
    if (last !== undefined && (x ?? y) !== undefined) tally.track.push({ x: x ?? last.x, y: y ?? last.y });
    if (status === undefined) return;
    tally.lost =
      status === 'fighting' ? null : { how: status === 'withdrawn' ? 'withdrew' : status, turn, cause: null };
  }
}

export function reportOf({ setup, entries }: Pick<BattleRecord, 'setup' | 'entries'>): ShipReport[] {
  const tallies = new Map<string, Tally>(
    setup.ships.map(({ id, x, y }) => [
      id,
      { ship: id, track: [{ x, y }], shots: 0, dealt: 0, expected: 0, taken: 0, lost: null, cause: null },
    ]),
  );
  let turn = 0;
  for (const { events } of entries) {
    for (const event of events) {
      if (event.type === 'turnBegan' || event.type === 'adjusted') turn = event.turn;
      const tally = 'ship' in event ? tallies.get(event.ship) : undefined;
      if (tally !== undefined) count(tally, event, turn);
    }
  }
  return [...tallies.values()].map(({ ship, track, shots, dealt, expected, taken, lost }) => ({
    ship,
    track,
    shots,
    dealt,
    expected,
    taken,
    lost,
  }));
}
