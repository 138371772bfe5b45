// What an ability or an ammunition is worth: the same games, played without it and with it.
import type { Setup } from '../battle/setup.js';
import { rowOf } from '../rules/abilities/definitions.js';
import { addedOnList, withFigures } from '../rules/abilities/figures.js';
import { amend, redefine, type Rules, type Ruleset } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { UPGRADES, type Upgrade } from '../rules/terms.js';
import type { Estimate } from './statistics.js';
import type { Study } from './study.js';

export interface Gift {
  readonly kind: 'ability' | 'ammunition';
  readonly id: string;
  readonly side: string;
  /** The one ship that gets an ability; null for all those of the side. */
  readonly ship: string | null;
}

export type Comparison = Pick<Study, 'ruleset' | 'setup' | 'against'>;

/** The ships that it is for, and that do not have it yet. */
export function receiversOf({ ships }: Setup, { id, side, ship }: Gift): Ship[] {
  const has = (each: Ship): boolean => [...each.upgrades, ...each.abilities, ...each.markers].includes(id);
  return ships.filter((each) => each.side === side && (ship === null || each.id === ship) && !has(each));
}

function withAbility(rules: Rules, ship: Ship, id: string): Ship {
  if (rowOf(rules.definitions, 'markers', id)) return { ...ship, markers: [...ship.markers, id] };
  const upgrade = UPGRADES.find((each) => each === id);
  const after = upgrade
    ? { ...ship, upgrades: [...ship.upgrades, upgrade] }
    : { ...ship, abilities: [...ship.abilities, id] };
  return withFigures(after, (hook) => addedOnList(rules, after, hook) - addedOnList(rules, ship, hook));
}

/** Other ammunition is open to all sides if the rules have the choice, and otherwise to none. */
function ammunitionComparison(ruleset: Ruleset, setup: Setup, { id, side }: Gift): Comparison {
  const { definitions, ammunition } = ruleset.rules;
  const offering = (offered: (each: string) => boolean): Ruleset =>
    redefine(amend(ruleset, { 'ammunition.enabled': true }), {
      ...definitions,
      ammunition: definitions.ammunition.filter((row) => offered(row.id)),
    });
  const without = offering((each) => ammunition.enabled && each !== id);
  const withIt = offering((each) => ammunition.enabled || each === id);
  return {
    ruleset: without,
    setup,
    against: { ruleset: withIt, setup, privilege: { side, othersSee: without.rules } },
  };
}

export function comparisonOf(ruleset: Ruleset, setup: Setup, gift: Gift): Comparison {
  if (gift.kind === 'ammunition') return ammunitionComparison(ruleset, setup, gift);
  const receivers = receiversOf(setup, gift);
  const ships = setup.ships.map((ship) =>
    receivers.includes(ship) ? withAbility(ruleset.rules, ship, gift.id) : ship,
  );
  return { ruleset, setup, against: { ruleset, setup: { ...setup, ships } } };
}

/** Upgrades that help any ship in any battle, the plainest first. */
const YARDSTICKS: readonly Upgrade[] = ['sturdy', 'overGunned', 'masterGunner'];

/** An upgrade of known cost to give to the same ships, none of which has it. */
export function yardstickFor(setup: Setup, gift: Gift): (Gift & { readonly id: Upgrade }) | undefined {
  const count = receiversOf(setup, { ...gift, id: '' }).length;
  return YARDSTICKS.map((id) => ({ ...gift, kind: 'ability' as const, id })).find(
    (each) => each.id !== gift.id && receiversOf(setup, each).length === count,
  );
}

/**
 * What the gift would cost if a gain in wins cost the same as the yardstick's does. The range is as wide as the two
 * intervals allow. Null unless the yardstick surely gains.
 */
export function costOf(gain: Estimate, yardstick: Estimate, cost: number): Estimate | null {
  if (yardstick.low <= 0) return null;
  const ends = [gain.low, gain.high].flatMap((end) => [end / yardstick.low, end / yardstick.high]);
  return {
    value: (cost * gain.value) / yardstick.value,
    low: cost * Math.min(...ends),
    high: cost * Math.max(...ends),
  };
}
