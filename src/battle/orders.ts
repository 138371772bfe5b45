import type { Ship } from '../rules/ship.js';
import type { Aim, Position, Rake, Sails, Sight, Timing } from '../rules/terms.js';

/** What players at a real table say of a shot, in place of the chart's measuring. */
export interface Measured {
  readonly range: number;
  readonly rake: Rake;
  readonly sight: Sight;
  readonly timing: Timing;
}

/** At a real table: whom each missed shell fell on, in order; null for the sea. */
export type Falls = readonly (string | null)[];

export interface FireOrder {
  readonly type: 'fire';
  readonly ship: string;
  /** Without it, the muskets fire alone. */
  readonly from?: Position;
  /** Without it, the nearest target; in a reply, the ship that moved. */
  readonly at?: string;
  readonly aim?: Aim;
  readonly muskets?: boolean;
  /** At a real table only. */
  readonly measured?: Measured;
  readonly falls?: Falls;
  /** The players counted hits and criticals, so the guns' faces are stand-ins that no log should show. */
  readonly counted?: boolean;
}

export const CORRECTABLE = [
  'points',
  'fullPoints',
  'break',
  'x',
  'y',
  'heading',
  'sails',
  'crew',
  'status',
  'fired',
  'ceasedFire',
  'shaken',
  'rudderJammed',
  'burning',
  'dismasted',
  'fought',
  'spent',
] as const satisfies readonly (keyof Ship)[];
export type Correction = Partial<Pick<Ship, (typeof CORRECTABLE)[number]>>;

/** Orders that mean the same on the chart and at a real table. */
export type ShipOrder =
  | FireOrder
  | { readonly type: 'sails'; readonly ship: string; readonly sails: Sails }
  | { readonly type: 'fightFire'; readonly ship: string; readonly allHands: boolean }
  | { readonly type: 'repair' | 'breakFree' | 'withdraw'; readonly ship: string }
  | { readonly type: 'grapple' | 'fight'; readonly ship: string; readonly at: string }
  | { readonly type: 'luck'; readonly ship: string; readonly again: boolean; readonly falls?: Falls }
  /** Ends her activation, or declines what is left of her reply. */
  | { readonly type: 'end'; readonly ship: string };

export type ChartOrder =
  /** Sails the leg, or only to `distance` from its start, to fire from there. */
  | { readonly type: 'sail'; readonly ship: string; readonly distance?: number }
  /** Whole degrees, positive to starboard. */
  | { readonly type: 'turn'; readonly ship: string; readonly degrees: number }
  | { readonly type: 'fallOff'; readonly ship: string; readonly to: 'port' | 'starboard' }
  | { readonly type: 'back'; readonly ship: string; readonly distance: number };

export type TableOrder =
  | { readonly type: 'newTurn' }
  | { readonly type: 'activate' | 'aground'; readonly ship: string }
  | { readonly type: 'collide'; readonly ship: string; readonly at: string }
  | {
      readonly type: 'test';
      readonly ship: string;
      readonly purpose: 'plain' | 'tack' | 'target' | 'strike';
    };

export type UmpireOrder =
  | {
      readonly type: 'correct';
      readonly ship: string;
      readonly changes: Correction;
      readonly release?: boolean;
    }
  | { readonly type: 'adjust'; readonly wind?: number; readonly turn?: number }
  /** Stops the battle where it stands and counts the score. */
  | { readonly type: 'finish' };

export type Order = { readonly type: 'begin' } | ShipOrder | ChartOrder | TableOrder | UmpireOrder;
export type OrderOf<T extends Order['type']> = Order & { readonly type: T };

export function isUmpireOrder(order: Order): order is UmpireOrder {
  return order.type === 'correct' || order.type === 'adjust' || order.type === 'finish';
}
