import { D6 } from '../dice/dice.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { ceaseFire } from './cease-fire.js';
import { dealDamage } from './damage.js';
import { lose } from './losses.js';
import type { Umpire } from './umpire.js';

export function fireTest(rules: Rules, ship: Ship, allHands: boolean): SkillTest {
  return skillTest(
    rules,
    ship,
    'fire',
    allHands ? [{ rule: 'fire.allHands', value: rules.fire.allHands }] : [],
  );
}

/** Of blowing up when not all hands fight the fire: a 1 on the test, and then another. */
export const CHANCE_TO_EXPLODE = 1 / (D6 * D6);

export function fightFire(umpire: Umpire, ship: Ship, allHands: boolean): void {
  const { rules } = umpire.battle;
  const { id } = ship;
  if (allHands) ceaseFire(umpire, ship);
  const { passed, faces } = umpire.take(fireTest(rules, ship, allHands));
  if (passed) umpire.emit({ type: 'extinguished', ship: id });
  else if (!allHands && faces.at(-1) === 1 && umpire.rollFor(id, 'explosion', D6) === 1)
    lose(umpire, id, 'blewUp');
  else
    dealDamage(umpire, 'fire', [
      { ship: id, points: umpire.rollFor(id, 'burn', rules.fire.damageDie), by: null },
    ]);
}
