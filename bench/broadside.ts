import { sceneOfRules } from '../src/rules/placing.js';
import { planShot } from '../src/gunnery/plan.js';
import type { ClassId } from '../src/rules/classes.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { makeShip } from '../src/rules/ship.js';

export const { rules } = DEFAULT_RULESET;

export const target = makeShip(rules, { id: 'target', side: 'blue', class: '3rd-rate-large' });

/** A ship's whole broadside, at a range that her carronades reach. */
export function broadsideOf(ship: ClassId) {
  const firer = makeShip(rules, { id: 'firer', side: 'red', class: ship });
  const facts = {
    position: 'port',
    range: 5,
    rake: 'none',
    sight: 'clear',
    aim: 'low',
    timing: 'planned',
    falls: null,
  } as const;
  const plan = planShot(sceneOfRules(rules), firer, target, facts, false);
  const salvo = plan.salvo!;
  return { plan, salvo, dice: salvo.batteries.reduce((sum, battery) => sum + battery.dice, 0) };
}
