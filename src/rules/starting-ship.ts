import { FIGURE_HOOKS, isOnList, sumOfValues, withFigures } from './abilities/figures.js';
import { holdingsOf } from './abilities/holdings.js';
import type { Rules } from './ruleset.js';
import type { Ship } from './ship.js';

const AT_START = [...FIGURE_HOOKS, 'pointsPercent', 'startDamage', 'crew'] as const;

/** A ship as she begins a battle, with all that no list counts. Her full points are what the score counts from. */
export function startingShip(rules: Rules, ship: Ship): Ship {
  const { own } = holdingsOf(rules, ship);
  if (AT_START.every((hook) => own[hook] === undefined)) return { ...ship, fullPoints: ship.points };
  const fitted = withFigures(ship, (hook) => sumOfValues(own[hook]?.filter((held) => !isOnList(ship, held))));
  const fullPoints = Math.max(1, Math.floor((fitted.points * (100 + sumOfValues(own.pointsPercent))) / 100));
  const points = Math.max(1, fullPoints - sumOfValues(own.startDamage));
  return { ...fitted, fullPoints, points, crew: own.crew?.at(-1)?.value ?? ship.crew };
}
