import { SHIP_CLASSES } from '../../rules/classes.js';
import { EMPTY_FLEET, type Fleet } from '../../rules/fleet.js';
import { CREWS, KINDS, MOUNTS, RIGS, SIZES, UPGRADES, WEAPONS } from '../../rules/terms.js';

const isText = (value: unknown): boolean => typeof value === 'string';
const among = (list: readonly unknown[], value: unknown): boolean => list.includes(value);

/** Throws, or is false, for what is not a fleet. Screens that only list fleets need not load the file readers. */
function isSound(fleet: Fleet): boolean {
  return (
    [fleet.name, fleet.nation].every(isText) &&
    fleet.notes.every(isText) &&
    [fleet.extraCost, fleet.limit ?? 0].every(Number.isFinite) &&
    fleet.ships.every(
      (ship) =>
        [ship.name, ship.type, ship.nation].every(isText) &&
        ship.notes.every(isText) &&
        [ship.points, ship.break, ship.knots, ship.hullCost, ship.cost].every(Number.isFinite) &&
        (Number.isFinite(ship.turn) || among(['yellow', 'red', 'free'], ship.turn)) &&
        MOUNTS.every((mount) => WEAPONS.every((weapon) => Number.isInteger(ship.guns[mount][weapon]))) &&
        (ship.class === null || SHIP_CLASSES.some(({ id }) => id === ship.class)) &&
        ship.upgrades.every((upgrade) => among(UPGRADES, upgrade)) &&
        among(KINDS, ship.kind) &&
        among(SIZES, ship.size) &&
        among(RIGS, ship.rig) &&
        among(CREWS, ship.crew),
    )
  );
}

export function unpackFleet(data: unknown): Fleet {
  const fleet = data as Fleet;
  if (!isSound(fleet)) throw new TypeError('not a fleet');
  return { ...EMPTY_FLEET, ...fleet };
}
