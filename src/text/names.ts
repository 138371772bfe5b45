// What ships are called in sentences and lists.
import type { Ship } from '../rules/ship.js';
import { isolated } from './bidi.js';
import { classNames } from './terms.js';
import type { Language } from './wording.js';

type Named = Pick<Ship, 'id' | 'name'>;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function shipName(ship: Named): string {
  return ship.name.trim() || ship.id;
}

/** Her name and her class: "Surprise (6th Rate)". */
export function shipTitle(language: Language, ship: Named & Pick<Ship, 'class'>): string {
  const name = isolated(shipName(ship));
  if (ship.class === null) return name;
  // A class's own brackets would nest.
  const kind = classNames(language)(ship.class).replace(/ \((.*)\)$/, ', $1');
  return `${name} (${kind})`;
}

/** A, B, … Z, AA, AB, … from 0. */
export function lettersFor(place: number): string {
  const before = place < LETTERS.length ? '' : lettersFor(Math.floor(place / LETTERS.length) - 1);
  return before + LETTERS.charAt(place % LETTERS.length);
}

/** The same names, with a letter after each that comes more than once: "Petrel A" and "Petrel B". */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  /** For each name that is repeated, the place of the next letter to try. */
  const nextPlaces = new Map<string, number>();
  for (const name of names) {
    if (taken.has(name)) nextPlaces.set(name, 0);
    taken.add(name);
  }
  return names.map((name) => {
    let place = nextPlaces.get(name);
    if (place === undefined) return name;
    while (taken.has(`${name} ${lettersFor(place)}`)) place++;
    nextPlaces.set(name, place + 1);
    return `${name} ${lettersFor(place)}`;
  });
}

/** Names ships by their ids, ready for a sentence. No two get the same name, and an unknown id stands for itself. */
export function namesOf(ships: readonly Named[]): (id: string) => string {
  const names = distinctNames(ships.map(shipName));
  const byId = new Map(ships.map(({ id }, at) => [id, names[at]]));
  return (id) => isolated(byId.get(id) ?? id);
}
