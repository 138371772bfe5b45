import { standingOf, type Citation, type Ruleset } from '../../rules/ruleset.js';
import type { Standing } from '../../rules/setting.js';
import { findShip, type Ship } from '../../rules/ship.js';
import { WEAPONS, isLobbed, type Weapon } from '../../rules/terms.js';
import { formatDistance, formatLimit, formatList, type DistanceUnit } from '../figures.js';
import { inline, terms } from '../terms.js';
import type { Language } from '../wording.js';

/** All that an explanation needs besides its subject. */
export interface Narrator {
  readonly language: Language;
  readonly ruleset: Ruleset;
  /** For what a battle does not change, such as a ship's kind and guns. */
  readonly ships: readonly Ship[];
  /** See `namesOf`. */
  readonly nameOf: (id: string) => string;
  /** UD unless given. */
  readonly unit?: DistanceUnit;
}

export function isFort({ ships }: Narrator, id: string): boolean {
  return findShip(ships, id)?.kind === 'fort';
}

const LEAST_SURE_FIRST = ['assumed', 'house', 'reported', 'club', 'confirmed'] as const satisfies Standing[];

/** A figure that rests on several rules is only as sure as the least sure of them. */
export function leastSure({ ruleset }: Narrator, paths: readonly Citation[]): Standing | null {
  return LEAST_SURE_FIRST.find((each) => paths.some((path) => standingOf(ruleset, path) === each)) ?? null;
}

/** A range from the guns, precise enough to show its side of every band, every weapon's reach and its `rivals`. */
export function rangeText(
  { language, ruleset, unit }: Narrator,
  range: number,
  rivals: readonly number[] = [],
): string {
  const { bands, weapons } = ruleset.rules;
  const reaches = WEAPONS.flatMap((weapon) =>
    isLobbed(weapon) ? [weapons[weapon].range, weapons[weapon].leastRange] : [weapons[weapon].range],
  );
  return formatDistance(language, range, unit, [bands.pointBlank, bands.effective, ...reaches, ...rivals]);
}

export function limitText({ language, unit }: Narrator, limit: number): string {
  return formatLimit(language, limit, unit);
}

/** "light guns and carronades", for the middle of a sentence. */
export function weaponList({ language }: Narrator, weapons: readonly Weapon[]): string {
  return formatList(
    language,
    weapons.map((weapon) => inline(terms(language)(`weapon.${weapon}`))),
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
