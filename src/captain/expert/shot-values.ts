import { within } from '../../geometry/point.js';
import { planShot } from '../../gunnery/plan.js';
import { ammunitionAt } from '../../rules/ammunition.js';
import type { Scene } from '../../rules/placing.js';
import type { Ship } from '../../rules/ship.js';
import type { Position, Rake, Sight, Timing } from '../../rules/terms.js';
import type { Valuation } from './valuation.js';

function withLoadedRanges({ rules }: Scene, ship: Ship, steps: readonly number[]): number[] {
  const ranges = ship.loads.flatMap(({ position }) => ammunitionAt(rules, ship, position)?.range ?? []);
  return [...new Set([...steps, ...ranges])].sort((a, b) => a - b);
}

/** What one ship's shots at another are worth, wherever they lie. Each kind of shot is priced once. */
export class ShotValues {
  /** Whether her shots to port may be worth other than those to starboard. */
  readonly sidesDiffer: boolean;
  private readonly prices = new Map<number, number>();
  private readonly steps: readonly number[];

  constructor(
    private readonly scene: Scene,
    private readonly valuation: Valuation,
    ballSteps: readonly number[],
    private readonly firer: Ship,
    private readonly target: Ship,
  ) {
    this.sidesDiffer = firer.loads.length + firer.abilities.length > 0;
    this.steps = firer.loads.length === 0 ? ballSteps : withLoadedRanges(scene, firer, ballSteps);
  }

  worth(position: Position, range: number, rake: Rake, timing: Timing, sight: Sight): number {
    const { steps } = this;
    let step = 0;
    while (step < steps.length && !within(range, steps[step] ?? 0)) step++;
    if (step === steps.length) return 0;
    // One number for each kind of shot: 4 positions × 3 rakes × 2 timings × 2 sights at each step.
    const key =
      step * 48 +
      (position === 'bow' ? 0 : position === 'stern' ? 12 : position === 'port' ? 24 : 36) +
      (rake === 'none' ? 0 : rake === 'bow' ? 4 : 8) +
      (timing === 'planned' ? 0 : 2) +
      (sight === 'partial' ? 1 : 0);
    let price = this.prices.get(key);
    if (price === undefined) {
      const { scene, firer, target } = this;
      const facts = { position, range, rake, sight, aim: 'low', timing, falls: null } as const;
      price = this.valuation.worthOf(firer, target, planShot(scene, firer, target, facts, false));
      this.prices.set(key, price);
    }
    return price;
  }
}
