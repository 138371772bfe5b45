import { D6 } from '../dice/dice.js';
import type { Scene } from '../rules/placing.js';
import type { Ship } from '../rules/ship.js';
import { diceOfTest, skillTest, throwsOf, type SkillTest } from '../rules/skill.js';
import { ceaseFire } from './cease-fire.js';
import { dealDamage } from './damage.js';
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

/** Of blowing up when not all hands fight the fire: a 1 on the test, and then another. */
export const CHANCE_TO_EXPLODE = 1 / (D6 * D6);

export function fightFire(umpire: Umpire, ship: Ship, allHands: boolean): void {
  const { rules } = umpire.battle;
  const { id } = ship;
  if (allHands) ceaseFire(umpire, ship);
  const test = fireTest(umpire.battle, ship, allHands);
  const result = umpire.take(test);
  const allOnes = throwsOf(test, result).at(-1) === diceOfTest(test).count;
  if (result.passed) umpire.emit({ type: 'extinguished', ship: id });
  else if (!allHands && allOnes && umpire.rollFor(id, 'explosion', D6) === 1) lose(umpire, id, 'blewUp');
  else
    dealDamage(umpire, 'fire', [
      { ship: id, points: umpire.rollFor(id, 'burn', rules.fire.damageDie), by: null },
    ]);
}
