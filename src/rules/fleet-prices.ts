// What the ruleset asks for a ship, with her nation's prices. Her list may say otherwise.
import { rowOf } from './abilities/definitions.js';
import { innateEffects } from './abilities/effects.js';
import { shipClass } from './classes.js';
import { famousShip } from './famous-ships.js';
import type { FleetShip } from './fleet.js';
import type { Rules } from './ruleset.js';
import { makeShip, type Ship } from './ship.js';
import { UPGRADES, type Nation } from './terms.js';

const CREW_STEPS = { inexperienced: -1, regular: 0, veteran: 1 } as const;

/** As the rules see her, under the nation that she plays by. */
export function listedShip(rules: Rules, ship: Omit<FleetShip, 'cost'>, nation: Nation | null): Ship {
  return makeShip(rules, { ...ship, id: '', side: '', nation });
}

/** A character is paid for apart from the ship, and takes no slot. */
export function isUpgrade({ definitions }: Rules, id: string): boolean {
  return UPGRADES.some((each) => each === id) || rowOf(definitions, 'abilities', id)?.kind === 'upgrade';
}

/** Her upgrades and abilities, but for those that come with her or her captain. */
export function boughtFor({ upgrades, abilities, granted = [] }: Omit<FleetShip, 'cost'>): string[] {
  return [...upgrades, ...abilities].filter((id) => !granted.includes(id));
}

export interface Prices {
  readonly hull: number;
  readonly crew: number;
  /** Of any upgrade or ability, whether or not she has it. */
  readonly of: (id: string) => number;
  readonly total: number;
}

export function pricesOf(rules: Rules, listed: Omit<FleetShip, 'cost'>, nation: Nation | null): Prices {
  const ship = listedShip(rules, listed, nation);
  const setBy = (hook: 'upgradeCost' | 'hullCost' | 'veteranPercent', upgrade?: string): number | undefined =>
    innateEffects(rules, ship, hook, { upgrade }).at(-1)?.value;
  const of = (id: string): number => {
    const upgrade = UPGRADES.find((each) => each === id);
    const usual = upgrade
      ? rules.upgrades[upgrade].cost
      : (rowOf(rules.definitions, 'abilities', id)?.cost ?? 0);
    return (isUpgrade(rules, id) ? setBy('upgradeCost', id) : undefined) ?? usual;
  };
  const sum = (ids: readonly string[]): number => ids.reduce((total, id) => total + of(id), 0);
  const isUsualHull = listed.class !== null && listed.hullCost === shipClass(listed.class).cost;
  const hull = (isUsualHull ? setBy('hullCost') : undefined) ?? listed.hullCost;
  const bought = boughtFor(listed);

  // A crew adds or saves so much for each started step of her cost, upgrades included.
  const fitted = hull + sum(bought.filter((id) => isUpgrade(rules, id)));
  const { points, forEach } = rules.fleet.crewCost;
  const percent = listed.crew === 'veteran' ? setBy('veteranPercent') : undefined;
  const step = percent === undefined ? CREW_STEPS[listed.crew] * points : (forEach * percent) / 100;
  const comesWithHer =
    innateEffects(rules, ship, 'crew').length > 0 ||
    (listed.class === null && famousShip(listed.abilities) !== undefined);
  const crew = comesWithHer ? 0 : Math.max(-fitted, step * Math.ceil(fitted / forEach)) + 0;
  return { hull, crew, of, total: hull + sum(bought) + crew };
}
