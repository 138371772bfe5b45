// Changes to what a ship is and has. Her figures move with them, as they would in a file.
import type { Situation } from '../../../gunnery/ruling.js';
import { sumOfValues, withFigures, type FigureHook } from '../../../rules/abilities/figures.js';
import { holdingsOf } from '../../../rules/abilities/holdings.js';
import type { Profile } from '../../../rules/classes.js';
import { famousShip } from '../../../rules/famous-ships.js';
import { profileOf, type FleetShip } from '../../../rules/fleet.js';
import type { Rules } from '../../../rules/ruleset.js';
import { makeShip, shipById, type Ship } from '../../../rules/ship.js';
import { startingShip } from '../../../rules/starting-ship.js';
import { withGunsThatBear, withShip } from './edits.js';

export type Outfit = Partial<Pick<Ship, 'nation' | 'upgrades' | 'abilities' | 'markers'>>;

/** Null for a ship that has only her own figures. */
function pointsByClass(rules: Rules, ship: Ship): number | null {
  const { id, side, ownClass, nation, upgrades, abilities } = ship;
  if (ship.class === null && ownClass === null && !famousShip(abilities)) return null;
  return startingShip(
    rules,
    makeShip(rules, { id, side, class: ship.class, ownClass, nation, upgrades, abilities }),
  ).fullPoints;
}

function fittedOut(rules: Rules, ship: Ship, change: Outfit): Ship {
  const after = { ...ship, ...change };
  const [had, has] = [holdingsOf(rules, ship).own, holdingsOf(rules, after).own];
  const added = (hook: FigureHook): number => sumOfValues(has[hook]) - sumOfValues(had[hook]);
  const [before, now] = [pointsByClass(rules, ship), pointsByClass(rules, after)];
  const gain = before === null || now === null ? added('points') : now - before;
  return {
    ...withFigures(after, (hook) => (hook === 'points' ? gain : added(hook))),
    fullPoints: Math.max(1, ship.fullPoints + gain),
    crew: has.crew?.at(-1)?.value ?? ship.crew,
  };
}

export function withOutfit(situation: Situation, id: string, change: Outfit): Situation {
  return withShip(situation, id, fittedOut(situation.ruleset.rules, shipById(situation.ships, id), change));
}

/** She becomes a ship of this class, or this famous ship, and keeps her place and what she was given. */
export function withClass(situation: Situation, id: string, hull: FleetShip): Situation {
  const { rules } = situation.ruleset;
  const ship = shipById(situation.ships, id);
  const { side, x, y, heading, nation, upgrades, markers, notes } = ship;
  // A fort is anchored by being one, not by the player's choice.
  const sails = ship.kind === 'fort' ? undefined : ship.sails;
  const famous = famousShip(hull.abilities) !== undefined;
  const kept = {
    id,
    side,
    x,
    y,
    heading,
    sails,
    notes,
    name: hull.name || ship.name,
    crew: famous ? hull.crew : ship.crew,
  };
  const bare = makeShip(rules, {
    ...kept,
    ...profileOf(hull),
    class: hull.class,
    ownClass: hull.ownClass,
    abilities: hull.abilities,
  });
  const abilities = [...hull.abilities, ...ship.abilities.filter((each) => !famousShip([each]))];
  return withGunsThatBear(
    withShip(
      situation,
      id,
      fittedOut(rules, startingShip(rules, bare), { nation, upgrades, abilities, markers }),
    ),
  );
}

/** A ship with a class has its full points, unless she is given more. One with none has those that she is given. */
export function withCard(situation: Situation, id: string, change: Partial<Profile>): Situation {
  const ship = shipById(situation.ships, id);
  const { points = ship.points, kind = ship.kind } = change;
  const fullPoints =
    points === ship.points
      ? ship.fullPoints
      : Math.max(points, pointsByClass(situation.ruleset.rules, ship) ?? 0);
  return withGunsThatBear(
    withShip(situation, id, { ...change, fullPoints, sails: kind === 'fort' ? 'anchored' : ship.sails }),
  );
}
