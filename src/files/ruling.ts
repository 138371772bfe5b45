import type { ShotRefusal } from '../gunnery/aim.js';
import { toHitOf } from '../gunnery/plan.js';
import type { Fired, Ruling } from '../gunnery/ruling.js';
import type { Band, Rake, Weapon } from '../rules/terms.js';

/** What only guns have: none of it is there when muskets fire alone. */
interface SalvoData {
  readonly range: number;
  readonly band: Band;
  readonly rake: Rake;
  readonly toHit: { readonly [W in Weapon]?: number };
  readonly hits: number;
  readonly criticals: number;
}

export interface FiredData extends Partial<SalvoData> {
  readonly fired: true;
  readonly target: string;
  readonly damage: Readonly<Record<string, number>>;
  readonly sunk: readonly string[];
  readonly odds: { readonly mean: number; readonly sink: number };
}

export interface RefusedData {
  readonly fired: false;
  readonly reason: ShotRefusal['reason'];
}

/** A ruling as `bordada shot --json` prints it. */
export type RulingData = FiredData | RefusedData;

/** The engine's tolerance: finer digits are only noise. */
const STEPS_IN_A_UD = 1e6;

function salvoData({ plan: { salvo }, outcome }: Fired): SalvoData | null {
  return (
    salvo && {
      range: Math.round(salvo.range * STEPS_IN_A_UD) / STEPS_IN_A_UD,
      band: salvo.band,
      rake: salvo.rake,
      toHit: Object.fromEntries(salvo.batteries.map(({ weapon }) => [weapon, toHitOf(salvo, weapon).number])),
      hits: outcome.hits,
      criticals: outcome.criticals.length,
    }
  );
}

export function rulingData(ruling: Ruling): RulingData {
  if (!ruling.fired) return { fired: false, reason: ruling.reason };
  return {
    fired: true,
    target: ruling.plan.target,
    ...salvoData(ruling),
    damage: Object.fromEntries(ruling.outcome.damage.map(({ ship, points }) => [ship, points])),
    sunk: ruling.sunk,
    odds: { mean: ruling.odds.mean, sink: ruling.odds.sink },
  };
}
