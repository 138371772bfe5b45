// Figures from the BSData/black-seas catalogues; all are reported. Their powers are in abilities/built-in/.
import type { Profile } from './classes.js';
import { NO_GUNS, parseGuns, type Guns } from './guns.js';

export interface FamousShip extends Profile {
  /** The id of her ability, which has her name. */
  readonly ability: string;
  /** The fleets that may have her. */
  readonly nations: readonly string[];
  /** It pays for a veteran crew too. */
  readonly cost: number;
}

// ability, nations, size, points, break, knots, turn, bow, broadside, stern, cost. The Essex may have either of two sets of guns.
// prettier-ignore
const ROWS = [
  ['speedy', 'britain france', 'S', 20, 7, 5, 'red', '-', '2L', '-', 80],
  ['surprise', 'britain france', 'M', 38, 12, 5, 'red', '1C', '2H-1L-1C', '-', 160],
  ['tonnant', 'france britain', 'L', 80, 22, 4, 'red', '1H', '3H-3L-2C', '1L', 360],
  ['chesapeake', 'usa britain', 'M', 40, 13, 4, 'red', '-', '2H-2L', '-', 180],
  ['hermione', 'france usa', 'M', 32, 10, 5, 'red', '1L', '1H-2L-1C', '-', 190],
  ['meshuda', 'barbary-coast', 'M', 40, 13, 5, 'red', '1L', '1H-1L-1C', '-', 140],
  ['najaden', 'denmark-norway', 'M', 40, 13, 5, 'red', '1L', '2H-1L-1C', '-', 170],
  ['bucentaure', 'france', 'L', 84, 28, 4, 'red', '1H', '3H-3L-2C', '1L', 370],
  ['formidable', 'france', 'L', 84, 32, 4, 'red', '1H', '3H-3L-2C', '1L', 330],
  ['orient', 'france', 'XL', 120, 40, 3, 'yellow', '2H', '4H-4L-3C', '1H', 550],
  ['redoutable', 'france', 'L', 74, 23, 4, 'red', '1H', '3H-2L-2C', '1L', 300],
  ['agamemnon', 'britain', 'L', 64, 22, 4, 'red', '1H', '2H-2L-2C', '-', 250],
  ['bellerophon', 'britain', 'L', 84, 28, 4, 'red', '1H', '3H-2L-2C', '1L', 360],
  ['colossus', 'britain', 'L', 74, 24, 4, 'red', '1H', '3H-2L-2C', '1L', 290],
  ['naiad', 'britain', 'M', 36, 12, 5, 'red', '1L', '2H-1L-1C', '-', 160],
  ['victory', 'britain', 'XL', 115, 20, 3, 'yellow', '2H', '4H-4L-3C', '1H', 550],
  ['indefatigable', 'britain', 'M', 60, 20, 4, 'red', '1L', '2H-2L-1C', '-', 240],
  ['staaten-generaal', 'netherlands', 'L', 74, 25, 4, 'red', '1H', '3H-2L-2C', '1L', 290],
  ['masudita', 'ottoman-empire', 'XL', 120, 40, 3, 'yellow', '2H', '6H-4L-2C', '1H', 500],
  ['principe-real', 'portugal', 'XL', 90, 30, 3, 'yellow', '2H', '4H-3L-2C', '1H', 350],
  ['blagodat', 'russia', 'XL', 130, 40, 3, 'yellow', '1H', '5H-5L-3C', '1H', 620],
  ['st-pavel', 'russia', 'XL', 90, 30, 3, 'yellow', '1H', '4H-3L-3C', '1L', 440],
  ['azov', 'russia', 'L', 74, 25, 4, 'red', '1H', '3H-3L-2C', '1H', 360],
  ['mercury', 'russia', 'S', 30, 8, 4, 'red', '-', '2H', '-', 100],
  ['princesa', 'spain', 'M', 34, 12, 5, 'red', '-', '1H-1L-1C', '-', 150],
  ['santisima-trinidad', 'spain', 'XL', 144, 48, 3, 'yellow', '2H', '5H-5L-4C', '2H', 680],
  ['santa-ana', 'spain', 'XL', 112, 37, 3, 'yellow', '2H', '6H-3L-2C', '1H', 370],
  ['argonauta', 'spain', 'L', 84, 32, 4, 'red', '1H', '3H-3L-2C', '1L', 370],
  ['montanes', 'spain', 'L', 78, 20, 5, 'red', '1H', '3H-2L-2C', '1L', 350],
  ['san-juan-nepomuceno', 'spain', 'L', 72, 20, 4, 'red', '1H', '3H-2L-2C', '1L', 350],
  ['carlskrona', 'sweden', 'S', 40, 16, 4, 'red', '1H', '-', '-', 80],
  ['constitution', 'usa', 'L', 60, 20, 5, 'red', '1L', '3H-3L-1C', '-', 290],
  ['essex', 'usa', 'M', 45, 15, 5, 'red', '1L', '2H-1L-1C', '-', 190],
  ['essex', 'usa', 'M', 45, 15, 5, 'red', '1L', '1L-3C', '-', 190],
  ['independence', 'usa', 'XL', 96, 32, 4, 'yellow', '2H', '9H', '1H', 450],
  ['ohio', 'usa', 'L', 80, 27, 5, 'red', '1H', '5H-3C', '1L', 350],
  ['president', 'usa', 'M', 44, 15, 5, 'red', '-', '2H-2L-2C', '-', 260],
  ['congress', 'usa', 'M', 40, 13, 4, 'red', '1L', '3H-2L', '-', 180],
  ['niagara', 'usa', 'S', 26, 9, 5, 'red', '-', '2C', '-', 90],
  ['united-states', 'usa', 'M', 44, 15, 5, 'red', '-', '2H-2L-2C', '-', 260],
  ['north-carolina', 'usa', 'L', 79, 28, 4, 'red', '1H', '6H-1L', '1L', 300],
] as const;

const guns = (text: string): Guns => parseGuns(text) ?? NO_GUNS;

export const FAMOUS_SHIPS: readonly FamousShip[] = ROWS.map(
  ([ability, nations, size, points, breakValue, knots, turn, bow, broadside, stern, cost]) => ({
    ability,
    nations: nations.split(' '),
    kind: 'ship',
    size,
    points,
    break: breakValue,
    knots,
    turn,
    guns: { bow: guns(bow), broadside: guns(broadside), stern: guns(stern), oneFace: false },
    rig: 'square',
    cost,
  }),
);

/** The famous ship that one of these abilities makes her. */
export function famousShip(abilities: readonly string[] = []): FamousShip | undefined {
  return abilities.length === 0 ? undefined : FAMOUS_SHIPS.find(({ ability }) => abilities.includes(ability));
}
