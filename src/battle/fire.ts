import type { Scene } from '../rules/placing.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { ceaseFire } from './cease-fire.js';
import { dealDamage } from './damage.js';
import { explodes } from './explosion.js';
import { spreadFire } from './fire-spread.js';
import { lose } from './losses.js';
import type { Umpire } from './umpire.js';

export function fireTest(scene: Scene, ship: Ship, allHands: boolean): SkillTest {
  return skillTest(
    scene,
    ship,
    'fire',
    allHands ? [{ rule: 'fire.allHands', value: scene.rules.fire.allHands }] : [],
  );
}

export function fightFire(umpire: Umpire, ship: Ship, allHands: boolean): void {
  const { rules } = umpire.battle;
  const { id } = ship;
  if (allHands) ceaseFire(umpire, ship);
  const test = fireTest(umpire.battle, ship, allHands);
  const result = umpire.take(test);
  if (!allHands && explodes(umpire, test, result)) lose(umpire, id, 'blewUp');
  else if (result.passed) umpire.emit({ type: 'extinguished', ship: id });
  else
    dealDamage(umpire, 'fire', [
      { ship: id, points: umpire.rollFor(id, 'burn', rules.fire.damageDie), by: null },
    ]);
  if (umpire.ship(id).burning) spreadFire(umpire, ship);
}
