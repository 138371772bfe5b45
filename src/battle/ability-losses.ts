// Abilities that a hit can take from a ship, such as an admiral who may fall.
import { D10, D6, rollOne } from '../dice/dice.js';
import { innateEffects } from '../rules/abilities/effects.js';
import type { Ship } from '../rules/ship.js';
import type { Umpire } from './umpire.js';

/** A critical takes one on the highest faces of a D10, and muskets on the lowest of a D6. */
export function riskAbilities(
  umpire: Umpire,
  id: string,
  hook: 'lostOnCritical' | 'lostOnMuskets',
  by: Ship | undefined,
): void {
  const sides = hook === 'lostOnCritical' ? D10 : D6;
  for (const { rule, value, source } of innateEffects(umpire.battle.rules, umpire.ship(id), hook, {
    target: by,
  })) {
    if (!umpire.ship(id).abilities.includes(source)) continue;
    const face = rollOne(umpire, { purpose: 'loss', sides, count: 1, ship: id });
    const lost = hook === 'lostOnCritical' ? face > sides - value : face <= value;
    umpire.emit({ type: 'risked', ship: id, rule, ability: source, sides, face, lost });
  }
}
