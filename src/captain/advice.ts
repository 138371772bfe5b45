import type { Battle } from '../battle/state.js';
import { intentionsOf } from './expert.js';
import type { Intention } from './expert/intentions.js';
import type { CaptainReason } from './reasons.js';

export type { Intention as Step };

/** What the expert would do with a ship, if no test fails on the way. It is plain data, fit to leave a worker. */
export interface Advice {
  readonly ship: string;
  /** Each order with its reason, the pose that it leaves her in, and for a shot the damage to expect. */
  readonly steps: readonly Intention[];
  /** Of all her shots together. */
  readonly damage: number;
  /** The reason that sums it up: that of her best shot, or else of her first order. */
  readonly why: CaptainReason;
}

/** For the awaited ship, to the end of her activation or reply; null when no ship on the chart is awaited. */
export function adviceFor(battle: Battle): Advice | null {
  const steps = battle.setup.mode === 'chart' ? [...intentionsOf(battle)] : [];
  const [first] = steps;
  if (first === undefined || !('ship' in first.order)) return null;
  const damageOf = ({ shot }: Intention): number => shot?.damage ?? 0;
  const chief = steps.reduce((best, step) => (damageOf(step) > damageOf(best) ? step : best));
  const damage = steps.reduce((sum, step) => sum + damageOf(step), 0);
  return { ship: first.order.ship, steps, damage, why: chief.why };
}
