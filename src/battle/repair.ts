import { banOn, bonuses, powerOf } from '../rules/abilities/effects.js';
import type { Scene } from '../rules/placing.js';
import { rulesOf, totalOf } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { ceaseFire, whyNotCeaseFire } from './cease-fire.js';
import { insist, type Reason } from './refusal.js';
import type { Umpire } from './umpire.js';

/** A `free` repair is one for which an ability lets her keep her guns. */
export function whyNotRepair(scene: Scene, ship: Ship, free = false): Reason | null {
  if (!scene.rules.repair.enabled) return 'rule-off';
  if (ship.points >= ship.fullPoints) return 'undamaged';
  if (banOn(scene.rules, ship, 'repair') !== null) return 'banned';
  if (!free || ship.grappled.length > 0) return whyNotCeaseFire(ship);
  return powerOf(scene, ship, 'freeRepair') === null ? 'no-ability' : null;
}

export function repairTest(scene: Scene, ship: Ship): SkillTest {
  return skillTest(scene, ship, 'repair');
}

export function repair(umpire: Umpire, ship: Ship, free = false): void {
  const { battle } = umpire;
  const { id } = ship;
  insist(whyNotRepair(battle, ship, free));
  const rule = free ? powerOf(battle, ship, 'freeRepair') : null;
  if (rule === null) ceaseFire(umpire, ship);
  else umpire.invoke(id, { rule, value: 1 });
  const { passed } = umpire.take(repairTest(battle, ship));
  const mended = passed ? umpire.rollFor(id, 'mend', battle.rules.repair.die) : 0;
  const extra = bonuses(battle, umpire.ship(id), 'repaired', { passed });
  const left = Math.min(ship.fullPoints, ship.points + Math.max(0, mended + totalOf(extra)));
  umpire.emit({ type: 'repaired', ship: id, points: left - ship.points, left, bonuses: extra });
  umpire.spend(id, rulesOf(extra));
}
