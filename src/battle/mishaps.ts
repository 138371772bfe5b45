// What can cut a move short, the same on the chart and at a real table.
import type { Ship } from '../rules/ship.js';
import { skillTest } from '../rules/skill.js';
import type { Stop } from './events.js';
import { dealDamage } from './harm.js';
import type { Umpire } from './umpire.js';

export function forceStop(umpire: Umpire, ship: string, stop: Stop): void {
  umpire.emit({ type: 'stopped', ship, stop });
  const { sails } = umpire.ship(ship);
  if (sails === 'battle' || sails === 'full')
    umpire.emit({ type: 'sailsSet', ship, sails: 'light', forced: true });
}

/** Both take the test, and one pass is enough. */
function eitherPasses(umpire: Umpire, ship: string, other: string): boolean {
  const first = umpire.passes(ship, 'collision');
  const second = umpire.take(skillTest(umpire.battle.rules, umpire.ship(other), 'collision'), !first);
  return first || second.passed;
}

export function slipsBy(umpire: Umpire, ship: string, other: string, tested: boolean): boolean {
  const passed = !tested || eitherPasses(umpire, ship, other);
  if (passed) umpire.emit({ type: 'slipped', ship, other });
  return passed;
}

export function collide(umpire: Umpire, ship: Ship, other: Ship): void {
  const { collision } = umpire.battle.rules;
  umpire.emit({ type: 'collided', ship: ship.id, other: other.id });
  forceStop(umpire, ship.id, 'collision');
  dealDamage(umpire, 'collision', [
    { ship: ship.id, points: collision[other.size], by: other.id },
    { ship: other.id, points: collision[ship.size], by: ship.id },
  ]);
}

export function runAground(umpire: Umpire, ship: string): void {
  forceStop(umpire, ship, 'land');
  const points = umpire.rollFor(ship, 'aground', umpire.battle.rules.sailing.agroundDie);
  dealDamage(umpire, 'aground', [{ ship, points, by: null }]);
}
