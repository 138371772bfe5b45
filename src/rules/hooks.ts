import type { Factor, RulePath, Rules } from './ruleset.js';
import type { Nation, Rig, Upgrade } from './terms.js';

type Keys<T> = T extends unknown ? keyof T : never;
type Source = Rules['upgrades'][Upgrade] | Rules['nations'][keyof Rules['nations']];

/** A place in the rules where an upgrade, a nation or a rig can count. */
export type Hook = Keys<Source>;
type Hooks = { readonly [H in Hook]?: number | boolean };

export interface Traits {
  readonly upgrades: readonly Upgrade[];
  readonly nation: Nation | null;
  readonly rig: Rig;
}

function collect(
  found: Factor[],
  table: Readonly<Record<string, Hooks>>,
  group: string,
  key: string,
  hook: Hook,
): void {
  const value = Number(table[key]?.[hook] ?? 0);
  if (value !== 0) found.push({ rule: `${group}.${key}.${hook}` as RulePath, value });
}

/** What a ship's upgrades, nation and rig bring to a hook. A switch that is on counts as 1. */
export function bonuses(rules: Rules, ship: Traits, hook: Hook): Factor[] {
  const found: Factor[] = [];
  for (const upgrade of ship.upgrades) collect(found, rules.upgrades, 'upgrades', upgrade, hook);
  if (rules.nationalRules) {
    if (ship.nation !== null) collect(found, rules.nations, 'nations', ship.nation, hook);
    if (ship.rig === 'fore-and-aft') collect(found, rules.rigs, 'rigs', ship.rig, hook);
  }
  return found;
}

/** The rule that gives a ship a power, or null if she lacks it. */
export function powerOf(rules: Rules, ship: Traits, hook: Hook): RulePath | null {
  return bonuses(rules, ship, hook)[0]?.rule ?? null;
}
