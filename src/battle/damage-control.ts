// Fires and repairs: the two things that a crew can leave its guns for.
import { D6 } from '../dice/dice.js';
import { bonuses } from '../rules/hooks.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { dealDamage, lose } from './harm.js';
import { insist, type Reason } from './refusal.js';
import type { Umpire } from './umpire.js';

export function whyNotCeaseFire(ship: Ship): Reason | null {
  if (ship.grappled.length > 0) return 'grappled';
  return ship.fired.length > 0 ? 'has-fired' : null;
}

function ceaseFire(umpire: Umpire, ship: Ship): void {
  insist(whyNotCeaseFire(ship));
  if (!ship.ceasedFire) umpire.emit({ type: 'ceasedFire', ship: ship.id });
}

export function fireTest(rules: Rules, ship: Ship, allHands: boolean): SkillTest {
  return skillTest(
    rules,
    ship,
    'fire',
    allHands ? [{ rule: 'fire.allHands', value: rules.fire.allHands }] : [],
  );
}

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

export function whyNotRepair(rules: Rules, ship: Ship): Reason | null {
  if (!rules.repair.enabled) return 'rule-off';
  return ship.points >= ship.fullPoints ? 'undamaged' : whyNotCeaseFire(ship);
}

export function repairTest(rules: Rules, ship: Ship): SkillTest {
  return skillTest(rules, ship, 'repair', bonuses(rules, ship, 'repair'));
}

export function repair(umpire: Umpire, ship: Ship): void {
  const { rules } = umpire.battle;
  insist(whyNotRepair(rules, ship));
  ceaseFire(umpire, ship);
  const mended = umpire.take(repairTest(rules, ship)).passed
    ? umpire.rollFor(ship.id, 'mend', rules.repair.die)
    : 0;
  const extra = bonuses(rules, ship, 'repaired');
  const left = Math.min(ship.fullPoints, ship.points + mended + totalOf(extra));
  umpire.emit({ type: 'repaired', ship: ship.id, points: left - ship.points, left, bonuses: extra });
}
