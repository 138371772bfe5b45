import { WEAPONS, type Mount, type Weapon } from './terms.js';

/** How many of each weapon a position has: one D10 for each. */
export type Guns = Readonly<Record<Weapon, number>>;

export interface Armament extends Readonly<Record<Mount, Guns>> {
  /** A fort's guns serve any face, but only one in a turn. */
  readonly oneFace: boolean;
}

export const NO_GUNS: Guns = { light: 0, heavy: 0, carronade: 0, mortar: 0, rocket: 0 };

/** In the order in which ship cards write them. */
export const LETTERS = { heavy: 'H', light: 'L', carronade: 'C', mortar: 'M', rocket: 'R' } as const;

export function gunCount(guns: Guns): number {
  return guns.light + guns.heavy + guns.carronade + guns.mortar + guns.rocket;
}

/** Reads `3H-2L-1C`, `2h 1l` or `-`. Null if it is anything else, or names a letter twice. */
export function parseGuns(text: string): Guns | null {
  const guns = { ...NO_GUNS };
  const written = text.trim().toUpperCase();
  if (/^(?:[-–—0]|NONE)?$/.test(written)) return guns;
  const seen = new Set<Weapon>();
  const group = /(\d+)\s*([A-Z])[\s,;+/–—-]*/y;
  while (group.lastIndex < written.length) {
    const match = group.exec(written);
    const weapon = WEAPONS.find((each) => LETTERS[each] === match?.[2]);
    if (match === null || weapon === undefined || seen.has(weapon)) return null;
    seen.add(weapon);
    guns[weapon] = Number(match[1]);
  }
  return guns;
}

export function formatGuns(guns: Guns): string {
  const weapons = (Object.keys(LETTERS) as Weapon[]).filter((weapon) => guns[weapon] > 0);
  return weapons.map((weapon) => `${guns[weapon]}${LETTERS[weapon]}`).join('-') || '-';
}
