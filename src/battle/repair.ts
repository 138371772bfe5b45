import { bonuses } from '../rules/hooks.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { ceaseFire, whyNotCeaseFire } from './cease-fire.js';
import { insist, type Reason } from './refusal.js';
import type { Umpire } from './umpire.js';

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
