import { bonuses } from '../rules/abilities/effects.js';
import type { Scene } from '../rules/placing.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import type { Sails } from '../rules/terms.js';
import type { Umpire } from './umpire.js';

/** The test that an ability makes her pass to set these sails; null if there is none. */
export function sailsTest(scene: Scene, ship: Ship, sails: Sails): SkillTest | null {
  const given = sails === ship.sails ? [] : bonuses(scene, ship, 'testToSetSails', { newSails: sails });
  return given.length === 0 ? null : skillTest(scene, ship, 'sails', given);
}

/** If she fails, she keeps the sails that she has. */
export function setSails(umpire: Umpire, ship: Ship, sails: Sails): void {
  const test = sailsTest(umpire.battle, ship, sails);
  if (test === null || umpire.take(test).passed)
    umpire.emit({ type: 'sailsSet', ship: ship.id, sails, forced: false });
}
