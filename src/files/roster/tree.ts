// The parts of a list, whether it came as XML or as JSON: any may be left out, and any text may be a number.
import { sumOfCosts } from '../../rules/fleet-cost.js';
import { LIMITS } from '../../rules/limits.js';
import { FileError } from '../file-error.js';
import { oneLine } from '../fleet/names.js';
import { check, expected, isMap, number, written } from '../schema.js';
import { sourceOf } from '../source.js';
import { fold } from '../spelling.js';

export type Part = Readonly<Record<string, unknown>>;

export function textOf(part: Part, key: string): string {
  const value = part[key];
  return oneLine(written(isMap(value) ? value['$text'] : value) ?? '').normalize('NFC');
}

export const nameOf = (part: Part): string => textOf(part, 'name');

/** The parts under a key, without those that the list hides. */
export function partsOf(part: Part, key: string): Part[] {
  const parts = [part[key] ?? []].flat().filter((each) => each !== '' && each !== null);
  if (!parts.every(isMap))
    throw new FileError(expected('list', part[key]), [nameOf(part), key].filter(Boolean));
  const hides = key === 'profiles' || key === 'rules';
  return hides ? parts.filter((each) => !/^(?:true|1)$/i.test(textOf(each, 'hidden'))) : parts;
}

const amount = number(-LIMITS.points, LIMITS.points);

/** The sum of a part's `costs` or `costLimits`; the game has one kind of cost. */
export function amountOf(part: Part, key: string): number {
  const path = [nameOf(part), key].filter(Boolean);
  return sumOfCosts(
    partsOf(part, key).map((cost) => check(amount, sourceOf(cost['value'] ?? 0), undefined, path)),
  );
}

/** A cost is never multiplied by `number`. */
export function totalCost(selections: readonly Part[]): number {
  return sumOfCosts(selections.map((each) => amountOf(each, 'costs')));
}

/** A selection and all beneath it. */
export function withDescendants(selection: Part): Part[] {
  return [selection, ...partsOf(selection, 'selections').flatMap(withDescendants)];
}

/** Crews and admirals are of type `model` too, so ships are found by their profiles. */
export function isShipProfile(profile: Part): boolean {
  const type = fold(textOf(profile, 'typeName') || textOf(profile, 'profileTypeName'));
  return /^(?:ship|fortification)s?$/.test(type);
}

export function shipProfilesOf(selection: Part): Part[] {
  return partsOf(selection, 'profiles').filter(isShipProfile);
}

/** A profile's name without its variant: `Brig - More Carronades` is a `Brig`. */
export function modelOf(profile: Part): string {
  return nameOf(profile).replace(/ ?- (?:over ?gunned|more carronades|sturdy|generic).*/i, '');
}

export function characteristicsOf(profile: Part): (readonly [name: string, text: string])[] {
  return partsOf(profile, 'characteristics').map((each) => [
    nameOf(each),
    textOf(each, '$text') || textOf(each, 'value'),
  ]);
}
