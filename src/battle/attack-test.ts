import { bonuses } from '../rules/abilities/effects.js';
import type { Scene } from '../rules/placing.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import type { Umpire } from './umpire.js';

/** The test that an ability makes her pass before she fires at this enemy or grapples her; null if there is none. */
export function attackTest(scene: Scene, ship: Ship, target: Ship): SkillTest | null {
  const given = bonuses(scene, ship, 'testToAttack', { target });
  return given.length === 0 ? null : skillTest(scene, ship, 'attack', given, target);
}

/** Whether she attacks. If she fails, she fires no more in this turn. */
export function daresAttack(umpire: Umpire, ship: Ship, target: Ship): boolean {
  const test = attackTest(umpire.battle, ship, target);
  if (test === null || umpire.take(test, target).passed) return true;
  if (!ship.ceasedFire) umpire.emit({ type: 'ceasedFire', ship: ship.id });
  return false;
}
