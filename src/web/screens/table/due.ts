// What the players have yet to do, which at a real table nothing forces on them.
import { isLoaded, whyNotShoot } from '../../../battle/shots.js';
import type { Battle } from '../../../battle/state.js';
import { gunsAt } from '../../../gunnery/range.js';
import { gunCount } from '../../../rules/guns.js';
import { isBroken, isEnemy, type Ship } from '../../../rules/ship.js';
import type { TestPurpose } from '../../../rules/skill.js';
import { POSITIONS } from '../../../rules/terms.js';

export function yetToActivate({ ships, order }: Battle): Ship[] {
  const marked = new Set(order);
  return ships.filter(({ id, status }) => status === 'fighting' && !marked.has(id));
}

/** The tests that marking her as activating will call for. */
export function testsDue({ rules }: Battle, ship: Ship): TestPurpose[] {
  return [
    ...(rules.striking && isBroken(ship) ? (['strike'] as const) : []),
    ...(rules.fire.enabled && ship.burning ? (['fire'] as const) : []),
  ];
}

/** The enemies with guns left to reply with; whether they bear is for the players to see. */
export function mayReply({ rules, ships }: Battle, mover: Ship): Ship[] {
  return ships.filter(
    (ship) =>
      isEnemy(ship, mover) &&
      whyNotShoot(rules, ship, 'opportunity') === null &&
      POSITIONS.some((position) => gunCount(gunsAt(ship, position)) > 0 && isLoaded(ship, position)),
  );
}
