// Figures from the BSData/black-seas catalogues; all are reported, none is from the rulebook.
import { NO_GUNS, parseGuns, type Armament, type Guns } from './guns.js';
import { RATES, type Kind, type Rate, type Rig, type Size } from './terms.js';

/** Degrees, one of the two turning templates (whose angles are in the ruleset), or any angle at all. */
export type TurnAngle = number | 'yellow' | 'red' | 'free';

/** What a ship's card says. */
export interface Profile {
  readonly kind: Kind;
  readonly size: Size;
  readonly points: number;
  readonly break: number;
  readonly knots: number;
  readonly turn: TurnAngle;
  readonly guns: Armament;
  readonly rig: Rig;
}

export interface ShipClass extends Profile {
  readonly id: ClassId;
  readonly name: string;
  readonly cost: number;
}

// id, name, kind, size, points, break, knots, turn, bow, broadside, stern, any one face, cost, rig
// prettier-ignore
const ROWS = [
  ['1st-rate', '1st Rate', 'ship', 'XL', 104, 35, 3, 'yellow', '2H', '4H-3L-3C', '1H', '-', 450, 'square'],
  ['2nd-rate', '2nd Rate', 'ship', 'XL', 96, 32, 3, 'yellow', '2H', '4H-3L-2C', '1L', '-', 400, 'square'],
  ['3rd-rate-large', '3rd Rate (Large)', 'ship', 'L', 74, 25, 4, 'red', '1H', '3H-2L-2C', '1L', '-', 280, 'square'],
  ['3rd-rate-small', '3rd Rate (Small)', 'ship', 'L', 64, 22, 4, 'red', '1H', '3H-2L-1C', '-', '-', 250, 'square'],
  ['4th-rate', '4th Rate', 'ship', 'M', 44, 15, 4, 'red', '1L', '2H-2L-1C', '-', '-', 190, 'square'],
  ['5th-rate', '5th Rate', 'ship', 'M', 36, 12, 5, 'red', '1L', '2H-1L-1C', '-', '-', 150, 'square'],
  ['6th-rate', '6th Rate', 'ship', 'M', 28, 10, 5, 'red', '-', '1H-1L-1C', '-', '-', 120, 'square'],
  ['barque', 'Barque', 'ship', 'S', 16, 6, 5, 'red', '-', '2H', '-', '-', 70, 'square'],
  ['bomb-ketch', 'Bomb Ketch', 'ship', 'S', 20, 7, 5, 'red', '1M', '-', '-', '-', 80, 'square'],
  ['bomb-vessel', 'Bomb Vessel', 'ship', 'S', 10, 4, 4, 'red', '1M', '-', '-', '-', 50, 'square'],
  ['brig', 'Brig', 'ship', 'S', 20, 7, 5, 'red', '-', '2H', '-', '-', 80, 'square'],
  ['cutter', 'Cutter', 'ship', 'S', 12, 4, 6, 'red', '-', '2L', '-', '-', 50, 'fore-and-aft'],
  ['fireship', 'Fireship', 'ship', 'M', 20, 7, 3, 'yellow', '-', '-', '-', '-', 80, 'square'],
  ['floating-battery', 'Floating Battery', 'fort', 'M', 20, 7, 0, 0, '-', '1H-1L', '-', '-', 50, 'none'],
  ['galley-large', 'Galley (Large)', 'ship', 'M', 50, 17, 5, 'red', '2H', '-', '1H', '-', 90, 'fore-and-aft'],
  ['galley-small', 'Galley (Small)', 'ship', 'S', 35, 12, 4, 'red', '1L', '-', '-', '-', 60, 'fore-and-aft'],
  ['gunboat-squadron', 'Gunboat Squadron', 'ship', 'T', 12, 4, 4, 'free', '1L', '-', '-', '-', 30, 'square'],
  ['gunbrig-squadron', 'Gunbrig Squadron', 'ship', 'T', 12, 4, 4, 'free', '-', '1C', '-', '-', 40, 'square'],
  ['xebec-large', 'Xebec (Large)', 'ship', 'S', 20, 7, 5, 'red', '-', '2H-1L', '-', '-', 100, 'fore-and-aft'],
  ['martello-tower', 'Martello Tower', 'fort', 'L', 150, 50, 0, 0, '-', '-', '-', '3H-3L', 250, 'none'],
  ['merchant-large', 'Merchant (Large)', 'merchant', 'L', 44, 15, 3, 'yellow', '-', '2H-2L', '-', '-', 90, 'square'],
  ['merchant-small', 'Merchant (Small)', 'merchant', 'M', 28, 10, 3, 'yellow', '-', '1H-1L', '-', '-', 40, 'square'],
  ['schooner', 'Schooner', 'ship', 'S', 12, 4, 5, 'red', '-', '1L', '-', '-', 40, 'fore-and-aft'],
  ['shore-fortress', 'Shore Fortress', 'fort', 'XL', 200, 67, 0, 0, '-', '-', '-', '5H-4L', 400, 'none'],
  ['shore-gun-emplacement', 'Shore Gun Emplacement', 'fort', 'M', 10, 4, 0, 0, '-', '-', '-', '1H', 40, 'none'],
  ['shore-mortar-emplacement', 'Shore Mortar Emplacement', 'fort', 'M', 10, 4, 0, 0, '-', '-', '-', '1M', 50, 'none'],
  ['sloop', 'Sloop', 'ship', 'S', 16, 6, 6, 'red', '-', '1H-1L', '-', '-', 60, 'square'],
  ['xebec-small', 'Xebec (Small)', 'ship', 'S', 10, 4, 6, 'red', '-', '1H', '-', '-', 50, 'fore-and-aft'],
  ['3rd-rate-razeed', '3rd Rate (Razeed)', 'ship', 'L', 82, 27, 4, 'red', '1H', '2H-1L-2C', '-', '-', 260, 'square'],
  ['4th-rate-razeed', '4th Rate (Razeed)', 'ship', 'M', 54, 18, 4, 'red', '1L', '3H-1L-1C', '-', '-', 200, 'square'],
  ['galleon', 'Galleon', 'ship', 'L', 40, 15, 4, 'yellow', '-', '2H-2L', '-', '-', 90, 'square'],
  ['gun-ketch', 'Gun Ketch', 'ship', 'S', 20, 7, 5, 'red', '-', '1H-1L', '-', '-', 70, 'square'],
  ['cutter-small', 'Cutter (Small)', 'ship', 'S', 10, 4, 5, 'red', '-', '1L', '-', '-', 30, 'fore-and-aft'],
  ['large-gunbrig', 'Large Gunbrig', 'ship', 'S', 20, 7, 5, 'red', '-', '2C', '-', '-', 80, 'square'],
] as const;

export type ClassId = (typeof ROWS)[number][0];

function guns(text: string): Guns {
  return parseGuns(text) ?? NO_GUNS;
}

export function anyOneFace(battery: Guns): Armament {
  return { bow: battery, broadside: battery, stern: battery, oneFace: true };
}

export const SHIP_CLASSES: readonly ShipClass[] = ROWS.map(
  ([id, name, kind, size, points, breakValue, knots, turn, bow, broadside, stern, anyFace, cost, rig]) => ({
    id,
    name,
    kind,
    size,
    points,
    break: breakValue,
    knots,
    turn,
    guns:
      anyFace === '-'
        ? { bow: guns(bow), broadside: guns(broadside), stern: guns(stern), oneFace: false }
        : anyOneFace(guns(anyFace)),
    cost,
    rig,
  }),
);

export function shipClass(id: ClassId): ShipClass {
  const found = SHIP_CLASSES.find((each) => each.id === id);
  if (found === undefined) throw new RangeError(`there is no class ${id}`);
  return found;
}

export function rateOfClass(id: ClassId): Rate {
  return RATES.find((rate) => id.startsWith(`${rate}-rate`)) ?? 'unrated';
}
