import { checkFaces, DiceError } from '../dice/scripted.js';
import type { GameDice } from '../rules/skill.js';
import { WEAPONS } from '../rules/terms.js';

export const TABLE_DICE = [
  ...WEAPONS,
  'shell',
  'critical',
  'direction',
  'target',
  'muskets',
  'criticalDamage',
  'hitSave',
  'save',
] as const;
export type TableDie = (typeof TABLE_DICE)[number];

/** The faces rolled on a real table for one shot, by what they are for. */
export type TableDice = { readonly [K in TableDie]?: readonly number[] };

/**
 * Uses the faces that were given and lets `rest` roll the others. A weapon's list must fit its dice exactly
 * (misses that are rolled again go to `rest`); the other lists may hold more than is used,
 * and a test's second try takes the next face if there is one.
 * Throws a DiceError, whose `roll` counts all that the list has been asked for.
 */
export function tableDice(given: TableDice, rest: GameDice): GameDice {
  const used = new Map<string, number>();
  return {
    roll(roll) {
      const list = given[roll.purpose as TableDie];
      if (list === undefined) return rest.roll(roll);
      if (WEAPONS.some((weapon) => weapon === roll.purpose))
        return roll.again ? rest.roll(roll) : checkFaces(roll, list);
      const from = used.get(roll.purpose) ?? 0;
      const to = from + roll.count;
      if (to > list.length && roll.again) return rest.roll(roll);
      if (to > list.length) throw new DiceError('too-few', { ...roll, count: to }, list);
      used.set(roll.purpose, to);
      return checkFaces(roll, list.slice(from, to));
    },
  };
}
