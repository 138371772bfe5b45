import { isEnemy, type Ship } from '../rules/ship.js';
import { skillTest } from '../rules/skill.js';
import { forceStop } from './forced-stop.js';
import { dealDamage } from './damage.js';
import type { Umpire } from './umpire.js';

export function mustTestToPass(ship: Ship, other: Ship): boolean {
  return isEnemy(ship, other) && other.id !== ship.lastHit;
}

/** Both take the test, and one pass is enough. */
function eitherPasses(umpire: Umpire, ship: string, other: string): boolean {
  const first = umpire.passes(ship, 'collision', [], umpire.ship(other));
  const mover = umpire.ship(ship);
  const second = umpire.take(
    skillTest(umpire.battle, umpire.ship(other), 'collision', [], mover),
    mover,
    !first,
  );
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
